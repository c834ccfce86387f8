"""The finished deals. The storage keeps a line for each, and one for each review; lines with one id are one deal."""

import gc
import time
from collections.abc import Iterable, Iterator
from datetime import date
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from game.play import clock, daily
from game.play.match import Match, Scores
from game.play.modes import MODES, Mode
from game.play.setup import Player, Setup, sole_person
from game.play.sightings import UNKNOWN, Sighting, cards_key, seats_key
from game.ports import Storage, StorageError
from game.rules.options import Options
from game.rules.record import Record, names_header
from game.rules.record.packed import PACKED_LIMIT, pack, unpack

from .documents import IDS, Damaged, Document, Matching, Newer, checked, dump, field, load
from .notices import Notice, Notices
from .saves import MATCH_IDS, read_kind, read_players, read_scores, read_table, write_players
from .tally import final_scores

_SLICE = 100  # lines parsed at a time: a few milliseconds in a browser
_PERIOD = 4096  # seconds; the deals are sorted one period at a time
_HABITS = Matching("[a-z-]{1,24}")
_HABIT_LIMIT = 16
_MANY = 10_000  # entries, which the garbage collector takes a few milliseconds to walk


class ReviewTotals(NamedTuple):
    id: str  # the deal's
    loss: float  # the chance of winning given up, over all of
    moves: int
    accuracy: int | None = None  # from 0 to 100
    habits: tuple[str, ...] = ()  # the ids of the bad ones that it showed


class PastDeal(NamedTuple):
    id: str
    finished: int  # seconds since 1970
    kind: str
    options: Options
    players: tuple[Player, ...]
    scores: Scores
    assisted: bool
    packed: str
    match: str = ""  # the match's id, where the deal's does not hold it

    @property
    def setup(self) -> Setup:
        return Setup(self.options, self.players)

    @property
    def seat(self) -> int | None:
        """The person's, if one person played against computers."""
        return sole_person(self.players)

    @property
    def is_counted(self) -> bool:
        """In the statistics: one person played, and against the game's own computers."""
        return _is_counted(self.players)

    @property
    def is_rated(self) -> bool:
        return self.is_counted and not self.assisted

    @property
    def number(self) -> int | None:
        number = self.packed.split("-")[2]
        return int(number) if number.isdigit() else None

    @property
    def mode(self) -> Mode:
        return MODES[self.kind]

    @property
    def day(self) -> str:
        """As 2026-12-25, in local time."""
        return time.strftime("%Y-%m-%d", time.localtime(self.finished))

    @property
    def record(self) -> Record:
        names = [player.name for player in self.players]
        headers = (("Date", self.day), *([names_header(names)] if any(names) else []))
        return unpack(self.packed)._replace(headers=headers)

    @property
    def match_id(self) -> str:
        return self.match or (UNKNOWN if self.mode.is_dated else self.id.partition("-")[0] or UNKNOWN)

    @property
    def deal_index(self) -> int:
        """Which deal of its match it was, from 0."""
        place = self.id.partition("-")[2].partition("-")[0]
        return int(place) - 1 if place.isdigit() and not self.mode.is_dated else 0

    @property
    def daily_day(self) -> date | None:
        number = self.packed.split("-")[2]
        is_daily = self.mode.is_dated and self.options == daily.SETUP.options and self.id == f"daily-{number}"
        return daily.day_of(int(number)) if is_daily and number.isdigit() else None

    @property
    def sighting(self) -> Sighting:
        return Sighting(cards_key(self.packed), self.match_id, self.kind, seats_key(self.setup), PACKED_LIMIT)

    def is_spoiled_by(self, looks: Iterable[tuple[Sighting, int]]) -> bool:
        """Help in a copy of its match always counts. A look elsewhere counts if it came before the end."""
        own = self.sighting
        return any(it.spoils(own) and (when < self.finished or it.is_same_match(own)) for it, when in looks)


HistoryEntry = PastDeal | ReviewTotals


def past_deal(match: Match, finished: int) -> PastDeal:
    setup, packed, own_id = match.setup, pack(match.record()), match.id if match.mode.is_dated else ""
    scores = match.sheet[-1]
    return PastDeal(
        match.deal_id, finished, match.kind, setup.options, setup.players, scores, match.assisted, packed, own_id
    )


def write_entry(entry: HistoryEntry) -> Document:
    if isinstance(entry, ReviewTotals):
        return {name: value for name, value in entry._asdict().items() if value not in (None, ())}
    return {
        "id": entry.id,
        "finished": entry.finished,
        "kind": entry.kind,
        "players": write_players(entry.players),
        "scores": entry.scores,
        "assisted": entry.assisted,
        "deal": entry.packed,
        **({"match": entry.match} if entry.match else {}),
    }


def read_entry(document: Document) -> HistoryEntry:
    deal_id = field(document, "id", str, IDS)
    if "loss" in document:
        loss, moves = document["loss"], field(document, "moves", int, range(1000))
        if type(loss) not in {int, float} or not 0 <= loss <= 1000:
            raise Damaged("loss")
        accuracy = field(document, "accuracy", int, range(101)) if "accuracy" in document else None
        habits = tuple(
            checked(it, str, "habits", _HABITS) for it in checked(document.get("habits", []), list, "habits")
        )
        return ReviewTotals(deal_id, float(loss), moves, accuracy, habits[:_HABIT_LIMIT])
    packed, players = field(document, "deal", str), read_players(document)
    options = read_table(packed)
    if len(players) != options.players:
        raise Damaged("players")
    finished, assisted = field(document, "finished", int), field(document, "assisted", bool)
    finished = min(max(0, finished), clock.SECONDS[-1])
    scores = read_scores(list(final_scores(packed, options)), options)  # whatever the line says they were
    match = checked(document["match"], str, "match", MATCH_IDS) if "match" in document else ""
    return PastDeal(deal_id, finished, read_kind(document), *_shared(options, players), scores, assisted, packed, match)


