"""What is kept besides games and settings. Each has a slot, and a part of the export."""

from collections.abc import Callable
from typing import Any, Generic, NamedTuple, TypeVar

from game.store.documents import Document, Matching, checked, field
from game.store.slots import Book
from game.text import Words

from ..modes import MODES

_T = TypeVar("_T")
_PUZZLE_IDS = Matching("[ -~]{1,64}")


class Keepsake(NamedTuple, Generic[_T]):
    part: str  # of the export
    book: Book[_T]
    merged: Callable[[_T, _T], _T]  # an import's with ours; two devices that swap exports end with the same
    size: Callable[[_T], int]
    gained: Callable[[Words, int], str]  # tells how many an import has brought


def _read_solved(document: Document) -> frozenset[str]:
    return frozenset(checked(name, str, "solved", _PUZZLE_IDS) for name in field(document, "solved", list))


SOLVED = Book("puzzles", frozenset[str](), _read_solved, lambda solved: {"solved": sorted(solved)})
PUZZLES = Keepsake[frozenset[str]](
    "progress", SOLVED, frozenset.union, len, lambda words, n: words("Solved puzzles: {n} added", n=n)
)
LEARNT = SOLVED._replace(slot="lessons")
LESSONS = Keepsake[frozenset[str]](
    "lessons", LEARNT, frozenset.union, len, lambda words, n: words("Solved lessons: {n} added", n=n)
)


def keepsakes() -> list[Keepsake[Any]]:
    return [PUZZLES, LESSONS, *(it for mode in MODES.values() if (it := getattr(mode.part(), "KEEPSAKE", None)))]
