"""A match as a plain value, and what "the same game" means. Nothing here plays a move, so all of it is quick."""

from collections.abc import Sequence
from typing import NamedTuple

from game.ai.match import Standing
from game.rules.record import Record, names_header
from game.rules.record.packed import Packed

from .modes import MODES, Mode
from .setup import Scores, Setup


class Origin(NamedTuple):
    """What led to a match."""

    key: str = ""  # the `game_key` of a link, or a challenge's own
    stage: int = 0  # in a mode that has several, such as the Ladder's rung
    head_start: int = 0  # the first person's points before the first deal


class Played(NamedTuple):
    """An earlier deal of a match."""

    deal: Packed
    assisted: bool


class Snapshot(NamedTuple):
    id: str
    kind: str
    setup: Setup
    deal: Packed
    earlier: tuple[Scores, ...] = ()  # of the deals before this one
    played: tuple[Played, ...] = ()  # the last of the `earlier` deals: all, unless an older release saved the match
    assisted: bool = False  # of this deal
    origin: Origin = Origin()
    challenge: str = ""  # the code of the one that it answers
    stood_in: tuple[int, ...] = ()  # the moves of this deal, from 1, that a computer chose while the person was away

    @property
    def mode(self) -> Mode:
        return MODES[self.kind]

    @property
    def key(self) -> str:
        """Equal for the same game. A match that nobody asked for by its cards is the same only as its own copies."""
        return self.id if self.mode.is_random else self.origin.key or game_key(self.kind, self.deal.number, self.setup)

    @property
    def history_key(self) -> str:
        """What the history has its deals under. All games with one day's deal share one."""
        return f"daily-{self.deal.number}" if self.mode.is_dated else self.id

    @property
    def deal_id(self) -> str:
        """The same in every copy of a match, so that a deal which is finished in two places counts once."""
        return self.history_key if self.mode.is_dated else f"{self.id}-{len(self.earlier) + 1}-{self.deal.number or 0}"

    @property
    def over(self) -> bool:
        return self.deal.course.over

    @property
    def sheet(self) -> tuple[Scores, ...]:
        return (*self.earlier, self.deal.course.scores) if self.over else self.earlier

    @property
    def totals(self) -> Scores:
        """With the points of this deal so far."""
        return self.setup.totals((*self.earlier, self.deal.course.scores), self.origin.head_start)

    @property
    def match_over(self) -> bool:
        return self.over and self.setup.is_over(self.sheet, self.origin.head_start)

    @property
    def standing(self) -> Standing | None:
        return self.setup.standing(self.earlier, self.origin.head_start)

    @property
    def choices(self) -> list[int]:
        """The number of each move, from 1, that a person has made in this deal."""
        people = self.setup.people
        return [number for number, seat in enumerate(self.deal.course.movers, 1) if seat in people]

    @property
    def begun(self) -> bool:
        return bool(self.earlier or self.choices)

    def continues(self, other: "Snapshot", moves: int | None = None) -> bool:
        """Whether this is at the other's point or a later one. `moves` cuts the other's deal short."""
        if self.earlier[: len(other.earlier)] != other.earlier:
            return False
        if len(self.earlier) > len(other.earlier):
            return True
        theirs = other.deal.course.moves[:moves]
        return self.deal[1:4] == other.deal[1:4] and self.deal.course.moves[: len(theirs)] == theirs

    def covers(self, other: "Snapshot") -> bool:
        """Whether they are the same game, and this has every move that a person made in the other."""
        if self.id != other.id and (self.key != other.key or self.earlier or other.earlier):
            return False
        made = max(other.choices, default=0)
        if other.earlier and not made:  # each copy of a match draws its own next deal
            return self.earlier[: len(other.earlier)] == other.earlier
        return self.continues(other, made)


def game_key(kind: str, number: int | None, setup: Setup) -> str:
    """The same for two games of one mode that start with the same cards at the same table. Saves hold it."""
    return f"{kind} {number or 0} {setup.key}"


def headed(record: Record, names: Sequence[str], standing: Standing | None, stood_in: Sequence[int] = ()) -> Record:
    """A record carries its match's standing, so that it is judged alike wherever it goes."""
    headers = [names_header(names)] if any(names) else []
    headers += [("Stand-in", " ".join(map(str, stood_in)))] if stood_in else []
    return record._replace(headers=(*headers, standing.header()) if standing else tuple(headers))
