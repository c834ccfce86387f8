"""A match in progress. It owns the true State, and gives out only Views."""

import os
from binascii import crc32
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from game.ai.levels import Standing, think
from game.rules import events
from game.rules.deals import DEAL_NUMBERS, shuffled
from game.rules.events import Step
from game.rules.moves import Move
from game.rules.record import Record, RecordError, names_header
from game.rules.record.packed import pack, unpack
from game.rules.refusals import Refusal, refusal
from game.rules.settled import scores_settled
from game.rules.state import State
from game.rules.view import View

from .modes import LADDER, MODES, Mode
from .setup import Setup

if TYPE_CHECKING:
    from .challenge.games import Challenge

KINDS = tuple(MODES)
Scores = tuple[int, ...]


def new_number() -> int:
    return DEAL_NUMBERS[int.from_bytes(os.urandom(8)) % len(DEAL_NUMBERS)]


def new_id() -> str:
    return os.urandom(6).hex()


class IllegalMove(ValueError):
    def __init__(self, move: Move, why: Refusal | None) -> None:
        super().__init__(f"“{move}” is not allowed" + (f" by rule {why.rule}. {why.reason}" if why else "."))
        self.refusal = why


class Played(NamedTuple):
    """An earlier deal of a match. It stays packed until somebody asks for it, since unpacking plays every move."""

    packed: str
    assisted: bool


class Snapshot(NamedTuple):
    """All that it takes to resume a match."""

    id: str
    kind: str
    setup: Setup
    earlier: tuple[Scores, ...]  # of the deals before this one
    deal: Record
    assisted: bool = False
    origin: str = ""  # the `game_key` of the link that led to this match
    played: tuple[Played, ...] = ()  # the last of the `earlier` deals: all, unless an older release saved the match
    challenge: str = ""  # the code of the one that it answers

    @property
    def deal_id(self) -> str:
        """The same in every copy of a match, so that a deal which is finished in two places counts once."""
        if MODES[self.kind].is_dated:
            return f"daily-{self.deal.number}"
        return f"{self.id}-{len(self.earlier) + 1}-{self.deal.number or 0}"

    def continues(self, other: "Snapshot") -> bool:
        """Whether this is the other match at the same point or a later one."""
        if self.id != other.id or self.earlier[: len(other.earlier)] != other.earlier:
            return False
        if len(self.earlier) > len(other.earlier):
            return True
        return self.deal._replace(moves=self.deal.moves[: len(other.deal.moves)]) == other.deal


