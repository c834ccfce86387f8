"""What is kept of challenges: who is who, how each one ended, and the codes of those that may be opened again."""

from binascii import crc32
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from game.rules.record.packed import pack
from game.store.documents import Damaged, Document, Matching, checked, field, optional
from game.store.slots import Book

from ..saved.forms import CODES
from ..setup import clean_name
from .code import ChallengeError, decode
from .games import Challenge

ME = "me"
_OLD_LETTERS = 100  # answers whose codes are kept, besides the last between each two people
_MARKS, _PAIRS = Matching("[0-9a-f]{8}"), Matching("[0-9a-f]{8} [0-9a-f]{8}")
# An outcome is a word of hex digits: when it came (9), its challenge (8), its two games (8), and who won (2 is nobody).
# They stay in one text for each pair, so that opening the book does no work for each of thousands.
_OUTCOMES = Matching("[0-9a-f]{25}[012]( [0-9a-f]{25}[012])*")
_TIMES = range(16**9)


class Tally(NamedTuple):
    """Between two people, whichever of them challenged."""

    wins: tuple[int, int] = (0, 0)
    draws: int = 0


class Letter(NamedTuple):
    """A challenge or an answer that has come, with all that a list shows of it."""

    when: int  # seconds since 1970
    code: str
    marks: tuple[str, ...]  # of the challenger, and of whoever answered
    points: tuple[int, ...]


class FriendsBook(NamedTuple):
    """A person is their mark. A name is only a label."""

    marks: dict[str, int]  # the player's own, and when each was made: this device's, then those that came later
    names: dict[str, dict[str, int]]  # each that a mark has gone by, and when it first came
    same: dict[str, str]  # marks that the player has said are one friend, each with the least of them
    outcomes: dict[str, str]  # by the two marks, in their order. They are kept for good
    letters: dict[str, Letter]  # by the challenge's id, and for an answer its sender's mark too

    def size(self) -> int:
        return sum(it.count(" ") + 1 for it in self.outcomes.values()) + len(self.waiting())

    def people(self, marks: Sequence[str]) -> tuple[str, ...]:
        """Who these marks are. Of two own ones the later is a friend, whose export may have been imported."""
        own = min((it for it in marks if it in self.marks), key=list(self.marks).index, default=None)
        return tuple(ME if mark == own else self.same.get(mark, mark) for mark in marks)

    def name_of(self, person: str) -> str:
        marks = [person, *(mark for mark, least in self.same.items() if least == person)]
        return max(((when, name) for it in marks for name, when in self.names.get(it, {}).items()), default=(0, ""))[1]

    def waiting(self) -> dict[str, Letter]:
        own = [outcomes for pair, outcomes in self.outcomes.items() if ME in self.people(pair.split())]
        asked = {key: it for key, it in self.letters.items() if not it.marks[1:] and it.marks[0] not in self.marks}
        return {key: it for key, it in asked.items() if not any(_hash(key) in outcomes for outcomes in own)}

    def tally(self, people: Sequence[str]) -> Tally:
        """A challenge counts by its first answer, and two games count once, whoever sent theirs first."""
        found = []
        for pair, outcomes in self.outcomes.items():
            if sorted(two := self.people(pair.split())) == sorted(people) and two[0] != two[1]:
                found += [(outcome, (*two, "")[int(outcome[-1])]) for outcome in outcomes.split()]
        counted, winners = set[str](), []
        for outcome, winner in sorted(found):
            if counted.isdisjoint(keys := (outcome[9:17], outcome[17:25])):
                winners.append(winner)
            counted.update(keys)
        return Tally((winners.count(people[0]), winners.count(people[1])), winners.count(""))

    def with_letter(self, challenge: Challenge, code: str, now: int) -> "FriendsBook":
        marks, names = tuple(game.sender.mark for game in challenge.games), dict(self.names)
        # Later than all before it, whatever the clock says, since the first answer is the one that counts.
        when = min(max([now, *(it.when + 1 for it in self.letters.values())]), _TIMES[-1])
        for mark, name in (game.sender for game in challenge.games):
            names[mark] = {name: when} | names.get(mark, {}) if name else names.get(mark, {})
        key, outcomes = " ".join((challenge.id, *marks[1:])), {}
        letter = Letter(when, code, marks, tuple(challenge.score(game).points for game in challenge.games))
        if challenge.answer:
            games = sorted(" ".join((it.sender.mark, *map(pack, it.deals))) for it in challenge.games)
            winner = 2 if (won := challenge.winner()) is None else sorted(marks).index(marks[won])
            outcomes[" ".join(sorted(marks))] = f"{when:09x}{_hash(challenge.id)}{_hash(' '.join(games))}{winner}"
        return FriendsBook({}, names, {}, outcomes, {key: letter}).added_to(self)

    def joined(self, one: str, other: str) -> "FriendsBook":
        least, most = sorted(self.same.get(mark, mark) for mark in (one, other))
        same = {mark: least if it == most else it for mark, it in self.same.items()}
        return self._replace(same=same | {most: least}) if least != most else self

    def without(self, people: Sequence[str]) -> "FriendsBook":
        """The tally of two people, or the challenges of one that wait."""

        def stays(marks: Sequence[str]) -> bool:
            return sorted(self.people(marks)) != sorted(people)

        outcomes = {pair: it for pair, it in self.outcomes.items() if stays(pair.split())}
        return self._replace(
            outcomes=outcomes, letters={key: it for key, it in self.letters.items() if stays(it.marks)}
        )

    def added_to(self, ours: "FriendsBook") -> "FriendsBook":
        names = ours.names | {mark: _earliest(ours.names.get(mark, {}), it) for mark, it in self.names.items() if it}
        outcomes = dict(ours.outcomes)
        for pair, theirs in self.outcomes.items():
            both = sorted([*theirs.split(), *outcomes.get(pair, "").split()], reverse=True)
            outcomes[pair] = " ".join(sorted({outcome[9:17]: outcome for outcome in both}.values()))
        letters = ours.letters | {key: min(it, ours.letters.get(key, it)) for key, it in self.letters.items()}
        book = FriendsBook(_earliest(ours.marks, self.marks), names, ours.same, outcomes, letters)
        for mark, least in self.same.items():
            book = book.joined(mark, least)
        newest = sorted(letters, key=letters.__getitem__, reverse=True)
        last = {frozenset(letters[key].marks): key for key in reversed(newest) if letters[key].marks[1:]}
        kept = {*newest[:_OLD_LETTERS], *last.values(), *book.waiting()}
        return book._replace(letters={key: letters[key] for key in newest if key in kept})


