"""The stars won on the Ladder. They only grow, so two copies always merge."""

from typing import NamedTuple

from game.store.documents import Document, Matching, checked, optional
from game.store.slots import Book

TOP = 12
SUMMIT = "top"  # in a route, in place of a rung's number
STARS = WIN, ACCURACY, FEAT = ("win", "accuracy", "feat")
_RUNGS = Matching("[1-9][0-9]?")  # those of a longer ladder are kept for the release that has it


class Climb(NamedTuple):
    stars: frozenset[tuple[int, str]]  # each with its rung

    @property
    def height(self) -> int:
        """The highest rung that has been won, or 0."""
        return max((rung for rung, star in self.stars if star == WIN and rung <= TOP), default=0)

    @property
    def star_count(self) -> int:
        return sum(rung <= TOP for rung, _ in self.stars)

    def stars_at(self, rung: int) -> frozenset[str]:
        return frozenset(star for star in STARS if (rung, star) in self.stars)

    def is_open(self, rung: int) -> bool:
        return rung <= self.height + 1

    def merged(self, other: "Climb") -> "Climb":
        return Climb(self.stars | other.stars)


def _write(climb: Climb) -> Document:
    rungs = sorted({rung for rung, _ in climb.stars})
    return {"stars": {str(rung): [star for star in STARS if (rung, star) in climb.stars] for rung in rungs}}


def _read(document: Document) -> Climb:
    return Climb(
        frozenset(
            (int(checked(rung, str, "stars", _RUNGS)), checked(star, str, "stars", STARS))
            for rung, won in optional(document, "stars", Document()).items()
            for star in checked(won, list, "stars")
        )
    )


CLIMB = Book("ladder", Climb(frozenset()), _read, _write)
