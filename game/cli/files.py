"""Reading a command's FILE argument."""

import sys
from pathlib import Path

from game.cli import Failure
from game.rules.record import SIZE_LIMIT, Record, RecordError, read
from game.rules.record.text import plain


def read_bytes(path: str | Path, limit: int) -> bytes:
    """A file, or standard input for `-`. Stops one byte past the limit, which is enough to refuse it."""
    try:
        if str(path) == "-":
            return sys.stdin.buffer.read(limit + 1)
        with Path(path).open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise Failure(f"cannot read {name_of(path)}: {error.strerror or error}") from error


def read_record(path: str | Path) -> Record:
    try:
        return read(read_bytes(path, SIZE_LIMIT))
    except RecordError as error:
        raise Failure(f"{name_of(path)}: {error}") from error


def name_of(path: str | Path) -> str:
    return "standard input" if str(path) == "-" else plain(str(path))
