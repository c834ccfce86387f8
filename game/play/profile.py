"""All that a player owns, and the one door to it for screens and commands."""

from collections.abc import Mapping
from datetime import date
from typing import TYPE_CHECKING, Any

from game.ports import Storage, StorageError
from game.rules.options import Options
from game.rules.record import RecordError
from game.rules.record.packed import unpack
from game.store.history import History, HistoryEntry, PastDeal, ReviewTotals, past_deal, read_entry, write_entry
from game.store.notices import Notice, Notices
from game.store.progress import Progress, read_progress, write_progress
from game.store.saves import read_settings, write_settings
from game.store.shelf import Shelf
from game.store.slots import Slots

from .daily import SETUP as DAILY_SETUP
from .daily import Result, day_of
from .match import Match, Snapshot
from .settings import Settings

if TYPE_CHECKING:
    # Imported where they are used, since the game starts without them.
    from game.store.transfer import ImportReport

    from .statistics import Count, Statistics


class Profile:
    """Trouble with the storage never raises here: play goes on in memory, and `take_notices` tells of it."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._notices = Notices()
        self._slots = Slots(storage, self._notices)
        self._shelf = Shelf(self._slots, self._notices)
        self._history = History(storage, self._notices)
        self._filed: set[str] = set()
        self._progress: tuple[str | None, Progress] = None, Progress(frozenset(), {})
        self._counted: tuple[object, Count] | None = None
        self.settings = self._stored_settings()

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
        document = write_settings(self._stored_settings()._replace(**settings))
        self.settings = self.settings._replace(**settings)
        self._slots.write("settings", document)

    def _stored_settings(self) -> Settings:
        return self._slots.read("settings", read_settings) or Settings()

    # Matches

    @property
    def matches(self) -> list[Match]:
        """The unfinished ones, newest first. It looks at the storage, so ask once a screen and not once a frame."""
        matches = self._shelf.matches()
        for match in matches:
            if match.over:
                self._file(match)  # in case the game was stopped between saving the last move and filing the deal
        return [match for match in matches if not match.match_over]

    def find(self, kind: str, number: int, options: Options) -> Match | None:
        """The unfinished match that is at this deal."""
        wanted = kind, number, options
        return next((it for it in self.matches if (it.kind, it.number, it.setup.options) == wanted), None)

    def save(self, match: Match) -> None:
        """Call it after every change. It files a finished deal, once, and forgets a finished match."""
        if not match.mode.is_kept:
            return
        stored = self._shelf.put(match)
        if match.over:
            self._file(match)
        if stored:  # so there is room again, if there was none
            self._slots.catch_up()
            self._history.catch_up()

    def abandon(self, match: Match) -> None:
        self._shelf.remove(match)

    def _file(self, match: Match) -> None:
        deal = past_deal(match)
        day = day_of(match.number) if match.mode.is_dated and deal.options == DAILY_SETUP.options else None
        if day:
            self._add_progress(Progress(frozenset(), {day: Result(deal.scores, deal.assisted)}))
        stored = self._history.add([] if deal.id in self._filed else [deal])
        self._filed.add(deal.id)
        # If the history refused the deal, the match stays in its slot and is filed at the next start.
        if stored and match.match_over:
            self._shelf.remove(match)

    # Puzzles and daily deals

    @property
    def solved(self) -> frozenset[str]:
        return self._stored_progress().solved

    def solve(self, puzzle_id: str) -> None:
        self._add_progress(read_progress({"solved": [puzzle_id], "daily": {}}))

    @property
    def daily_results(self) -> Mapping[date, Result]:
        return self._stored_progress().daily

    def _stored_progress(self) -> Progress:
        text = self._slots.text("progress")
        if text != self._progress[0]:
            self._progress = text, self._slots.read("progress", read_progress) or Progress(frozenset(), {})
        return self._progress[1]

    def _add_progress(self, more: Progress) -> None:
        before = self._stored_progress()
        if (after := before.merged(more)) != before:
            self._progress = self._slots.write("progress", write_progress(after)), after

    # Past deals

    def read_history(self) -> bool:
        """Reads for a few milliseconds, and returns whether all is read. Call it once a frame until it is.

        Without that, the methods below read the rest in one go. A browser hands its history over only between
        frames, so there they may see a part of it, and `export` and `import_` refuse.
        """
        return bool(self._history.read_some())

    def read_statistics(self, options: Options | None = None, level: str | None = None) -> bool:
        """As `read_history`, and then it adds the deals up, so that `statistics` has its answer ready."""
        return self.read_history() and not self._count(options, level).step()

    def statistics(self, options: Options | None = None, level: str | None = None) -> "Statistics":
        self._history.read_all()
        return self._count(options, level).result()

    def _count(self, options: Options | None, level: str | None) -> "Count":
        from .statistics import Count

        question = self._history.changes, options, level
        if not self._counted or self._counted[0] != question:
            self._counted = question, Count(self._history.deals.values(), self._history.reviews, options, level)
        return self._counted[1]

    def recent(self, count: int = 20) -> list[PastDeal]:
        """Newest first. Each one's `record` is sure to open."""
        self._history.read_all()
        newest = sorted(self._history.deals.values(), key=lambda deal: deal.finished)[::-1][:count]
        return [deal for deal in newest if self._opens(deal)]

    def note_review(self, deal_id: str, total_loss: float, moves: int) -> None:
        review = read_entry(write_entry(ReviewTotals(deal_id, max(0.0, round(float(total_loss), 4)), moves)))
        if self._history.reviews.get(deal_id) != review:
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
        from game.store.transfer import write_export

        self._need_history()
        matches = [self._shelf.document(match) for match in self.matches]
        entries: list[HistoryEntry] = [*self._history.deals.values(), *self._history.reviews.values()]
        return write_export(self.settings, self._stored_progress(), matches, entries)

    def import_(self, data: bytes, *, replace_settings: bool = False) -> "ImportReport":
        """Adds what is new here and overwrites nothing, or raises TransferError and changes nothing."""
        from game.store.transfer import ImportReport, read_export

        self._need_history()
        contents = read_export(data)
        deals = {entry.id: entry for entry in contents.history if isinstance(entry, PastDeal)}
        new = [deal for deal in deals.values() if deal.id not in self._history.deals]
        reviews = [it for it in contents.history if isinstance(it, ReviewTotals) and it.id not in self._history.reviews]
        # Matches go first: whether one is finished here is judged by the history as it was.
        adopted = [stored for match, saved in contents.matches if (stored := self._adopt(match, saved)) is not None]
        stored = self._history.add([*new, *reviews])

        solved = len(self.solved)
        self._add_progress(contents.progress)
        settings = self._take_settings(contents.settings, replace_settings)
        saved = stored and all(adopted) and self._slots.is_saved("progress") and self._slots.is_saved("settings")
        return ImportReport(len(new), len(deals) - len(new), len(adopted), len(self.solved) - solved, settings, saved)

    def _adopt(self, theirs: Snapshot, saved: int) -> bool | None:
        """None if the match brings nothing new; otherwise whether it reached the storage."""
        ours = [(match, match.snapshot()) for match in self._shelf.matches()]
        if any(snapshot.continues(theirs) for _, snapshot in ours):
            return None
        behind = next((match for match, snapshot in ours if theirs.continues(snapshot)), None)
        if not behind and theirs.deal_id in self._history.deals:
            return None
        if behind and behind.assisted and behind.deal_id == theirs.deal_id:
            theirs = theirs._replace(assisted=True)
        return self._shelf.adopt(theirs, saved, behind)

    def _take_settings(self, theirs: Settings, replace: bool) -> str:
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
