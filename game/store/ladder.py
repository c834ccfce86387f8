"""The stars won on the Ladder, and the latest try at each rung. Two copies always merge."""

from typing import NamedTuple

from .books import Book
from .documents import Document, Matching, checked, field
from .saves import MATCH_IDS, SAVE_TIMES

TOP = 12
STARS = WIN, ACCURACY, FEAT = ("win", "accuracy", "feat")
_RUNGS = Matching("[1-9][0-9]?")  # those of a longer ladder are kept for the release that has it
_MOST_DEALS = 16


class Try(NamedTuple):
    """Of two tries at one rung, the greater is the one to keep."""

    began: int  # in milliseconds
    match: str  # its id
    accuracies: tuple[int, ...] = ()  # of the deals that have been reviewed, from the first
    checksum: int = 0  # of those deals, since a copy of the match may go another way


class Climb(NamedTuple):
    stars: frozenset[tuple[int, str]]  # each with its rung
    tries: dict[int, Try]

    @property
    def height(self) -> int:
        """The highest rung that has been won, or 0."""
        return max((rung for rung, star in self.stars if star == WIN and rung <= TOP), default=0)

    @property
    def star_count(self) -> int:
        return sum(rung <= TOP for rung, _ in self.stars)

    def stars_at(self, rung: int) -> frozenset[str]:
        return frozenset(star for star in STARS if (rung, star) in self.stars)

    def merged(self, theirs: "Climb") -> "Climb":
        tries = {rung: max(it, self.tries.get(rung, it)) for rung, it in theirs.tries.items()}
        return Climb(self.stars | theirs.stars, self.tries | tries)


def write_climb(climb: Climb) -> Document:
    rungs = sorted({rung for rung, _ in climb.stars})
    return {
        "stars": {str(rung): [star for star in STARS if (rung, star) in climb.stars] for rung in rungs},
        "tries": {str(rung): it._asdict() for rung, it in sorted(climb.tries.items())},
    }


def read_climb(document: Document) -> Climb:
    stars, tries = (checked(document.get(name, {}), dict, name) for name in Climb._fields)
    return Climb(
        frozenset(
            (_read_rung(rung, "stars"), checked(star, str, "stars", STARS))
            for rung, won in stars.items()
            for star in checked(won, list, "stars")
        ),
        {_read_rung(rung, "tries"): _read_try(checked(it, dict, "tries")) for rung, it in tries.items()},
    )


def _read_rung(text: str, part: str) -> int:
    return int(checked(text, str, part, _RUNGS))


def _read_try(document: Document) -> Try:
    figures = field(document, "accuracies", list)
    checked(len(figures), int, "accuracies", range(_MOST_DEALS + 1))
    accuracies = tuple(checked(figure, int, "accuracies", range(101)) for figure in figures)
    began, match = field(document, "began", int, SAVE_TIMES), field(document, "match", str, MATCH_IDS)
    return Try(began, match, accuracies, checked(document.get("checksum", 0), int, "checksum", range(2**32)))


LADDER = Book("ladder", Climb(frozenset(), {}), read_climb, write_climb, Climb.merged)
