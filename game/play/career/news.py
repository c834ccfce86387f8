"""What one deal did for a career."""

from typing import NamedTuple

from ..setup import Scores
from .rating import Rating

BESTS = ("bank", "margin", "wins", "days", "rating")


class Best(NamedTuple):
    kind: str  # one of BESTS
    value: int
    before: int  # the best that it beat

    @property
    def between(self) -> tuple[str | None, str | None] | None:
        return Rating(self.value, 0).between if self.kind == "rating" else None


class Evening(NamedTuple):
    games: int  # single deals, or whole matches
    wins: tuple[float, ...]  # by seat; a tie of k seats counts 1/k
    points: Scores


class News(NamedTuple):
    rating: Rating | None = None  # after a deal that counts for it
    rise: int = 0  # of the rating, by this deal
    bests: tuple[Best, ...] = ()  # those worth a word
    evening: Evening | None = None  # from the second game at a table
