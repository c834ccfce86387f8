"""Saved data as files in the user's data folder."""

import errno
import json
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from game.ports import StorageError
from game.rules.record.text import decode
from game.store.slots import SLOT_LIMIT

_PAGE = 64 * 1024
_FULL = {errno.ENOSPC, errno.EFBIG, getattr(errno, "EDQUOT", errno.ENOSPC)}
_DAY = 24 * 60 * 60


def data_folder() -> Path:
    if chosen := os.environ.get("LESENKA_DATA"):
        return Path(chosen).expanduser()
    from platformdirs import user_data_path

    return user_data_path("lesenka", appauthor=False)


class DesktopStorage:
    """A slot is NAME.json. The history is history/*.jsonl, and each run of the game adds to a file of its own.

    So two windows never write into one file, and need no lock, which a killed game would leave behind.
    """

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or data_folder()
        self._history = self.folder / "history"
        self._own_name = _fresh_name()
        self._offsets: dict[Path, int] = {}
        self._to_read: list[Path] = []
        self._unreadable: set[Path] = set()
        self._swept = False

    def slots(self) -> list[str]:
        return [path.stem for path in _listing(self.folder, ".json")]

    def read(self, slot: str) -> str | None:
        with _as_storage_error(), suppress(FileNotFoundError), self._path(slot).open("rb") as file:
            return decode(file.read(SLOT_LIMIT + 1))
        return None

    def write(self, slot: str, text: str) -> None:
        with _as_storage_error():
            self.folder.mkdir(parents=True, exist_ok=True)
            self._sweep()
            write_whole(self._path(slot), text.encode())

    def remove(self, slot: str) -> None:
        with _as_storage_error():
            self._path(slot).unlink(missing_ok=True)

    def rename(self, slot: str, new_name: str) -> None:
        with _as_storage_error():
            _replace(self._path(slot), self._path(new_name))

    def append_history(self, lines: list[str]) -> None:
        name = self._own_name
        self._own_name = _fresh_name()  # a failed write may leave half a line, and nothing must follow that
        with _as_storage_error():
            self._history.mkdir(parents=True, exist_ok=True)
            with (self._history / name).open("ab") as file:
                file.write("".join(f"{line}\n" for line in lines).encode())
                file.flush()
                os.fsync(file.fileno())
        self._own_name = name

    def more_history(self) -> list[str] | None:
        if lines := self._next_lines():
            return lines
        self._to_read = _listing(self._history, ".jsonl")[::-1]
        return self._next_lines()

    def check(self) -> None:
        pass

    def _path(self, slot: str) -> Path:
        return self.folder / f"{slot}.json"

    def _next_lines(self) -> list[str]:
        while self._to_read:
            path = self._to_read[-1]
            try:
                page = self._next_page(path)
            except OSError:
                # One file that cannot be read must not hide the others, so it passes for one damaged line.
                page = b"" if path in self._unreadable else b"unreadable"
                self._unreadable.add(path)
            if not page:
                self._to_read.pop()
            elif lines := [line.decode("utf-8-sig", "replace") for line in page.splitlines() if line.strip()]:
                return lines
        return []

    def _next_page(self, path: Path) -> bytes:
        offset = self._offsets.get(path, 0)
        if path.stat().st_size <= offset:
            return b""
        with path.open("rb") as file:
            file.seek(offset)
            page = file.read(_PAGE) + file.readline(_PAGE)
        # A last line with no end is still being written or was cut off by a kill, unless an editor saved it so.
        last = page.rpartition(b"\n")[2].rpartition(b"\r")[2]
        if len(last) < _PAGE and not _is_json(last):
            page = page.removesuffix(last)
        self._offsets[path] = offset + len(page)
        return page

    def _sweep(self) -> None:
        """Remove what killed games left half written. A fresh file may be another window's write in progress."""
        if not self._swept:
            self._swept = True
            for path in _listing(self.folder, ".partial"):
                with suppress(OSError):
                    if path.stat().st_mtime < time.time() - _DAY:
                        path.unlink()


def write_whole(path: Path, data: bytes) -> None:
    """The file has its old contents or all of the new, whenever the program or the computer stops."""
    partial = path.with_name(f"{path.name}.{os.urandom(4).hex()}.partial")
    try:
        with partial.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        _replace(partial, path)
    except OSError:
        with suppress(OSError):
            partial.unlink()
        raise


def _replace(source: Path, target: Path) -> None:
    # Windows refuses for a moment while another window or a virus scanner has the file open.
    for _ in range(5 if os.name == "nt" else 0):
        with suppress(PermissionError):
            source.replace(target)
            return
        time.sleep(0.01)
    source.replace(target)


def _is_json(line: bytes) -> bool:
    try:
        json.loads(line)
    except (ValueError, RecursionError):
        return False
    return True


def _fresh_name() -> str:
    return f"{time.strftime('%Y-%m-%d')}-{os.urandom(4).hex()}.jsonl"


def _listing(folder: Path, suffix: str) -> list[Path]:
    with _as_storage_error(), suppress(FileNotFoundError):
        return sorted(path for path in folder.iterdir() if path.suffix == suffix)
    return []


@contextmanager
def _as_storage_error() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise StorageError(str(error), full=error.errno in _FULL) from error
