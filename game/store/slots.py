"""The storage's slots, made safe: each has a spare copy, and nothing unreadable is overwritten."""

import os
from collections.abc import Callable
from contextlib import suppress
from typing import Generic, NamedTuple, TypeVar

from game.ports import Storage, StorageError

from .documents import Damaged, Document, Newer, dump, load
from .notices import Notice, Notices

SLOT_LIMIT = 16 * 1024 * 1024  # more than a browser's whole localStorage, so that nothing we write can pass it
_T = TypeVar("_T")


class Closed(Exception):
    """We cannot tell what a slot holds, or the storage has refused. The player has been told."""


class Slots:
    def __init__(self, storage: Storage, notices: Notices) -> None:
        self._storage = storage
        self._notices = notices
        self._restored: dict[str, str] = {}  # good copies that the storage would not take back

    def names(self, prefix: str = "") -> list[str]:
        """Raises Closed."""
        return sorted({name for name in (*self._ask(self._storage.slots), *self._restored) if name.startswith(prefix)})

    def text(self, name: str) -> str | None:
        """The slot as it is now. Raises Closed."""
        text = self._ask(lambda: self._storage.read(name))
        return self._restored.get(name) if text is None else text

    def parse(self, name: str, text: str | None, read: Callable[[Document], _T]) -> _T | None:
        """The slot's `text`, or its spare copy if that is damaged. Raises Closed."""
        try:
            return None if text is None else read(_load(text))
        except Newer as error:
            self._notices.add(Notice.NEWER)
            raise Closed from error
        except Damaged:
            return self._recover(name, read)

    def write(self, name: str, text: str) -> bool:
        """Returns whether it reached the storage."""
        is_written = False
        with suppress(Closed):
            self._ask(lambda: self._storage.write(name, text))
            self._restored.pop(name, None)
            is_written = True
            self._ask(lambda: self._storage.write(_spare(name), text))
        return is_written

    def remove(self, name: str) -> None:
        """Raises Closed."""
        # In this order a stop between the two never leaves a spare copy without its slot.
        self._ask(lambda: self._storage.remove(_spare(name)))
        self._ask(lambda: self._storage.remove(name))
        self._restored.pop(name, None)

    def _ask(self, action: Callable[[], _T]) -> _T:
        try:
            return action()
        except StorageError as error:
            self._notices.refused(error)
            raise Closed from error

    def _recover(self, name: str, read: Callable[[Document], _T]) -> _T | None:
        spare = self.text(_spare(name))
        try:
            found = read(_load(spare or ""))
        except (Damaged, Newer):
            self._notices.add(Notice.DAMAGED)
            if spare is not None:
                self._set_aside(_spare(name))
            self._set_aside(name)
            return None
        self._notices.add(Notice.RESTORED)
        self._set_aside(name)
        if spare and not self.write(name, spare):
            self._restored[name] = spare
        return found

    def _set_aside(self, slot: str) -> None:
        self._ask(lambda: self._storage.rename(slot, f"damaged-{os.urandom(6).hex()}-{slot}"))


class Book(NamedTuple, Generic[_T]):
    """A value with a slot of its own."""

    slot: str
    empty: _T
    read: Callable[[Document], _T]  # raises Damaged
    write: Callable[[_T], Document]


class SharedSlot(Generic[_T]):
    """A book that every window changes. A change is a function, so a late one applies to what the slot holds then."""

    def __init__(self, slots: Slots, book: Book[_T]) -> None:
        self._slots, self._book = slots, book
        self._text: str | None = None
        self._stored = self._value = book.empty  # without and with the unsaved changes
        self._unsaved: list[Callable[[_T], _T]] = []
        self._is_current = False  # whether the last look at the slot succeeded

    @property
    def is_saved(self) -> bool:
        return not self._unsaved

    def get(self) -> _T:
        try:
            if (text := self._slots.text(self._book.slot)) != self._text:
                found = self._slots.parse(self._book.slot, text, self._book.read)
                self._text, self._stored = text, self._book.empty if found is None else found
                self._value = self._stored
                for change in self._unsaved:
                    self._value = change(self._value)
            self._is_current = True
        except Closed:
            self._is_current = False
        return self._value

    def change(self, change: Callable[[_T], _T]) -> None:
        self._value = change(self.get())
        self._unsaved.append(change)
        self._save()

    def retry(self) -> None:
        if self._unsaved:
            self.get()
            self._save()

    def _save(self) -> None:
        if not self._is_current:
            return
        if self._value != self._stored:
            text = dump(self._book.write(self._value))
            if not self._slots.write(self._book.slot, text):
                return
            self._text, self._stored = text, self._value
        self._unsaved = []


def _spare(name: str) -> str:
    return f"spare-{name}"


def _load(text: str) -> Document:
    if len(text) > SLOT_LIMIT:
        raise Damaged("size")
    return load(text)
