"""The saved matches. Each copy in play has a slot that no other window writes, so no write can undo another's."""

from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from game.store.documents import dump
from game.store.slots import Closed, Slots

from .. import clock
from ..match import new_id
from ..snapshot import Snapshot
from .forms import SAVE_TIMES, read_shelved, write_shelved


class Shelved(NamedTuple):
    game: Snapshot
    saved: int  # when, in milliseconds
    slot: str


class Shelf:
    def __init__(self, slots: Slots) -> None:
        self._slots = slots
        self._known: dict[str, tuple[str | None, Shelved]] = {}  # each slot's text, and what that holds
        self._unsaved: dict[str, Shelved] = {}  # what the storage would not take
        self._leaving: set[Shelved] = set()  # and what it would not remove
        self._latest = 0

    @property
    def is_saved(self) -> bool:
        return not (self._unsaved or self._leaving)

    def now(self) -> int:
        """Later than every save that we know of, whatever the clock says."""
        self._latest = min(max(self._latest + 1, clock.milliseconds()), SAVE_TIMES[-1])
        return self._latest

    def copies(self, match_id: str = "") -> list[Shelved]:
        """Of one match or of all, as the storage has them now. Newest first."""
        prefix, names = f"game-{match_id}", list(self._known)
        with suppress(Closed):
            names = self._slots.names(prefix)
        found = {slot: self._load(slot) for slot in names if slot.startswith(prefix)} | self._unsaved
        kept = (it for slot, it in found.items() if it and slot.startswith(prefix) and it not in self._leaving)
        return sorted(kept, key=lambda it: (it.saved, it.slot), reverse=True)

    def put(self, game: Snapshot, saved: int, slot: str = "", instead_of: Iterable[Shelved] = ()) -> Shelved:
        copy = Shelved(game, saved, slot or f"game-{game.id}-{new_id()}")
        self._unsaved[copy.slot] = copy
        self.remove(it for it in instead_of if it.slot != copy.slot)
        return copy

    def remove(self, copies: Iterable[Shelved]) -> None:
        for copy in copies:
            self._unsaved.pop(copy.slot, None)
            self._leaving |= {self._known[copy.slot][1]} if copy.slot in self._known else set()
        self.retry()

    def retry(self) -> None:
        for slot, copy in list(self._unsaved.items()):
            if self._slots.write(slot, text := dump(write_shelved(copy.game, copy.saved))):
                self._known[slot] = text, self._unsaved.pop(slot)
        waiting = {copy.game.key for copy in self._unsaved.values()}  # an older copy stays until its heir is safe
        for copy in [it for it in self._leaving if it.game.key not in waiting]:
            with suppress(Closed):
                if self._read(copy.slot) == copy:  # or else its window has played on
                    self._slots.remove(copy.slot)
                    del self._known[copy.slot]
                self._leaving.remove(copy)

    def _load(self, slot: str) -> Shelved | None:
        with suppress(Closed):
            return self._read(slot)
        return self._known[slot][1] if slot in self._known else None

    def _read(self, slot: str) -> Shelved | None:
        text = self._slots.text(slot)
        if slot not in self._known or self._known[slot][0] != text:
            self._known.pop(slot, None)
            if not (found := self._slots.parse(slot, text, read_shelved)):
                return None
            self._known[slot] = text, Shelved(*found, slot)
            self._latest = max(self._latest, found[1])
        return self._known[slot][1]
