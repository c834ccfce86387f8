"""The unfinished matches. Each has a slot of its own, so two windows with two matches never meet."""

from contextlib import suppress
from typing import NamedTuple
from weakref import WeakKeyDictionary

from game.play import clock
from game.play.identity import covers
from game.play.match import Match, Snapshot, new_id

from .documents import Newer, dump
from .notices import Notice, Notices
from .saves import SAVE_TIMES, read_shelved, write_shelved
from .slots import Closed, Slots

SHELF_LIMIT = 10  # of each kind, so that links and daily deals never push out the player's own game
MATCH_LIMIT = 1000  # in all: only imports take a kind past its limit
_PREFIX = "match-"


class _Place(NamedTuple):
    slot: str
    saved: int  # when, in milliseconds
    snapshot: Snapshot  # the match at that time
    text: str | None = None  # the slot as we last read or wrote it


class Shelf:
    def __init__(self, slots: Slots, notices: Notices) -> None:
        self._slots = slots
        self._notices = notices
        self._matches: dict[str, Match] = {}
        # A screen may still hold a match whose slot another window has taken over, so places go by the match.
        self._places: WeakKeyDictionary[Match, _Place] = WeakKeyDictionary()
        self._unsaved: dict[Match, int] = {}  # what the storage would not take, and since when
        self._leaving: dict[str, _Place] = {}  # and what it would not remove
        self._latest = 0

    @property
    def is_saved(self) -> bool:
        return not (self._unsaved or self._leaving)

    def matches(self) -> list[Match]:
        """As the storage has them now, newest first. A match that has not changed there stays the same object."""
        names = list(self._matches)
        with suppress(Closed):
            names = self._slots.names(_PREFIX)
        held = {self._places[match].slot for match in self._unsaved}.union(self._leaving)
        found = {slot: self._load(slot) for slot in names if slot not in held}
        self._matches = {slot: match for slot, match in found.items() if match}
        return sorted([*self._matches.values(), *self._unsaved], key=self.saved, reverse=True)

    def saved(self, match: Match) -> int:
        return self._unsaved[match] if match in self._unsaved else self._places[match].saved

    def knows(self, match: Match) -> bool:
        return match in self._places

    def now(self) -> int:
        """Later than every save that we know of, whatever the clock says."""
        self._latest = min(max(self._latest + 1, clock.milliseconds()), SAVE_TIMES[-1])
        return self._latest

    def put(self, match: Match, saved: int | None = None, instead_of: Match | None = None) -> bool:
        """Returns whether the match reached the storage. An import says when it was `saved`, and what it replaces."""
        saved = self.now() if saved is None else saved
        self._latest = max(self._latest, saved)
        if instead_of:
            self._unsaved.pop(instead_of, None)
            self._places[match] = self._places[instead_of]
        self._places.setdefault(match, _Place(_PREFIX + new_id(), saved, match.snapshot()))
        self._unsaved[match] = saved
        return self._write(match)

    def remove(self, match: Match) -> None:
        """Unless another window has played on in it."""
        if place := self._places.get(match):
            self._unsaved.pop(match, None)
            self._matches.pop(place.slot, None)
            self._leaving[place.slot] = place._replace(snapshot=match.snapshot())
            self._erase(place.slot)

    def current(self, match: Match) -> Match | None:
        """What the match's slot holds now: itself, another window's or an import's version of it, or nothing."""
        place = self._places.get(match)
        if not place or place.slot in self._leaving:
            return None
        if match in self._unsaved:
            return match
        if waiting := next((it for it in self._unsaved if self._places[it].slot == place.slot), None):
            return waiting
        try:
            return match if self._slots.text(place.slot) == place.text and place.text else self._load(place.slot)
        except Closed:
            return match

    def crowded_out(self, kind: str) -> Match | None:
        """The match that must go before a new one of this kind comes: the oldest, an unplayed one first."""
        with suppress(Closed):
            if len(self._slots.names(_PREFIX)) + len(self._unsaved) < SHELF_LIMIT:
                return None
        everything = [match for match in reversed(self.matches()) if not match.match_over]
        alike = [match for match in everything if match.kind == kind]
        if len(everything) >= MATCH_LIMIT:
            alike = alike or everything
        elif len(alike) != SHELF_LIMIT:
            # Past the limit, an import has added to them, and that must not cost the player a game.
            alike = [match for match in alike if not match.begun and len(alike) > SHELF_LIMIT]
        return min(alike, key=lambda match: match.begun, default=None)

    def catch_up(self) -> None:
        for match in list(self._unsaved):
            self._write(match)
        for slot in list(self._leaving):
            self._erase(slot)

    def _write(self, match: Match) -> bool:
        place = self._places[match]
        try:
            theirs = self._changed(place)
        except Closed as error:
            if not isinstance(error.__cause__, Newer):
                return False
            theirs, place = None, _Place(_PREFIX + new_id(), place.saved, place.snapshot)
        if theirs and theirs.assisted and theirs.deal_id == match.deal_id:
            match.mark_assisted()
        ours, saved = match.snapshot(), self._unsaved[match]
        if theirs and _is_ahead(theirs, ours) and ours.continues(place.snapshot):
            del self._unsaved[match]  # the other window has made the same moves, and more
            self._places[match] = place._replace(snapshot=ours)
            return True
        if theirs and not (covers(ours, theirs) or covers(place.snapshot, theirs)):
            self._notices.add(Notice.CHANGED_ELSEWHERE)
            self._matches.pop(place.slot, None)
            self._places[match] = place = _Place(_PREFIX + new_id(), saved, ours)
        text = dump(write_shelved(ours, saved))
        if not self._slots.write(place.slot, text):
            return False
        del self._unsaved[match]
        self._leaving.pop(place.slot, None)
        self._matches[place.slot], self._places[match] = match, _Place(place.slot, saved, ours, text)
        return True

    def _erase(self, slot: str) -> None:
        place = self._leaving[slot]
        with suppress(Closed):
            theirs = self._changed(place)
            if not theirs or covers(place.snapshot, theirs):
                self._slots.remove(slot)
            del self._leaving[slot]

    def _changed(self, place: _Place) -> Snapshot | None:
        """What somebody else has put into the slot. Raises Closed."""
        text = self._slots.text(place.slot)
        found = None if text == place.text else self._slots.parse(place.slot, text, read_shelved)
        return found[0] if found else None

    def _load(self, slot: str) -> Match | None:
        known = self._matches.get(slot)
        try:
            text = self._slots.text(slot)
            if known and self._places[known].text == text:
                return known
            found = self._slots.parse(slot, text, read_shelved)
        except Closed:
            return known
        if not found:
            return None
        snapshot, saved = found
        self._matches[slot] = match = Match.resume(snapshot)
        self._places[match] = _Place(slot, saved, snapshot, text)
        self._latest = max(self._latest, saved)
        return match


def _is_ahead(theirs: Snapshot, ours: Snapshot) -> bool:
    return theirs.earlier == ours.earlier and theirs.continues(ours) and theirs.deal != ours.deal
