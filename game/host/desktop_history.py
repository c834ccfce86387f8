"""The history as an SQLite file. It takes in the lines of format 1 from history/*.jsonl, and leaves those be."""

import errno
import json
import os
import sqlite3
import weakref
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from game.ports import keys_of

from .desktop_files import names_in

_TABLES = """
    CREATE TABLE IF NOT EXISTS lines (line TEXT, game TEXT, deal TEXT);
    CREATE INDEX IF NOT EXISTS by_game ON lines (game);
    CREATE INDEX IF NOT EXISTS by_deal ON lines (deal);
    CREATE TABLE IF NOT EXISTS taken (file TEXT);
"""
_ADD = """INSERT INTO lines SELECT :line, :game, :deal
    WHERE NOT EXISTS (SELECT 1 FROM lines WHERE game = :game AND line = :line)"""
_UNREADABLE = "unreadable"  # passes for a damaged line, so that the player is told


class HistoryFile:
    """Its methods raise OSError."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._path = folder, folder / "history.sqlite3"
        self._db: sqlite3.Connection | None = None
        self._is_a_copy = False  # in memory, since there is no file yet or it cannot be written
        self._had_file = False
        self.may_be_behind = True  # an older release may have added to its files

    def append(self, lines: list[str]) -> None:
        with self._open(to_write=True) as db, db:
            _add(db, lines)

    def size(self) -> int:
        with self._open() as db:
            return int(db.execute("SELECT max(rowid) FROM lines").fetchone()[0] or 0)

    def page(self, start: int) -> list[str]:
        return self._lines("rowid > ? ORDER BY rowid LIMIT 100", start)

    def about(self, key: str) -> list[str]:
        return self._lines("game = ? OR deal = ? ORDER BY rowid", key, key)

    def _lines(self, where: str, *values: object) -> list[str]:
        with self._open() as db:
            return [line for (line,) in db.execute(f"SELECT line FROM lines WHERE {where}", values)]

    @contextmanager
    def _open(self, to_write: bool = False) -> Iterator[sqlite3.Connection]:
        try:
            is_stale = self._is_a_copy and (to_write or self.may_be_behind or self._had_file != self._path.exists())
            if not self._db or is_stale:
                self._db, self._had_file = self._connect(to_write), self._path.exists()
            elif self.may_be_behind:
                self._take_in(self._db)
            yield self._db
        except sqlite3.Error as error:
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            if code in {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB}:
                self._set_aside()
            raise OSError(errno.ENOSPC if code == sqlite3.SQLITE_FULL else errno.EIO, str(error)) from error

    def _connect(self, to_write: bool) -> sqlite3.Connection:
        if to_write or self._path.exists() or (self._folder / "history").exists():
            try:
                self._folder.mkdir(parents=True, exist_ok=True)
                return self._prepared(sqlite3.connect(self._path), is_a_copy=False)
            except (sqlite3.OperationalError, OSError):
                if to_write:
                    raise
        copy = sqlite3.connect(":memory:")
        if self._path.exists():
            with closing(sqlite3.connect(self._path)) as stored:
                stored.execute("SELECT 1 FROM sqlite_master")  # a lock raises here, where `backup` would wait for ever
                stored.backup(copy)
        return self._prepared(copy, is_a_copy=True)

    def _prepared(self, db: sqlite3.Connection, is_a_copy: bool) -> sqlite3.Connection:
        try:
            db.executescript(_TABLES)
            self._take_in(db)
        except BaseException:
            db.close()
            raise
        weakref.finalize(self, db.close)
        self._is_a_copy = is_a_copy
        return db

    def _take_in(self, db: sqlite3.Connection) -> None:
        """All or nothing. A file that has grown is read again."""
        taken = {file for (file,) in db.execute("SELECT file FROM taken")}
        with db:
            for name in names_in(self._folder / "history", ".jsonl"):
                path = self._folder / "history" / name
                try:
                    if (file := f"{name!a} {path.stat().st_size}") not in taken:
                        _add(db, _whole_lines(path.read_bytes()))
                        db.execute("INSERT INTO taken VALUES (?)", [file])
                except FileNotFoundError:  # an older release has just merged it into another
                    continue
                except OSError:
                    _add(db, [_UNREADABLE])
        self.may_be_behind = False

    def _set_aside(self) -> None:
        if self._db:
            self._db.close()
        self._db = None
        self._path.replace(self._folder / f"damaged-{os.urandom(6).hex()}-{self._path.name}")
        self.append([_UNREADABLE])


def _add(db: sqlite3.Connection, lines: Iterable[str]) -> None:
    db.executemany(_ADD, (dict(zip(("line", "game", "deal"), (it, *keys_of(it)), strict=True)) for it in lines))


def _whole_lines(data: bytes) -> list[str]:
    """A last line with no end is still being written or was cut off by a kill, unless an editor saved it so."""
    lines = data.splitlines(keepends=True)
    try:
        if lines and not lines[-1].endswith((b"\n", b"\r")):
            json.loads(lines[-1])
    except (ValueError, RecursionError):
        lines.pop()
    return [line.decode("utf-8-sig", "replace").strip() for line in lines if line.strip()]
