"""The challenges and answers that have reached this player, as their codes."""

from typing import NamedTuple

from .books import Book
from .documents import Document, Matching, checked
from .saves import CODES

SIZE_LIMIT = 250_000  # characters of codes: about 2,000 of single deals
MARK_LIMIT = 100
_MARKS = Matching("[0-9a-f]{8}")
_TIMES = range(2**40)


class FriendsBook(NamedTuple):
    """It only grows, and holds no score: a tally is worked out from the moves in the codes."""

    marks: dict[str, int]  # the player's own, and when each was made: this device's, then those of imports
    codes: dict[str, int]  # when each first came, in seconds since 1970; the first is the first to make room

    def with_mark(self, mark: str, now: int) -> "FriendsBook":
        return self if self.marks else self._replace(marks={mark: now})

    def with_code(self, code: str, now: int) -> "FriendsBook":
        if code in self.codes:
            return self
        # Later than all before it, whatever the clock says, since the first answer is the one that counts.
        codes = self.codes | {code: min(max(now, max(self.codes.values(), default=0) + 1), _TIMES[-1])}
        size = sum(map(len, codes))
        while size > SIZE_LIMIT:
            size -= len(oldest := next(iter(codes)))
            del codes[oldest]
        return self._replace(codes=codes)


def _merged(ours: FriendsBook, theirs: FriendsBook) -> FriendsBook:
    """What is imported is added while there is room, and is the first to go when there is none."""
    marks = dict(list(_earliest(ours.marks | theirs.marks, ours.marks).items())[: max(MARK_LIMIT, len(ours.marks))])
    room, added = SIZE_LIMIT - sum(map(len, ours.codes)), {}
    for code, when in theirs.codes.items():
        if code not in ours.codes and len(code) <= room:
            added[code], room = when, room - len(code)
    return FriendsBook(marks, _earliest(added | ours.codes, theirs.codes))


def _earliest(times: dict[str, int], others: dict[str, int]) -> dict[str, int]:
    return {key: min(when, others.get(key, when)) for key, when in times.items()}


def _read(document: Document) -> FriendsBook:
    def times(name: str, keys: Matching) -> dict[str, int]:
        found = checked(document.get(name, {}), dict, name)
        return {checked(key, str, name, keys): checked(when, int, name, _TIMES) for key, when in found.items()}

    return FriendsBook(times("marks", _MARKS), times("codes", CODES))


def _write(book: FriendsBook) -> Document:
    return book._asdict()


FRIENDS = Book("friends", FriendsBook({}, {}), _read, _write, _merged)
