"""The storage's slots, made safe: each has a spare copy, nothing unreadable is overwritten, and nothing raises."""

from collections.abc import Callable
from typing import TypeVar

from game.play.match import new_id
from game.ports import Storage, StorageError

from .documents import Damaged, Document, Newer, dump, load
from .notices import Notice, Notices

SLOT_LIMIT = 1024 * 1024
_T = TypeVar("_T")


class Slots:
    def __init__(self, storage: Storage, notices: Notices) -> None:
        self._storage = storage
        self._notices = notices
        self._unsaved: dict[str, str | None] = {}  # what the storage would not take; None for a removal
        self._untouchable: set[str] = set()  # these hold something that we could neither read nor set aside

    def names(self, prefix: str) -> list[str]:
        try:
            stored = self._storage.slots()
        except StorageError as error:
            self._notices.refused(error)
            stored = []
        return sorted({name for name in (*stored, *self._unsaved) if name.startswith(prefix)})

    def text(self, name: str) -> str | None:
        """The slot as it is now, to see whether it has changed."""
        if name in self._unsaved:
            return self._unsaved[name]
        try:
            return self._storage.read(name)
        except StorageError as error:
            self._notices.refused(error)
            self._untouchable.add(name)
            return None

    def read(self, name: str, parse: Callable[[Document], _T]) -> _T | None:
        text = self.text(name)
        if text is None:
            return None
        try:
            return parse(_load(text))
        except Newer:
            self._notices.add(Notice.NEWER)
            self._untouchable.add(name)
            return None
        except Damaged:
            return self._recover(name, parse)

    def write(self, name: str, document: Document) -> str:
        """Returns the text that the slot now holds."""
        self._put(name, text := dump(document))
        return text

    def remove(self, name: str) -> None:
        self._put(name, None)

    def catch_up(self) -> None:
        """Try again with what the storage would not take."""
        for name, text in list(self._unsaved.items()):
            self._put(name, text)

    def is_untouchable(self, name: str) -> bool:
        return name in self._untouchable

    def is_saved(self, name: str) -> bool:
        return name not in self._unsaved

    def _put(self, name: str, text: str | None) -> None:
        self._unsaved[name] = text
        if name in self._untouchable:
            return
        try:
            # In this order a stop between the two never leaves a spare copy without its slot.
            if text is None:
                self._storage.remove(_spare(name))
                self._storage.remove(name)
            else:
                self._storage.write(name, text)
            del self._unsaved[name]
            if text is not None:
                self._storage.write(_spare(name), text)
        except StorageError as error:
            self._notices.refused(error)

    def _recover(self, name: str, parse: Callable[[Document], _T]) -> _T | None:
        self._set_aside(name, name)
        spare = self.text(_spare(name))
        try:
            found = parse(_load(spare or ""))
        except (Damaged, Newer):
            if spare is not None:
                self._set_aside(_spare(name), name)
            self._notices.add(Notice.DAMAGED)
            return None
        self._notices.add(Notice.RESTORED)
        self._put(name, spare)
        return found

    def _set_aside(self, slot: str, name: str) -> None:
        try:
            self._storage.rename(slot, f"damaged-{new_id()}-{slot}")
        except StorageError as error:
            self._notices.refused(error)
            self._untouchable.add(name)


def _spare(name: str) -> str:
    return f"spare-{name}"


def _load(text: str) -> Document:
    if len(text) > SLOT_LIMIT:
        raise Damaged("size")
    return load(text)
