"""A command's files: reading its FILE argument, and telling of trouble with the saved data."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

from game.cli import Failure
from game.rules.record import SIZE_LIMIT, Record, RecordError, read
from game.rules.record.text import plain
from game.store.notices import Notice

if TYPE_CHECKING:
    from game.play.profile import Profile

_WARNINGS: dict[str, str] = {
    Notice.RESTORED: "a damaged save in {folder} was set aside, and its last good copy is in use",
    Notice.DAMAGED: "something in {folder} is damaged; it is kept there, but left out",
    Notice.NEWER: "something in {folder} was saved by a newer Lesenka; it is untouched, and left out",
}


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
    """A command that tells of a deal shows its cards, so they count as seen."""
    from game.host.desktop_storage import DesktopStorage
    from game.play.profile import Profile

    record = parse_record(read_bytes(path, SIZE_LIMIT), path)
    Profile(DesktopStorage()).note_seen(record)
    return record


def parse_record(data: bytes, path: str | Path) -> Record:
    try:
        return read(data)
    except RecordError as error:
        raise Failure(f"{name_of(path)}: {error}") from error


def name_of(path: str | Path) -> str:
    return "standard input" if str(path) == "-" else plain(str(path))


def check_storage(profile: "Profile", folder: Path, consequence: str) -> None:
    """Warns of saved data that could not be used, and fails if the folder refused."""
    notices = profile.take_notices()
    for notice in notices:
        if notice in _WARNINGS:
            print(f"lesenka: {_WARNINGS[notice].format(folder=name_of(folder))}", file=sys.stderr)
    if Notice.FULL in notices:
        raise Failure(f"the disk with {name_of(folder)} is full; {consequence}")
    if Notice.DENIED in notices:
        raise Failure(f"cannot read or write in {name_of(folder)}; {consequence}")
