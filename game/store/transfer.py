"""The export file: all that a player owns, as one JSON document."""

import json
import re
from collections.abc import Callable, Generator, Iterable, Mapping
from typing import Any, NamedTuple

from game.play.match import Match, Snapshot
from game.play.settings import Settings
from game.rules.record import SIZE_LIMIT
from game.rules.record.text import decode

from .books import Book
from .documents import FORMAT, Damaged, Document, Newer, checked, versioned
from .friends import FRIENDS
from .history import HistoryEntry, read_entry, write_entry
from .ladder import LADDER
from .progress import Progress, read_progress, write_progress
from .saves import read_settings, read_shelved, write_settings
from .scanner import Scanner, Unreadable
from .seen import Looks, read_looks
from .shelf import MATCH_LIMIT

FILE_LIMIT = 1024 * 1024 * 1024  # over two million deals with their reviews
EXPORT_LIMIT = 64 * 1024 * 1024  # for a file that does not start as we write it, and may need putting right
FILE_NAME = "lesenka-export.json"
BOOKS: tuple[Book[Any], ...] = (LADDER, FRIENDS)
_START = b'{"game": "Lesenka"'
_PART_LIMIT = 30
_SLICE = 100  # entries read at a time

# What editors and chats do to text. We write none of these characters, so they can be put right.
_RETYPED = (('"', "[“”„«»]"), (" ", "[\u00a0\u2000-\u200a\u202f\u3000]"), ("", "[\u00ad\u200b-\u200f\u2060\ufeff]"))


class TransferError(ValueError):
    """Why an export or an import did not happen, in parts that game.text can translate."""

    def __init__(self, template: str, **details: object) -> None:
        self.template = template
        self.details = details
        super().__init__(template.format_map(details))


class Contents(NamedTuple):
    settings: Settings
    progress: Progress
    matches: list[tuple[Snapshot, int]]  # each with the time it was saved
    history: list[HistoryEntry]
    results: list[tuple[Snapshot, int]]  # finished matches
    seen: Looks
    books: list[tuple[Book[Any], Any]]  # those that the file has, each with its contents


class ImportReport(NamedTuple):
    deals: int  # past deals that are new here
    known_deals: int  # and those that were here already
    matches: int  # unfinished matches that are new here, or further on than they were
    puzzles: int
    settings: str  # "taken", "same", or "kept" because the player has chosen others here
    saved: bool  # False if the storage refused, so that the import lasts only until the game closes


def write_export(
    settings: Settings,
    progress: Progress,
    matches: Iterable[Document],
    history: Iterable[HistoryEntry],
    results: Iterable[Document] = (),
    seen: Looks | None = None,
    books: Mapping[str, Document] | None = None,
) -> bytes:
    """ASCII, with a line for each match and each deal."""

    def listed(documents: Iterable[Document]) -> str:
        return "[" + ",".join(f"\n{json.dumps(document)}" for document in documents) + "\n]"

    kept = "".join(f'"{name}": {json.dumps(document)},\n' for name, document in (books or {}).items())
    return (
        f'{{"game": "Lesenka", "format": {FORMAT},\n'
        f'"settings": {json.dumps(write_settings(settings))},\n'
        f'"progress": {json.dumps(write_progress(progress))},\n'
        f'"seen": {json.dumps(seen or {})},\n{kept}'
        f'"matches": {listed(matches)},\n'
        f'"results": {listed(results)},\n'
        f'"history": {listed(map(write_entry, history))}}}\n'
    ).encode()


def size_limit(start: bytes) -> int:
    """Of a file that starts with these bytes."""
    return FILE_LIMIT if start.startswith(_START) else EXPORT_LIMIT


def read_export(data: bytes) -> Generator[None, None, Contents]:
    """The whole file, checked a slice at a time, or a TransferError at its first fault."""
    if len(data) > FILE_LIMIT:
        raise TransferError("An export is at most 1 GiB, and this file is larger.")
    if len(data) > size_limit(data):
        raise TransferError("An export that was edited is at most 64 MiB, and this file is larger.")
    # Past a title, if there is one. The start alone shows whether the rest is worth decoding.
    opening = r'\{[\s\u200b\ufeff]*["“„«]'
    if not re.search(opening, decode(data[:SIZE_LIMIT])):
        raise _not_an_export()
    text = decode(data)
    if "Lesenka" not in text:
        raise _not_an_export()
    while start := re.search(opening, text):
        try:
            return (yield from _read(Scanner(text, start.start())))
        except Newer as error:
            raise TransferError("This export comes from a newer Lesenka. Update the game to import it.") from error
        except Damaged as error:
            if not re.search(r'"game"\s*:\s*"Lesenka"', text):
                raise _not_an_export() from error
            place = str(error)
            raise TransferError("This export is damaged at “{place}”. Nothing was imported.", place=place) from error
        except Unreadable as error:
            # Only now, because a name may hold such characters once an editor has unescaped it.
            if (mended := _put_right(text)) == text:
                raise TransferError("This export is cut short or damaged at line {line}.", line=error.line) from error
            text = mended
        except (ValueError, RecursionError) as error:
            raise error if isinstance(error, TransferError) else _not_an_export() from None
    raise _not_an_export()


def _read(scanner: Scanner) -> Generator[None, None, Contents]:
    lists: dict[str, Callable[[Document], Any]] = {"matches": read_shelved, "results": _ended, "history": read_entry}
    found: Document = {}
    for count, name in enumerate(scanner.names()):
        if count > _PART_LIMIT:
            raise _not_an_export()
        if name not in lists:
            value = scanner.value()
            if name in {"game", "format", "settings", "progress", "seen", *(book.name for book in BOOKS)}:
                found[name] = value
            if name == "format":
                versioned(found)
            continue
        found[name] = []
        for at, document in enumerate(scanner.items(name), 1):
            if name != "history" and at > MATCH_LIMIT:
                raise TransferError("The game keeps at most {limit} unfinished games.", limit=MATCH_LIMIT)
            found[name].append(_part(f"{name} {at}", document, lists[name]))
            if name != "history" or at % _SLICE == 0:
                yield
    if found.get("game") != "Lesenka":
        raise _not_an_export()
    if scanner.is_followed_by('"Lesenka"'):
        raise TransferError("This file holds more than one export. Import them one at a time.")
    versioned(found)
    return Contents(
        _part("settings", found.get("settings"), read_settings),
        _part("progress", found.get("progress"), read_progress),
        checked(found.get("matches"), list, "matches"),
        checked(found.get("history"), list, "history"),
        found.get("results", []),
        read_looks({"seen": {}} | found),
        [(book, _part(book.name, found[book.name], book.read)) for book in BOOKS if book.name in found],
    )


def _ended(document: Document) -> tuple[Snapshot, int]:
    snapshot, saved = read_shelved(document)
    if not Match.resume(snapshot).match_over:
        raise Damaged("deal")
    return snapshot, saved


def _part(place: str, document: object, parse: Callable[[Document], Any]) -> Any:
    try:
        return parse(checked(document, dict, "{}"))
    except Damaged as error:
        raise Damaged(f"{place}: {error}") from error


def _put_right(text: str) -> str:
    for ours, theirs in () if text.isascii() else _RETYPED:
        text = re.sub(theirs, ours, text)
    return text


def _not_an_export() -> TransferError:
    return TransferError("This file is not an export from Lesenka.")
