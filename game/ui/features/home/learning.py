"""The ways to learn the game, behind one button of the start screen."""

from collections.abc import Sequence
from functools import partial

from game.ui.kit import Block, ListButton, Panel
from game.ui.routes import Show, ShowStrategy
from game.ui.shell import Shell


class LearningPanel(Panel[Shell]):
    width = 420

    def title(self) -> str:
        return self.words.within("start screen", "Learn")

    def home(self) -> str:
        return "learn"

    def blocks(self) -> Sequence[Block]:
        words, go = self.words, self.shell.go
        return [
            ListButton("learn", words("Tutorial"), partial(go, Show.TUTORIAL), icon="learn"),
            ListButton("rules", words("Rules"), partial(go, Show.RULES), icon="rules"),
            ListButton("puzzles", words("Puzzles"), partial(go, Show.PUZZLES), icon="puzzle"),
            ListButton("strategy", words("Strategy"), partial(go, ShowStrategy()), icon="hint"),
        ]
