"""The history as a folder of files. There is no lock, which a killed game would leave behind.

Each run appends to a file of its own, and a reader that finds many small files merges them. It renames a file before
it reads it, and a writer looks for its file's name after it has written. So a line is in the merged file or is written
again, and the small files go only once the merged one is on the disk.
"""

import json
import os
import time
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from pathlib import Path

from .desktop_files import names_in, write_whole

MANY_FILES = 64  # from which the small ones are merged
_PAGE = 64 * 1024  # bytes read at a time; a file is small if it is less
_BATCH = 50  # files merged at a time
_PATIENCE = 0.004  # seconds that one call waits for a merge
_LOOKS = 200  # files looked at in one call


class HistoryFolder:
    """Its methods raise OSError."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._own: Path | None = None
        self._offsets: dict[str, int] = {}
        self._to_read: list[str] = []  # in this pass over the folder, the next one last
        self._may_lack = True  # until a whole pass has found nothing new
        self._may_merge = False
        self._merging: Future[bytes] | None = None
        self._unreadable: set[str] = set()

    @property
    def is_merging(self) -> bool:
        return self._merging is not None

    def append(self, lines: list[str]) -> None:
        data = "".join(f"{line}\n" for line in lines).encode()
        path, self._own = self._own, None  # a failed write may leave half a line, and nothing must follow that
        self._folder.mkdir(parents=True, exist_ok=True)
        if path:
            with suppress(FileNotFoundError):
                _append(path, data, "r+b")
        while not (path and path.exists()):
            _append(path := self._folder / _fresh_name(time.strftime("%Y-%m-%d")), data, "xb")
        self._own = path

    def more(self) -> list[str]:
        if self._merging:
            return _lines(self._merged(self._merging))
        for _ in range(_LOOKS):
            if not self._to_read:
                if not self._may_lack:
                    self._may_lack = True
                    return []
                self._to_read, self._may_lack = names_in(self._folder, ".jsonl")[::-1], False
                self._may_merge = len(self._to_read) >= MANY_FILES
            elif self._start_merging():
                return [""]
            elif page := self._next_page():
                self._may_lack = True
                return _lines(page)
        return [""]

    def _next_page(self) -> bytes:
        name, page = self._to_read[-1], b""
        try:
            page = self._read(name)
        except FileNotFoundError:  # merged by another window, into a file that the next pass finds
            self._may_lack |= name not in self._unreadable
            self._unreadable.add(name)
        except OSError:
            # One file that cannot be read must not hide the others, so it passes for one damaged line.
            page = b"" if name in self._unreadable else b"unreadable"
            self._unreadable.add(name)
        if not page:
            self._to_read.pop()
        return page

    def _read(self, name: str) -> bytes:
        path, offset = self._folder / name, self._offsets.get(name, 0)
        if path.stat().st_size <= offset:
            return b""
        with path.open("rb") as file:
            file.seek(offset)
            page = _whole_lines(file.read(_PAGE) + file.readline(_PAGE))
        self._offsets[name] = offset + len(page)
        return page

    def _start_merging(self) -> bool:
        """The next few files, if they are small and unread. A thread does it, since a disk may take long to sync."""
        names: list[str] = []
        while self._may_merge and self._to_read and len(names) < _BATCH and self._is_small(self._to_read[-1]):
            names.append(self._to_read.pop())
        if len(names) < 2:
            self._to_read += names
            return False
        worker = ThreadPoolExecutor(1)
        self._merging, self._may_lack = worker.submit(self._merge, names), True
        worker.shutdown(wait=False)
        return True

    def _merged(self, merging: Future[bytes]) -> bytes:
        """What the merged files held, once that is done."""
        if not wait([merging], _PATIENCE).done:
            return b""
        self._merging = None
        try:
            return merging.result()
        except OSError:
            self._may_merge = False  # whatever is left, under either name, is read as it is
            self._to_read = names_in(self._folder, ".jsonl")[::-1]
            return b""

    def _is_small(self, name: str) -> bool:
        with suppress(OSError):
            path = self._folder / name
            return name not in self._offsets and path.is_file() and path.stat().st_size < _PAGE
        return False

    def _merge(self, names: list[str]) -> bytes:
        taken: dict[Path, bytes] = {}
        for name in names:
            try:
                path = (self._folder / name).rename(self._folder / _fresh_name(name[:10]))
                data = path.read_bytes()
            except FileNotFoundError:  # another window is merging too
                continue
            if _whole_lines(data) == data:
                taken[path] = data + b"\n" * (not data.endswith(b"\n"))
            else:  # a line that a kill cut off would be damage in the middle of another file
                self._offsets[path.name] = 0
        merged, data = _fresh_name(names[0][:10]), b"".join(taken.values())
        if taken:
            write_whole(self._folder / merged, data)
            _sync(self._folder)
            self._offsets[merged] = len(data)
        for path in taken:
            with suppress(OSError):
                path.unlink()
        return data


def _lines(page: bytes) -> list[str]:
    return [line.decode("utf-8-sig", "replace") for line in page.splitlines() if line.strip()] or [""]


def _append(path: Path, data: bytes, mode: str) -> None:
    with path.open(mode) as file:
        file.seek(0, os.SEEK_END)
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def _sync(folder: Path) -> None:
    """Or a power cut could keep the removals that follow, and lose the new name."""
    if os.name == "posix":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def _whole_lines(page: bytes) -> bytes:
    """A last line with no end is still being written or was cut off by a kill, unless an editor saved it so."""
    last = page.rpartition(b"\n")[2].rpartition(b"\r")[2]
    return page.removesuffix(last) if len(last) < _PAGE and not _is_json(last) else page


def _is_json(line: bytes) -> bool:
    try:
        json.loads(line)
    except (ValueError, RecursionError):
        return False
    return True


def _fresh_name(day: str) -> str:
    return f"{day}-{os.urandom(4).hex()}.jsonl"