class Match:
    """One deal or several. A `watcher` is the seat whose eyes the steps are for, or None for an onlooker."""

    def __init__(self, setup: Setup, number: int, kind: str = "free") -> None:
        self._restore(Snapshot(new_id(), kind, setup, (), _numbered(number, setup)))

    @classmethod
    def from_record(cls, record: Record, setup: Setup, kind: str = "practice") -> "Match":
        """Play on from a record's last position, at the record's table. Undo stops there."""
        setup = setup.resized(record.options.players)._replace(options=record.options)
        match = cls.resume(Snapshot(new_id(), kind, setup, (), record._replace(headers=())))
        match.assisted = match.mode.is_kept  # whoever has the record has seen the cards
        match._first = len(record.moves)
        return match

    @classmethod
    def resume(cls, snapshot: Snapshot) -> "Match":
        match = cls.__new__(cls)
        match._restore(snapshot)
        return match

    def snapshot(self) -> Snapshot:
        deal = self._deal._replace(moves=tuple(move for _, move in self._states[-1].history))
        rest = self.assisted, self.origin, self._played, self._code
        return Snapshot(self._id, self.kind, self.setup, self._earlier, deal, *rest)

    def _restore(self, snapshot: Snapshot) -> None:
        if snapshot.kind not in KINDS:
            raise ValueError(f"unknown kind of match {snapshot.kind!r}; the kinds are {', '.join(KINDS)}")
        self._id = snapshot.id
        self.kind = snapshot.kind
        self.setup = snapshot.setup.cleaned()
        self.assisted = snapshot.assisted  # of this deal: see sightings.py
        self.origin = snapshot.origin
        self._earlier, self._played = snapshot.earlier, snapshot.played
        self._code = snapshot.challenge
        self._script: dict[State, Move] | None = None
        self._deal = deal = snapshot.deal
        self._states = deal.positions()
        self._first = 0
        # A record may name another dealer than its number's, and then the number does not bring this deal back.
        self.number = deal.number if deal.number and shuffled(deal.number, deal.options)[1] == deal.dealer else None

    @property
    def id(self) -> str:
        return self._id

    @property
    def mode(self) -> Mode:
        return MODES[self.kind]

    @property
    def challenge(self) -> "Challenge | None":
        """The one that it answers. If that cannot be read, the match goes on as any other."""
        if not self._code:
            return None
        from .challenge.code import ChallengeError, decode  # the game starts without it

        try:
            challenge = decode(self._code)
        except ChallengeError:
            return None
        return challenge if challenge.setup.options == self.setup.options else None

    # The deal

    @property
    def mover(self) -> int:
        return self._states[-1].mover

    @property
    def over(self) -> bool:
        return self._states[-1].over

    @property
    def people(self) -> tuple[int, ...]:
        return self.setup.people

    @property
    def deal_id(self) -> str:
        return self.snapshot().deal_id

    @property
    def begun(self) -> bool:
        """Whether a person has made a move, and so has something to lose."""
        return bool(self._earlier) or any(seat in self.people for seat, _ in self._states[-1].history)

    def view(self, seat: int | None) -> View:
        return self._states[-1].view(seat)

    def opening_steps(self, watcher: int | None) -> list[Step]:
        return events.opening_steps(self._deal.options, self._deal.cards, self._deal.dealer, watcher)

    def past_steps(self, watcher: int | None) -> list[Step]:
        """The whole deal so far, its opening included."""
        steps = self.opening_steps(watcher)
        for before, (_, move) in zip(self._states, self._states[-1].history, strict=False):
            steps += events.move_steps(before, move, watcher)
        return steps

    def play(self, move: Move, watcher: int | None) -> list[Step]:
        before = self._states[-1]
        if move not in before.legal():
            raise IllegalMove(move, refusal(before.view(before.mover), move))
        self._states.append(before.apply(move))
        return events.move_steps(before, move, watcher)

    def think(self) -> Iterator[Move]:
        """The thought of the computer that is to move. The last move that it yields is its answer."""
        level = self.setup.players[self.mover].level
        if level is None or self.over:
            raise ValueError("no computer player is to move")
        if move := self._repeated_move():
            return iter([move])
        view = self.view(self.mover)
        # Made from the seat's own cards: it tells nothing, and everyone who plays this deal meets the same moves.
        return think(level, view, crc32(view.hand.to_bytes(7)), self.standing)

    def _repeated_move(self) -> Move | None:
        """What the mover did against the challenger, if the cards lay just as they do now."""
        if not (challenge := self.challenge):
            return None
        from .challenge.games import position

        self._script = self._script or challenge.script(self.deal_index)
        return self._script.get(position(self._states[-1]))

    def record(self) -> Record:
        """The deal so far. It names every hidden card, so it is not for a screen until the deal is over."""
        return self._named(self.snapshot().deal)

    def _named(self, record: Record) -> Record:
        names = [player.name for player in self.setup.players]
        return record._replace(headers=(names_header(names),) if any(names) else ())

    @property
    def scores_settled(self) -> bool:
        return not self.over and scores_settled(self.view(None))

    def finish(self, watcher: int | None = None) -> list[Step]:
        """Play out a deal whose scores are settled."""
        if not self.scores_settled:
            raise ValueError("somebody can still score" if not self.over else "the deal is over")
        steps = []
        while not self.over:
            steps += self.play(self._states[-1].legal()[-1], watcher)
        return steps

    # Undo

    @property
    def can_undo(self) -> bool:
        return self._last_choice() is not None

    @property
    def undo_seat(self) -> int | None:
        """Whose choice `undo` would take back."""
        choice = self._last_choice()
        return None if choice is None else self._states[choice].mover

    @property
    def undo_is_free(self) -> bool:
        """Whether no new card has been seen since the choice: none drawn by a person, none shown by another seat."""
        choice = self._last_choice()
        if choice is None:
            return False
        since = self._states[choice:]
        shown = any(seat != since[0].mover and move.cards for seat, move in since[-1].history[choice:])
        drawn = any(after.hands[seat] & ~since[0].hands[seat] for after in since for seat in self.people)
        return not (shown or drawn)

    def undo(self) -> None:
        """Go back to a person's last real choice. The cards stay as they lie."""
        choice = self._last_choice()
        if choice is None:
            raise ValueError("there is nothing to undo")
        if not self.undo_is_free:
            self.mark_assisted()
        del self._states[choice + 1 :]

    def mark_assisted(self) -> None:
        self.assisted = True

    def _last_choice(self) -> int | None:
        if self.over:
            return None
        for index in reversed(range(self._first, len(self._states) - 1)):
            if self._states[index].mover in self.people and len(self._states[index].legal()) > 1:
                return index
        return None

    # The match

    @property
    def sheet(self) -> tuple[Scores, ...]:
        """The scores of each finished deal."""
        return (*self._earlier, self._states[-1].scores()) if self.over else self._earlier

    @property
    def records(self) -> tuple[Record, ...]:
        """The finished deals, oldest first. It plays every move, so ask once.

        A match that an older release began lacks its first ones, and then this is shorter than the `sheet`.
        """
        found = [self.record()] if self.over else []
        for played, scores in zip(reversed(self._played), reversed(self._earlier), strict=False):
            try:
                record = unpack(played.packed)
            except RecordError:
                break
            if not (end := record.positions()[-1]).over or end.scores() != scores:
                break
            found.insert(0, self._named(record))
        return tuple(found)

    @property
    def assisted_deals(self) -> tuple[bool, ...]:
        """For each line of the `sheet`, whether that deal was assisted. One that was not kept counts as assisted."""
        unknown = [True] * (len(self._earlier) - len(self._played))
        return (*unknown, *(played.assisted for played in self._played), *[self.assisted] * self.over)

    @property
    def head_start(self) -> Scores:
        """The points that each seat had before the first deal. A rung's origin gives the first seat's: `3+40`."""
        if challenge := self.challenge:
            return tuple(challenge.totals(()))
        points = self.origin.partition("+")[2] if self.mode is LADDER else ""
        return (int(points) if points.isdigit() and len(points) < 4 else 0, *[0] * (len(self.setup.players) - 1))

    @property
    def totals(self) -> Scores:
        return self._sum(self.sheet)

    @property
    def deal_index(self) -> int:
        """Which deal of the match this is, from 0."""
        return len(self._earlier)

    @property
    def deal_count(self) -> int | None:
        return {"single": 1, "round": len(self.setup.players), "target": None}[self.setup.match]

    @property
    def match_over(self) -> bool:
        if self.deal_count is None:
            return self.over and max(self.totals) >= self.setup.target
        return self.over and len(self.sheet) >= self.deal_count

    @property
    def standing(self) -> Standing | None:
        """The match as a computer player or a hint weighs it. None for a single deal."""
        if self.deal_count is None:
            return Standing(self._sum(self._earlier), None, self.setup.target)
        left = self.deal_count - self.deal_index - 1
        return Standing(self._sum(self._earlier), left) if self.deal_count > 1 else None

    def next_deal(self, number: int) -> None:
        """Pass the deal on. It takes the first number from `number` whose lot falls on the next dealer.

        So every deal of a match can be shared and replayed by its number alone. A challenge has its own deals.
        """
        if not self.over or self.match_over:
            raise ValueError("the match is over" if self.over else "the deal is not over")
        dealer = (self._deal.dealer + 1) % len(self.setup.players)
        while (deal := _numbered(number, self.setup)).dealer != dealer:
            number = number % DEAL_NUMBERS[-1] + 1
        if challenge := self.challenge:
            deal = challenge.deal(self.deal_index + 1)
        ended = self.snapshot()
        played = (*self._played, Played(pack(ended.deal), self.assisted))
        self._restore(ended._replace(earlier=self.sheet, deal=deal, assisted=False, played=played))

    def _sum(self, sheet: tuple[Scores, ...]) -> Scores:
        return tuple(map(sum, zip(self.head_start, *sheet, strict=True)))


def _numbered(number: int, setup: Setup) -> Record:
    if number not in DEAL_NUMBERS:
        raise ValueError(f"a deal number is from 1 to 999,999,999, not {number}")
    return Record(setup.options, *shuffled(number, setup.options), (), number)
