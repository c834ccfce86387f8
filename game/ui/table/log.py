"""The moves of this deal, the latest first."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.play.setup import Player, sole_person
from game.rules.cards import Cards, cards_in
from game.rules.events import Step
from game.text import Words
from game.text.narration import narrate
from game.ui.kit import Block, Button, Panel, Picture, Rect, Scene
from game.ui.kit.theme import BODY
from game.ui.players import names_of, portrait_of
from game.ui.shell import Shell


def log_button(words: Words, press: Callable[[], object]) -> Button:
    return Button("log", words("Moves so far"), press, "log", caption=words.within("under an icon", "Moves"))


class _Line(NamedTuple):
    portrait: str
    text: str
    cards: Cards

    def place(self, scene: Scene, at: Rect) -> float:
        portrait, rest = at._replace(h=28).cut_left(28, 10)
        scene.add(Picture(portrait, "portrait", self.portrait))
        count = self.cards.bit_count()
        if count == 1:
            tile, rest = rest.cut_right(22, 8)
            scene.tiles(tile, cards_in(self.cards))
        height = max(28, scene.paragraph(rest.moved(0, 4), self.text, BODY.sized(15)).h + 4)
        scene.read(rest._replace(h=height), self.text)
        if count > 1:
            scene.tiles(Rect(rest.x, at.y + height + 2, min(rest.w, count * 23), 28), cards_in(self.cards))
        return height + (30 if count > 1 else 0)


class LogPanel(Panel[Shell]):
    def __init__(self, shell: Shell, players: Sequence[Player], steps: Sequence[Step]) -> None:
        super().__init__(shell)
        names, you = names_of(self.words, players), sole_person(players)
        self._lines = [
            _Line(portrait_of(players, step.event.seat, shell.settings.face), text, step.event.cards | step.event.three)
            for step in reversed(steps)
            if step.event.kind != "end" and (text := narrate(self.words, step, names, you))
        ]

    def title(self) -> str:
        return self.words("Moves so far")

    def blocks(self) -> Sequence[Block]:
        return self._lines
