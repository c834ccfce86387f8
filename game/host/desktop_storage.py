"""Saved data as files in the user's data folder."""

import errno
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from game.ports import StorageError
from game.rules.record.text import decode
from game.store.slots import SLOT_LIMIT

from .desktop_files import names_in, patiently, write_whole
from .desktop_history import HistoryFile

_FULL = {errno.ENOSPC, errno.EFBIG, getattr(errno, "EDQUOT", errno.ENOSPC)}
_DAY = 24 * 60 * 60


def data_folder() -> Path:
    if chosen := os.environ.get("LESENKA_DATA"):
        return Path(chosen).expanduser()
    from platformdirs import user_data_path

    return user_data_path("lesenka", appauthor=False)


class DesktopStorage:
    """A slot is NAME.json, and the history is history.sqlite3."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or data_folder()
        self._history = HistoryFile(self.folder)
        self._note = ""
        self._swept = False
        self._known, self._has_news = self._stamp(), False

    def slots(self) -> list[str]:
        with _as_storage_error():
            return [name.removesuffix(".json") for name in names_in(self.folder, ".json")]

    def read(self, slot: str) -> str | None:
        with _as_storage_error(), suppress(FileNotFoundError), patiently(lambda: self._path(slot).open("rb")) as file:
            return decode(file.read(SLOT_LIMIT + 1))
        return None

    def write(self, slot: str, text: str) -> None:
        with self._writing():
            self.folder.mkdir(parents=True, exist_ok=True)
            self._sweep()
            write_whole(self._path(slot), text.encode())

    def remove(self, slot: str) -> None:
        with self._writing():
            patiently(lambda: self._path(slot).unlink(missing_ok=True))

    def rename(self, slot: str, new_name: str) -> None:
        with self._writing():
            patiently(lambda: self._path(slot).replace(self._path(new_name)))

    def note(self, text: str | None = None) -> str:
        self._note = self._note if text is None else text
        return self._note

    def append_history(self, lines: list[str]) -> None:
        with self._writing():
            self._history.append(lines)

    def history_size(self) -> int:
        with _as_storage_error():
            return self._history.size()

    def history_from(self, start: int) -> list[str]:
        with _as_storage_error():
            return self._history.page(start)

    def history_about(self, key: str) -> list[str]:
        with _as_storage_error():
            return self._history.about(key)

    def check(self) -> None:
        pass

    def has_news(self) -> bool:
        known, self._known = self._known, self._stamp()
        has_news, self._has_news = self._has_news or known != self._known, False
        self._history.may_be_behind |= has_news
        return has_news

    def _stamp(self) -> int:
        """A folder's time changes with each file that comes, goes or is replaced, as SQLite's journal does."""
        with suppress(OSError):
            return self.folder.stat().st_mtime_ns
        return 0

    @contextmanager
    def _writing(self) -> Iterator[None]:
        """Our own writes are no news."""
        self._has_news = self.has_news()
        try:
            with _as_storage_error():
                yield
        finally:
            self._known = self._stamp()

    def _path(self, slot: str) -> Path:
        return self.folder / f"{slot}.json"

    def _sweep(self) -> None:
        """Remove what killed games left half written. A fresh file may be another window's write in progress."""
        if not self._swept:
            self._swept = True
            for name in names_in(self.folder, ".partial"):
                with suppress(OSError):
                    if (self.folder / name).stat().st_mtime < time.time() - _DAY:
                        (self.folder / name).unlink()


@contextmanager
def _as_storage_error() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise StorageError(str(error), full=error.errno in _FULL) from error
