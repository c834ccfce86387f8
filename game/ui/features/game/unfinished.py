"""The list of unfinished games."""

from collections.abc import Sequence
from functools import partial

from game.play.match import Match
from game.text import Words
from game.ui.kit import Block, ListButton, Panel
from game.ui.routes import PlayMatch
from game.ui.shell import Shell
from game.ui.summaries import describe


def _summary(words: Words, match: Match) -> str:
    options = match.setup.options
    table = words("{deck} cards, {players} players", deck=options.deck, players=options.players)
    return f"{table} · {describe(words, match.setup)}"


class UnfinishedPanel(Panel[Shell]):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._matches = shell.profile.matches

    def title(self) -> str:
        return self.words("Unfinished games")

    def blocks(self) -> Sequence[Block]:
        return [
            ListButton(
                f"game-{number}",
                self._name(match),
                partial(self.shell.go, PlayMatch(match)),
                _summary(self.words, match),
                "play",
            )
            for number, match in enumerate(self._matches, 1)
        ]

    def _name(self, match: Match) -> str:
        words = self.words
        name = words("Deal of the day") if match.mode.is_dated else words("Deal {number}", number=match.number or "?")
        return words("{deal}, move {number}", deal=name, number=len(match.view(None).history) + 1)
