"""A game's life in the storage: on the shelf while it is played, then in the history and among the results."""

from collections.abc import Callable
from typing import Any, TypeVar
from weakref import WeakKeyDictionary, WeakSet

from game.play import clock, sightings
from game.play.identity import covers, key_of
from game.play.match import Match, Snapshot
from game.play.sightings import Sighting

from .books import Book
from .documents import Damaged
from .history import History, PastDeal, past_deal
from .notices import Notice, Notices
from .progress import Progress, read_progress, write_progress
from .results import Finish, Results, read_results, write_results
from .saves import Saved, check_setup, saved_form
from .seen import Seen, look
from .shelf import Shelf
from .slots import SharedSlot, Slots

_T = TypeVar("_T")


class Games:
    def __init__(self, slots: Slots, history: History, notices: Notices) -> None:
        self.history, self._notices, self._slots = history, notices, slots
        self._books: dict[str, SharedSlot[Any]] = {}
        self.shelf, self.seen = Shelf(slots, notices), Seen(slots)
        self.results = SharedSlot(slots, "results", Results((), {}, ()), read_results, write_results)
        self.progress = SharedSlot(slots, "progress", Progress(frozenset(), {}), read_progress, write_progress)
        self._judged = WeakKeyDictionary[Match, object]()  # the stage at that time; None if it failed
        self._filed: set[tuple[str, str]] = set()  # by id and packed form
        self._unjudged: list[PastDeal] = []  # filed while the seen cards could not be read
        self._ending: list[Match] = []  # finished, and on the shelf until all of that is stored
        self._ended: WeakSet[Match] = WeakSet()  # here, or before this object was made
        self._overtaken: WeakSet[Match] = WeakSet()  # finished elsewhere, which the player has been told

    @property
    def is_saved(self) -> bool:
        return all(part.is_saved for part in self._parts)

    @property
    def _parts(self) -> list[Shelf | History | SharedSlot[Any]]:
        return [self.shelf, self.seen.slot, self.results, self.progress, self.history, *self._books.values()]

    def book(self, book: Book[_T]) -> SharedSlot[_T]:
        if book.name not in self._books:
            self._books[book.name] = SharedSlot(self._slots, book.name, book.empty, book.read, book.write)
        return self._books[book.name]

    def unfinished(self) -> list[Match]:
        matches = self.shelf.matches()
        for match in matches:
            if match.over:  # the game may have been stopped between saving the last move and filing the deal
                self._file(match, min(self.shelf.saved(match) // 1000, clock.seconds()))
        return [match for match in matches if not match.match_over]

    def save(self, match: Match) -> None:
        if match in self._ended:
            return
        if not self.shelf.knows(match):
            check_setup(match.setup)
            self._make_room(match)
        sighting = self._judge(match)
        if self._is_finished_elsewhere(match):
            return
        if match.over:
            self._note_finish(past_deal(match, clock.seconds()))
        stored = self.shelf.put(match)
        if sighting:
            self.seen.add(look(sighting, clock.seconds()))
        if match.over:
            self._file(match, clock.seconds())
        if stored:  # so there is room again, if there was none
            self.catch_up()

    def give_up(self, match: Match) -> None:
        if match.mode.is_kept and not match.over:
            self.seen.add(look(self.sighting(match)._replace(given_up=True), clock.seconds()))
        self.shelf.remove(match)

    def latest(self, match: Match) -> Match | None:
        if match in self._ended or not self.shelf.knows(match):
            return match
        ours, stored = match.snapshot(), self.shelf.current(match)
        if stored is None:
            return self._successor(match)
        if stored is not match:
            theirs = stored.snapshot()
            # A copy that differs only by the computers' last moves is not worth a jump.
            if stored.over != match.over or theirs.deal_id != ours.deal_id or not _are_level(ours, theirs):
                match = stored
            elif theirs.assisted:
                match.mark_assisted()
        self._judged.pop(match, None)
        was_assisted = match.assisted
        if not match.over and (sighting := self._judge(match)) and match.assisted != was_assisted:
            self.shelf.put(match, self.shelf.saved(match))
            self.seen.add(look(sighting, clock.seconds()))
        return match

    def catch_up(self) -> None:
        """Offer the storage whatever it has not taken yet."""
        for part in self._parts:
            part.catch_up()
        for deal in list(self._unjudged):
            looks = self.seen.of(deal.sighting.cards)
            if self.seen.slot.is_current:
                self._unjudged.remove(deal)
                if deal.is_spoiled_by(looks):
                    self.record(deal._replace(assisted=True))
        self._clear_away()

    # Finished games

    def result(self, wanted: Callable[[Saved], bool]) -> Match | None:
        """The last finished match that is wanted."""
        for saved in filter(wanted, reversed(self.results.get().matches)):
            try:
                match = Match.resume(saved.snapshot())
            except Damaged:
                self._notices.add(Notice.DAMAGED)
            else:
                self._ended.add(match)
                return match
        return None

    def last(self, wanted: Callable[[Saved], bool]) -> Match | None:
        shelved = ((saved_form(it.snapshot(), self.shelf.saved(it)), it) for it in self.unfinished())
        saved, match = next((pair for pair in shelved if wanted(pair[0])), (None, None))
        results = self.results.get()
        ended = next(filter(wanted, reversed(results.matches)), None)
        if ended and ended.id in results.open and (not saved or ended.saved >= saved.saved):
            return self.result(lambda it: it == ended) or match
        return match

    def announce(self, match: Match) -> bool:
        deal_id = match.deal_id
        finish = self.results.get().deals.get(deal_id)
        if not match.over or not finish or finish.is_announced:
            return False
        self.results.change(lambda results: results.with_deal(deal_id, finish._replace(is_announced=True)))
        return True

    def record(self, deal: PastDeal) -> None:
        self.history.add([deal])
        if day := deal.daily_day:
            self.progress.change(lambda progress: progress.with_day(day, deal.scores, deal.assisted))

    def _note_finish(self, deal: PastDeal) -> None:
        if (deal.id, deal.packed) not in self._filed:
            finish = Finish(deal.finished, deal.packed[-8:], is_announced=False)
            self.results.change(lambda results: results.with_deal(deal.id, finish))

    def _file(self, match: Match, when: int) -> None:
        deal = past_deal(match, when)
        if (deal.id, deal.packed) not in self._filed:
            self._filed.add((deal.id, deal.packed))
            if first := self.results.get().deals.get(deal.id):
                # The first finish counts, so another must be later, even within the second or by a clock set back.
                when = first.when if deal.packed.endswith(first.checksum) else max(when, first.when + 1)
            self.record(deal := deal._replace(finished=min(max(0, when), clock.SECONDS[-1])))
            if self._judged.get(match, ()) is None:
                self._unjudged.append(deal)
        if match.match_over and match not in self._ended:
            saved = saved_form(match.snapshot(), self.shelf.saved(match))
            self.results.change(lambda results: results.with_match(saved))
            self._ended.add(match)
            self._ending.append(match)
            self._clear_away()

    def _clear_away(self) -> None:
        """If the storage refused any of it, the match stays in its slot and is filed at the next start."""
        if self.history.is_saved and self.results.is_saved and self.progress.is_saved:
            while self._ending:
                self.shelf.remove(self._ending.pop())

    def _is_finished_elsewhere(self, match: Match) -> bool:
        """Tells the player if so, and returns whether that game had all of this one's moves."""
        if not self.shelf.knows(match) or (not match.match_over and self.shelf.current(match)):
            return False
        ours = match.snapshot()
        ended = self.result(lambda saved: saved.id == ours.id)
        if ended and match not in self._overtaken:
            self._overtaken.add(match)
            self._notices.add(Notice.CHANGED_ELSEWHERE)
        if not (ended and ended.snapshot().continues(ours)):
            return False
        self.shelf.remove(match)
        return True

    def _successor(self, match: Match) -> Match | None:
        """Of a match whose slot is gone. It stays in play unless it was finished, replaced or given up."""
        ours, sighting = match.snapshot(), sightings.at_table(match)
        found = next((it for it in self.unfinished() if covers(it.snapshot(), ours)), None)
        found = found or self.result(lambda saved: saved.id == ours.id)
        if not found and any(it.given_up and it.match == ours.id for it, _ in self.seen.of(sighting.cards)):
            return None
        return found or self.result(lambda saved: saved.key == key_of(ours)) or match

    # Seen cards

    def sighting(self, match: Match) -> Sighting:
        """Marks the match as assisted if its cards were seen elsewhere. That alone is no help to another game."""
        sighting = sightings.at_table(match)
        if self._is_spoiled(match, sighting):
            match.mark_assisted()
            return sighting._replace(assisted=True, helped=False)
        return sighting

    def _is_spoiled(self, match: Match, sighting: Sighting) -> bool:
        is_repeat = not match.mode.is_random and self.history.has_cards(sighting.cards, but=match.deal_id)
        return is_repeat or any(it.spoils(sighting) for it, _ in self.seen.of(sighting.cards))

    def _judge(self, match: Match) -> Sighting | None:
        """None if the deal has not reached a new stage since the last time, or has already been finished."""
        stage = match.deal_id, bool(sightings.at_table(match).moves), match.assisted, match.over
        if self._judged.get(match) == stage or match.deal_id in self.results.get().deals:
            return None
        if match not in self._judged and not match.mode.is_random:
            self.note_shelf()
        sighting = self.sighting(match)
        self._judged[match] = stage if self.seen.slot.is_current else None
        return sighting

    def note_shelf(self) -> None:
        """Saves from before the seen cards were kept have no sighting yet."""
        finished = self.results.get().deals
        for match in self.shelf.matches():
            if not match.over and match.deal_id not in finished:
                sighting = sightings.at_table(match)
                sighting = sighting._replace(helped=sighting.helped and not self._is_spoiled(match, sighting))
                self.seen.add(look(sighting, min(self.shelf.saved(match) // 1000, clock.seconds())))

    def _make_room(self, match: Match) -> None:
        if leaving := self.shelf.crowded_out(match.kind):
            self.give_up(leaving)
            if leaving.begun:
                self._notices.add(Notice.OLDEST_DROPPED)


def _are_level(ours: Snapshot, theirs: Snapshot) -> bool:
    return covers(ours, theirs) and covers(theirs, ours)
