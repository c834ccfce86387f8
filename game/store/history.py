"""The finished deals. The storage keeps a line for each, and one for each review; lines with one id are one deal."""

import time
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from game.play.match import Match, Scores
from game.play.modes import MODES, Mode
from game.play.setup import Player, Setup
from game.ports import Storage, StorageError
from game.rules.options import Options
from game.rules.record import Record, RecordError, names_header
from game.rules.record.packed import pack, table_of, unpack

from .documents import IDS, Damaged, Document, Newer, dump, field, load
from .notices import Notice, Notices
from .saves import read_kind, read_players, read_scores, write_players

_SLICE = 100  # lines parsed at a time: a few milliseconds in a browser
_TIMES = range(32_000_000_000)  # as far as every system's calendar goes


class ReviewTotals(NamedTuple):
    id: str  # the deal's
    loss: float  # the chance of winning given up, over all of
    moves: int


class PastDeal(NamedTuple):
    id: str
    finished: int  # seconds since 1970
    kind: str
    options: Options
    players: tuple[Player, ...]
    scores: Scores
    assisted: bool
    packed: str

    @property
    def setup(self) -> Setup:
        return Setup(self.options, self.players)

    @property
    def seat(self) -> int | None:
        """The person's, if one person played against computers. Only such a deal counts in the statistics."""
        return self.setup.sole_person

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


HistoryEntry = PastDeal | ReviewTotals


def past_deal(match: Match) -> PastDeal:
    options, players = match.setup.options, match.setup.players
    packed = pack(match.record())
    return PastDeal(
        match.deal_id, int(time.time()), match.kind, options, players, match.sheet[-1], match.assisted, packed
    )


def write_entry(entry: HistoryEntry) -> Document:
    if isinstance(entry, ReviewTotals):
        return entry._asdict()
    return {
        "id": entry.id,
        "finished": entry.finished,
        "kind": entry.kind,
        "players": write_players(entry.players),
        "scores": entry.scores,
        "assisted": entry.assisted,
        "deal": entry.packed,
    }


def read_entry(document: Document) -> HistoryEntry:
    deal_id = field(document, "id", str, IDS)
    if "loss" in document:
        loss, moves = document["loss"], field(document, "moves", int, range(1000))
        if type(loss) not in {int, float} or not 0 <= loss <= 1000:
            raise Damaged("loss")
        return ReviewTotals(deal_id, float(loss), moves)
    packed, players = field(document, "deal", str), read_players(document)
    try:
        options = table_of(packed)
    except RecordError as error:
        raise Damaged("deal") from error
    if len(players) != options.players:
        raise Damaged("players")
    finished, scores = field(document, "finished", int, _TIMES), read_scores(document.get("scores"), options)
    assisted = field(document, "assisted", bool)
    return PastDeal(deal_id, finished, read_kind(document), *_shared(options, players), scores, assisted, packed)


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
        self._unread: list[str] = []
        self._unsaved: list[str] = []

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
                self._note(read_entry(load(self._unread.pop())))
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
        if isinstance(entry, ReviewTotals):
            # The fuller review stands.
            rival = self.reviews.get(entry.id)
            if not rival or (entry.moves, entry.loss) > (rival.moves, rival.loss):
                self.reviews[entry.id] = entry
                self.changes += 1
            return
        # The first finish stands, in whatever order the lines come.
        other = self.deals.get(entry.id)
        if not other or entry.finished < other.finished:
            self.deals[entry.id] = entry
            self.changes += 1
