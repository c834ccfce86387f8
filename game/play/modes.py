"""The kinds of game, and what each does besides being played. A save holds the mode's name, as `kind`."""

from typing import NamedTuple


class Mode(NamedTuple):
    name: str
    is_kept: bool = True  # saved, counted in the statistics, and reported to an embedding page
    is_numbered: bool = False  # asked for by its deal's number, which the table then shows
    is_dated: bool = False  # the daily deal alone: its number is a date, and its first result goes into the streak

    @property
    def is_random(self) -> bool:
        """Nobody asked for these cards, so a new game may replace it until a move is made."""
        return self.is_kept and not (self.is_numbered or self.is_dated)


FREE = Mode("free")
LINK = Mode("link", is_numbered=True)
DAILY = Mode("daily", is_dated=True)
LADDER = Mode("ladder")  # its origin names the rung
CHALLENGE = Mode("challenge", is_numbered=True)  # a friend's cards; its origin names the challenge
PRACTICE = Mode("practice", is_kept=False)  # a lesson, a puzzle, a second try

MODES = {mode.name: mode for mode in (FREE, LINK, DAILY, PRACTICE, LADDER, CHALLENGE)}
