"""The storage's history, made safe: what it refuses is kept in memory, and offered again."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from game.ports import Storage, StorageError, keys_of

from .notices import Notices

_T = TypeVar("_T")


class Lines:
    """A history in memory."""

    def __init__(self) -> None:
        self.all: list[str] = []
        self._by_key: dict[str, list[str]] = {}

    def add(self, lines: Iterable[str]) -> None:
        for line in lines:
            keys = keys_of(line)
            if line not in self.about(keys[0]):
                self.all.append(line)
                for key in keys:
                    self._by_key.setdefault(key, list[str]()).append(line)

    def about(self, key: str) -> list[str]:
        return self._by_key.get(key, list[str]())


class Log:
    def __init__(self, storage: Storage, notices: Notices) -> None:
        self._storage, self._notices = storage, notices
        self.unsaved = Lines()
        self.faults = 0  # reads that have failed, and so may have hidden a line

    def add(self, lines: Iterable[str]) -> None:
        self.unsaved.add(lines)
        self.retry()

    def retry(self) -> None:
        try:
            if self.unsaved.all:
                self._storage.append_history(self.unsaved.all)
                self.unsaved = Lines()
        except StorageError as error:
            self._notices.refused(error)

    def size(self) -> int:
        """Without the unsaved lines."""
        return self._ask(self._storage.history_size, 0)

    def between(self, start: int, stop: int) -> Iterator[str]:
        while start < stop and (page := self._ask(lambda: self._storage.history_from(start), list[str]())):  # noqa: B023
            yield from page[: stop - start]
            start += len(page)

    def about(self, key: str) -> list[str]:
        return [*self._ask(lambda: self._storage.history_about(key), list[str]()), *self.unsaved.about(key)]

    def _ask(self, read: Callable[[], _T], otherwise: _T) -> _T:
        for _ in range(2):  # most faults have passed by the second try
            try:
                return read()
            except StorageError as error:
                refusal = error
        self._notices.refused(refusal)
        self.faults += 1
        return otherwise
