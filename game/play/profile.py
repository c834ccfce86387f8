"""All that a player owns, and the one door to it for screens and commands."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import date
from itertools import islice
from typing import TYPE_CHECKING, Any, TypeVar

from game.ports import Storage, StorageError
from game.rules.options import Options
from game.rules.record import Record, RecordError
from game.rules.record.packed import unpack
from game.store.books import Book
from game.store.documents import dump, load
from game.store.games import Games
from game.store.history import History, HistoryEntry, PastDeal, ReviewTotals, read_entry, write_entry
from game.store.notices import Notice, Notices
from game.store.progress import read_progress
from game.store.saves import Saved, check_settings, read_settings, write_saved, write_settings, write_shelved
from game.store.seen import look
from game.store.slots import SharedSlot, Slots

from . import clock, sightings
from .daily import Result
from .match import Match
from .settings import Settings

if TYPE_CHECKING:
    # Imported where they are used, since the game starts without them.
    from game.store.transfer import ImportReport

    from .statistics import Count, Statistics

_T = TypeVar("_T")


class Profile:
    """Trouble with the storage never raises here: play goes on in memory, and `take_notices` tells of it.

    A setting or a table that could not be read back is refused with a ValueError, and nothing is written.
    """

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._notices = Notices()
        slots = Slots(storage, self._notices)
        self._history = History(storage, self._notices)
        self._games = Games(slots, self._history, self._notices)
        self._settings = SharedSlot(slots, "settings", Settings(), read_settings, write_settings)
        self._counted: tuple[object, Count] | None = None
        self._is_counting = False
        self.settings = self._settings.get()

    def has_news(self) -> bool:
        """Whether another window has written since the last time. It is quick enough for every frame."""
        try:
            return self._storage.has_news()
        except StorageError:
            return False

    def refresh(self) -> None:
        """Saves what the storage refused before, and takes in the settings that another window has changed."""
        self._settings.catch_up()
        self._games.catch_up()
        self.settings, self._is_counting = self._settings.get(), False

    def take_notices(self) -> list[Notice]:
        try:
            self._storage.check()
        except StorageError as error:
            self._notices.refused(error)
        return self._notices.take()

    # Settings

    def change(self, **settings: Any) -> None:
        """Saves only what is named, so that another window's changes to the rest stay."""
        if "setup" in settings:
            settings["setup"] = settings["setup"].cleaned()
        check_settings(self.settings._replace(**settings))
        self.settings = self.settings._replace(**settings)
        self._settings.change(lambda stored: stored._replace(**settings))

    # Matches

    @property
    def matches(self) -> list[Match]:
        """The unfinished ones, newest first. It looks at the storage, so ask once a screen and not once a frame."""
        return self._games.unfinished()

    def find(self, kind: str, number: int, options: Options) -> Match | None:
        """The newest unfinished match that is at this deal, whoever sits at its table."""
        wanted = kind, number, options
        return next((it for it in self.matches if (it.kind, it.number, it.setup.options) == wanted), None)

    def save(self, match: Match) -> None:
        """Call it after every change. It marks a deal whose cards were seen before, and files a finished one, once."""
        if match.mode.is_kept:
            self._games.save(match)
            self._settings.catch_up()

    def abandon(self, match: Match) -> None:
        self._games.give_up(match)

    def latest(self, match: Match) -> Match | None:
        """The match itself, or what another window or an import has made of it. None if it was given up there."""
        return self._games.latest(match)

    def saved_at(self, match: Match) -> int:
        """When one of `matches` was last played, in seconds since 1970."""
        return min(self._games.shelf.saved(match) // 1000, clock.seconds())

    def note_seen(self, record: Record) -> None:
        """Its cards are shown face up, so no deal with them is unaided from now on."""
        self._games.seen.add(look(sightings.face_up(record), clock.seconds()))

    # Finished matches

    def set_open(self, match: Match, is_open: bool) -> None:
        """While a match is open, the game starts at its result, once it has one."""
        if match.mode.is_kept:
            self._games.results.change(lambda results: results.with_open(match.id, is_open))

    def last_game(self, wanted: Callable[[Saved], bool]) -> Match | None:
        """The newest that is wanted: an unfinished match, or a finished one that is still open."""
        return self._games.last(wanted)

    def result(self, key: str) -> Match | None:
        """The game with this `identity.game_key`, if it is among the last to be finished."""
        return self._games.result(lambda saved: saved.key == key)

    def finished(self, wanted: Callable[[Saved], bool]) -> list[Match]:
        """Those that are wanted among the last matches to be finished, oldest first."""
        found = (self._games.result(saved.__eq__) for saved in self._games.results.get().matches if wanted(saved))
        return [match for match in found if match]

    def announce(self, match: Match) -> bool:
        """True just once for each deal that ends on this device, whatever windows and reloads ask."""
        return self._games.announce(match)

    # Puzzles and daily deals

    @property
    def solved(self) -> frozenset[str]:
        return self._games.progress.get().solved

    def solve(self, puzzle_id: str) -> None:
        read_progress({"solved": [puzzle_id], "daily": {}})
        self._games.progress.change(lambda progress: progress.with_puzzle(puzzle_id))

    @property
    def daily_results(self) -> Mapping[date, Result]:
        return self._games.progress.get().daily

    # The Ladder and friends

    def read(self, book: Book[_T]) -> _T:
        return self._games.book(book).get()

    def write(self, book: Book[_T], change: Callable[[_T], _T]) -> None:
        """If the storage refuses, `change` is applied later to what the book holds then."""
        self._games.book(book).change(change)

    # Past deals

    @property
    def history(self) -> History:
        """To look at, as far as `read_history` has read it."""
        return self._history

    def read_history(self) -> bool:
        """Reads for a few milliseconds, and returns whether all is read. Call it once a frame until it is.

        Without that, the methods below read the rest in one go. A browser hands its history over only between
        frames, so there they may see a part of it, and `export` and `import_` refuse.
        """
        return bool(self._history.read_some())

    def read_statistics(self, options: Options | None = None, level: str | None = None) -> bool:
        """As `read_history`, and then it adds the deals up, so that `statistics` has its answer ready."""
        if not (self._is_counting or self.read_history()):
            return False
        self._is_counting = self._count(options, level).step()
        return not self._is_counting

    def statistics(
        self, options: Options | None = None, level: str | None = None, *, read: bool = True
    ) -> "Statistics":
        """Without `read`, it does not look for more deals."""
        if read:
            self._history.read_all()
        return self._count(options, level).result()

    def _count(self, options: Options | None, level: str | None) -> "Count":
        from .statistics import Count

        history = self._history
        question = history.changes, options, level
        if not self._counted or self._counted[0] != question:
            self._counted = question, Count(history.in_order(), history.reviews, options, level, is_sorted=True)
        return self._counted[1]

    def recent(self, count: int = 20, *, read: bool = True) -> list[PastDeal]:
        """Newest first. Each one's `record` is sure to open."""
        if read:
            self._history.read_all()
        return [deal for deal in islice(self._history.newest(), count) if self._opens(deal)]

    def recent_reviews(self, count: int) -> list[ReviewTotals]:
        """Of the newest deals that have one, newest first, as far as the history has been read."""
        reviews = self._history.reviews
        return list(islice((reviews[deal.id] for deal in self._history.newest() if deal.id in reviews), count))

    def note_review(
        self, deal_id: str, total_loss: float, moves: int, accuracy: int | None = None, habits: Sequence[str] = ()
    ) -> None:
        totals = ReviewTotals(deal_id, max(0.0, round(float(total_loss), 4)), moves, accuracy, tuple(habits))
        review = read_entry(load(dump(write_entry(totals))))
        if self._history.is_news(review):
            self._history.add([review])

    def _opens(self, deal: PastDeal) -> bool:
        try:
            unpack(deal.packed)
        except RecordError:
            self._notices.add(Notice.DAMAGED)
            return False
        return True

    # To another device and back

    def export(self) -> bytes:
        from game.store.transfer import BOOKS, write_export

        self._need_history()
        games, history = self._games, self._history
        matches = [write_shelved(match.snapshot(), games.shelf.saved(match)) for match in self.matches]
        entries: list[HistoryEntry] = [*history.in_order(), *history.reviews.values()]
        results = map(write_saved, games.results.get().matches)
        seen, books = games.seen.slot.get(), {book.name: book.write(self.read(book)) for book in BOOKS}
        return write_export(self.settings, games.progress.get(), matches, entries, results, seen, books)

    def import_(self, data: bytes, *, replace_settings: bool = False) -> "ImportReport":
        """Adds what is new here and overwrites nothing, or raises TransferError and changes nothing."""
        self._need_history()
        *_, report = self.importing(data, replace_settings=replace_settings)
        assert report
        return report

    def importing(self, data: bytes, *, replace_settings: bool = False) -> "Iterator[ImportReport | None]":
        """The same in slices, once the history is read. It yields None after each, and the report last."""
        from game.store.merge import Merge
        from game.store.transfer import ImportReport, read_export

        contents = yield from read_export(data)
        solved, merge = len(self.solved), Merge(self._games, contents)
        yield from merge.steps()
        settings = self._take_settings(contents.settings, replace_settings)
        saved = self._games.is_saved and self._settings.is_saved
        yield ImportReport(merge.deals, merge.known_deals, merge.matches, len(self.solved) - solved, settings, saved)

    def _take_settings(self, theirs: Settings, replace: bool) -> str:
        self.settings = self._settings.get()  # another window may have chosen some
        # Having been offered the tutorial is no choice of the player's.
        theirs = theirs._replace(tutorial_offered=theirs.tutorial_offered or self.settings.tutorial_offered)
        ours = self.settings._replace(tutorial_offered=theirs.tutorial_offered)
        chosen = ours._replace(tutorial_offered=False) != Settings()
        if ours != theirs and chosen and not replace:
            return "kept"
        if theirs != self.settings:
            self.change(**theirs._asdict())
        return "same" if ours == theirs else "taken"

    def _need_history(self) -> None:
        from game.store.transfer import TransferError

        if not self._history.read_all():
            raise TransferError("Past deals are still loading. Try again in a moment.")
