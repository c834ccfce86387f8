"""The unfinished matches. Each has a slot of its own, so two windows with two matches never meet."""

import time
from typing import NamedTuple
from weakref import WeakKeyDictionary

from game.play.match import Match, Snapshot, new_id

from .documents import Document, field
from .notices import Notice, Notices
from .saves import read_match, write_match
from .slots import Slots

SHELF_LIMIT = 10  # of each kind, so that links and daily deals never push out the player's own game
_PREFIX = "match-"


class _Place(NamedTuple):
    slot: str
    text: str | None  # as we last read or wrote it
    saved: int  # when, in milliseconds


class Shelf:
    def __init__(self, slots: Slots, notices: Notices) -> None:
        self._slots = slots
        self._notices = notices
        self._matches: dict[str, Match] = {}
        # A screen may still hold a match whose slot another window has taken over, so places go by the match.
        self._places: WeakKeyDictionary[Match, _Place] = WeakKeyDictionary()
        self._latest = 0

    def matches(self) -> list[Match]:
        """As the storage has them now, newest first. A match that has not changed there stays the same object."""
        found = {slot: self._load(slot) for slot in self._slots.names(_PREFIX)}
        self._matches = {slot: match for slot, match in found.items() if match}
        return sorted(self._matches.values(), key=lambda match: -self._places[match].saved)

    def put(self, match: Match) -> bool:
        """Returns whether the match reached the storage."""
        place = self._places.get(match)
        if place is None:
            self._make_room(match.kind)
        elif self._is_taken(place, match):
            self._notices.add(Notice.CHANGED_ELSEWHERE)
            self._matches.pop(place.slot, None)
            place = None
        self._latest = max(self._latest + 1, time.time_ns() // 1_000_000)
        return self._write(match, place.slot if place else _PREFIX + new_id(), self._latest)

    def remove(self, match: Match) -> None:
        if place := self._places.pop(match, None):
            self._matches.pop(place.slot, None)
            if not self._is_taken(place, match):
                self._slots.remove(place.slot)

    def document(self, match: Match) -> Document:
        return _document(match, self._places[match].saved)

    def adopt(self, snapshot: Snapshot, saved: int, instead_of: Match | None) -> bool:
        """Take in a match from elsewhere, even past the limit."""
        slot = self._places[instead_of].slot if instead_of else _PREFIX + new_id()
        return self._write(Match.resume(snapshot), slot, saved)

    def _write(self, match: Match, slot: str, saved: int) -> bool:
        self._matches[slot] = match
        self._places[match] = _Place(slot, self._slots.write(slot, _document(match, saved)), saved)
        return self._slots.is_saved(slot)

    def _load(self, slot: str) -> Match | None:
        known = self._matches.get(slot)
        text = self._slots.text(slot)
        if known and self._places[known].text == text:
            return known
        # The text is noted before it is parsed: if the slot changes in between, the next look sees a difference.
        found = self._slots.read(slot, read_shelved)
        if not found:
            return None
        match = Match.resume(found[0])
        self._places[match] = _Place(slot, text, found[1])
        self._latest = max(self._latest, found[1])
        return match

    def _is_taken(self, place: _Place, match: Match) -> bool:
        """Whether the slot now holds moves that this match lacks."""
        if self._slots.text(place.slot) == place.text:
            return False
        found = self._slots.read(place.slot, read_shelved)
        if not found:
            return self._slots.is_untouchable(place.slot)
        if not match.snapshot().continues(found[0]):
            return True
        if found[0].assisted and found[0].deal_id == match.deal_id:
            match.mark_assisted()
        return False

    def _make_room(self, kind: str) -> None:
        if len(self._slots.names(_PREFIX)) < SHELF_LIMIT:
            return
        oldest_first = [match for match in reversed(self.matches()) if match.kind == kind and not match.match_over]
        if len(oldest_first) >= SHELF_LIMIT:
            leaving = min(oldest_first, key=lambda match: match.begun)
            self.remove(leaving)
            if leaving.begun:
                self._notices.add(Notice.OLDEST_DROPPED)


def read_shelved(document: Document) -> tuple[Snapshot, int]:
    """A match, and when it was saved."""
    return read_match(document), field(document, "saved", int, range(2**52))


def _document(match: Match, saved: int) -> Document:
    return {"saved": saved, **write_match(match.snapshot())}