@lru_cache(maxsize=64)
def _is_counted(players: tuple[Player, ...]) -> bool:
    return sole_person(players) is not None and not any(player.is_bot for player in players)


@lru_cache(maxsize=64)
def _shared(options: Options, players: tuple[Player, ...]) -> tuple[Options, tuple[Player, ...]]:
    """One copy for all the deals at a table. With thousands of copies, the garbage collector would hold up a frame."""
    return options, players


class History:
    """Reads nothing until it is asked to, so that the game starts as fast after 10,000 deals as after 10."""

    def __init__(self, storage: Storage, notices: Notices) -> None:
        self._storage = storage
        self._notices = notices
        self.deals: dict[str, PastDeal] = {}
        self.reviews: dict[str, ReviewTotals] = {}
        self.changes = 0  # grows whenever either of those does
        self._periods: dict[int, dict[str, PastDeal]] = {}  # the same deals, by when they were finished
        self._first: dict[str, PastDeal] = {}  # the first to be finished with each order of cards
        self._unread: list[str] = []
        self._unsaved: list[str] = []

    @property
    def is_saved(self) -> bool:
        return not self._unsaved

    def in_order(self) -> Iterator[PastDeal]:
        """Oldest first, and judged. It is good until the history changes."""
        for period in sorted(self._periods):
            yield from map(self.judged, sorted(self._periods[period].values(), key=attrgetter("finished")))

    def newest(self) -> Iterator[PastDeal]:
        """The same backwards, except that deals from a clock which ran far ahead come last."""
        for period in self._newest_periods():
            yield from map(self.judged, sorted(self._periods[period].values(), key=attrgetter("finished"))[::-1])

    def oldest(self) -> Iterator[PastDeal]:
        """As `newest` reversed, and alike on every device that has these deals, even within a second."""
        for period in reversed(self._newest_periods()):
            yield from map(self.judged, sorted(self._periods[period].values(), key=attrgetter("finished", "id")))

    def _newest_periods(self) -> list[int]:
        tomorrow = (clock.seconds() + 24 * 60 * 60) // _PERIOD
        periods = sorted(self._periods, reverse=True)
        return [it for it in periods if it <= tomorrow] + [it for it in periods if it > tomorrow]

    def judged(self, deal: PastDeal) -> PastDeal:
        """A deal that was asked for is assisted if its cards had been played to the end before."""
        if deal.assisted or deal.mode.is_random:
            return deal
        first = self._first.get(cards_key(deal.packed), deal)
        return deal._replace(assisted=True) if first.id != deal.id and first.finished < deal.finished else deal

    def has_cards(self, cards: str, but: str) -> bool:
        """Whether a deal with another id had these cards, as far as the history has been read."""
        return cards in self._first and self._first[cards].id != but

    def is_news(self, entry: HistoryEntry) -> bool:
        if isinstance(entry, ReviewTotals):  # the fuller review stands
            rival = self.reviews.get(entry.id)
            return not rival or _fullness(entry) > _fullness(rival)
        other = self.deals.get(entry.id)
        return not other or _order(entry) < _order(other) or entry.assisted > other.assisted

    def add(self, entries: Iterable[HistoryEntry]) -> bool:
        """Returns whether they reached the storage. If not, they go with the next that do."""
        for entry in entries:
            self._note(entry)
            self._unsaved.append(dump(write_entry(entry)))
        return self.catch_up()

    def catch_up(self) -> bool:
        """Offer the storage what it has not taken yet, and return whether it has everything now."""
        try:
            if self._unsaved:
                self._storage.append_history(self._unsaved)
        except StorageError as error:
            self._notices.refused(error)
            return False
        self._unsaved = []
        return True

    def read_some(self) -> bool | None:
        """True once all is read, False if there is more, None while the storage fetches it."""
        if not self._unread:
            try:
                more = self._storage.more_history()
            except StorageError as error:
                self._notices.refused(error)
                return True
            if not more:
                return None if more is None else True
            self._unread = more[::-1]
        for _ in range(min(_SLICE, len(self._unread))):
            try:
                if line := self._unread.pop():
                    self._note(read_entry(load(line)))
            except Newer:
                self._notices.add(Notice.NEWER)
            except Damaged:
                self._notices.add(Notice.DAMAGED)
        return False

    def read_all(self) -> bool:
        """Reads whatever can be had without waiting, and returns whether that is everything."""
        while (done := self.read_some()) is False:
            pass
        return bool(done)

    def _note(self, entry: HistoryEntry) -> None:
        if not self.is_news(entry):
            return
        self.changes += 1
        if self.changes % _MANY == 0:
            gc.freeze()  # or each full collection would walk all the entries so far, and hold up a frame
        if isinstance(entry, ReviewTotals):
            self.reviews[entry.id] = entry
            return
        if other := self.deals.get(entry.id):
            # The first finish stands, in whatever order the lines come, and help in either counts.
            entry = min(other, entry, key=_order)._replace(assisted=other.assisted or entry.assisted)
            del self._periods[other.finished // _PERIOD][entry.id]
        self.deals[entry.id] = self._periods.setdefault(entry.finished // _PERIOD, {})[entry.id] = entry
        cards = cards_key(entry.packed)
        if entry.finished < self._first.setdefault(cards, entry).finished:
            self._first[cards] = entry


def _fullness(review: ReviewTotals) -> tuple[int, float, int, tuple[str, ...]]:
    return review.moves, review.loss, -1 if review.accuracy is None else review.accuracy, review.habits


def _order(deal: PastDeal) -> tuple[int, str]:
    return deal.finished, deal.packed