def _hash(text: str) -> str:
    return f"{crc32(text.encode()):08x}"


def _earliest(ours: dict[str, int], theirs: dict[str, int]) -> dict[str, int]:
    return ours | {key: min(when, ours.get(key, when)) for key, when in theirs.items()}


def _read(document: Document) -> FriendsBook:
    def part(name: str, keys: Matching | None = None) -> Iterable[tuple[str, object]]:
        return ((checked(key, str, name, keys), it) for key, it in optional(document, name, Document()).items())

    def names(times: object) -> dict[str, int]:
        return {
            clean_name(name): checked(it, int, "names", _TIMES) for name, it in checked(times, dict, "names").items()
        }

    book = FriendsBook(
        {mark: checked(when, int, "marks", _TIMES) for mark, when in part("marks", _MARKS)},
        {mark: names(times) for mark, times in part("names", _MARKS)},
        {mark: checked(least, str, "same", _MARKS) for mark, least in part("same", _MARKS)},
        {pair: checked(outcomes, str, "outcomes", _OUTCOMES) for pair, outcomes in part("outcomes", _PAIRS)},
        {key: _read_letter(letter) for key, letter in part("letters")},
    )
    # Format 1 kept only the codes.
    for when, code in sorted((checked(when, int, "codes", _TIMES), code) for code, when in part("codes", CODES)):
        with suppress(ChallengeError):
            book = book.with_letter(decode(code), code, when)
    return book


def _read_letter(document: object) -> Letter:
    marks = tuple(checked(mark, str, "letters", _MARKS) for mark in field(document, "marks", list))
    points = tuple(checked(it, int, "letters", range(10**6)) for it in field(document, "points", list))
    if len(marks) != len(points) or len(marks) not in {1, 2}:
        raise Damaged("letters")
    return Letter(field(document, "when", int, _TIMES), field(document, "code", str, CODES), marks, points)


def _write(book: FriendsBook) -> Document:
    return book._asdict() | {"letters": {key: letter._asdict() for key, letter in book.letters.items()}}


FRIENDS = Book("tallies", FriendsBook({}, {}, {}, {}, {}), _read, _write)
