"""The export file: all that a player owns, as one JSON document."""

import json
import re
from collections.abc import Callable
from typing import NamedTuple, TypeVar

from game.play.match import Snapshot
from game.play.settings import Settings
from game.rules.record.text import decode

from .documents import FORMAT, Damaged, Document, Newer, checked, field, versioned
from .history import HistoryEntry, read_entry, write_entry
from .progress import Progress, read_progress, write_progress
from .saves import read_settings, write_settings
from .shelf import read_shelved

EXPORT_LIMIT = 64 * 1024 * 1024  # about 170,000 deals with their reviews
MATCH_LIMIT = 200
FILE_NAME = "lesenka-export.json"
_T = TypeVar("_T")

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


class ImportReport(NamedTuple):
    deals: int  # past deals that are new here
    known_deals: int  # and those that were here already
    matches: int  # unfinished matches that are new here, or further on than they were
    puzzles: int
    settings: str  # "taken", "same", or "kept" because the player has chosen others here
    saved: bool  # False if the storage refused, so that the import lasts only until the game closes


def write_export(settings: Settings, progress: Progress, matches: list[Document], history: list[HistoryEntry]) -> bytes:
    """ASCII, with a line for each match and each deal."""

    def listed(documents: list[Document]) -> str:
        return "[" + ",".join(f"\n{json.dumps(document)}" for document in documents) + "\n]"

    return (
        f'{{"game": "Lesenka", "format": {FORMAT},\n'
        f'"settings": {json.dumps(write_settings(settings))},\n'
        f'"progress": {json.dumps(write_progress(progress))},\n'
        f'"matches": {listed(matches)},\n'
        f'"history": {listed([write_entry(entry) for entry in history])}}}\n'
    ).encode()


def read_export(data: bytes) -> Contents:
    """The whole file, checked, or a TransferError: an import is never half done."""
    if len(data) > EXPORT_LIMIT:
        raise TransferError("An export is at most 64 MiB, and this file is larger.")
    document = _find_document(decode(data))
    if document.get("game") != "Lesenka":
        raise _not_an_export()
    try:
        versioned(document)
        matches, history = field(document, "matches", list), field(document, "history", list)
        if len(matches) > MATCH_LIMIT:
            raise TransferError("An export holds at most {limit} unfinished games.", limit=MATCH_LIMIT)
        return Contents(
            _part("settings", document.get("settings"), read_settings),
            _part("progress", document.get("progress"), read_progress),
            [_part(f"matches {at}", match, read_shelved) for at, match in enumerate(matches, 1)],
            [_part(f"history {at}", entry, read_entry) for at, entry in enumerate(history, 1)],
        )
    except Newer as error:
        raise TransferError("This export comes from a newer Lesenka. Update the game to import it.") from error
    except Damaged as error:
        raise TransferError("This export is damaged at “{place}”. Nothing was imported.", place=str(error)) from error


def _part(place: str, document: object, parse: Callable[[Document], _T]) -> _T:
    try:
        return parse(checked(document, dict, "{}"))
    except Damaged as error:
        raise Damaged(f"{place}: {error}") from error


def _find_document(text: str) -> Document:
    """Skips a title above it and a signature below it."""
    start = re.search(r'\{[\s\u200b\ufeff]*["“„«]', text)
    if not start or "Lesenka" not in text:
        raise _not_an_export()
    title, text = text[: start.start()], text[start.start() :]
    try:
        return _parse(text, title)
    except TransferError:
        # Only now, because a name may hold such characters once an editor has unescaped it.
        for ours, theirs in _RETYPED:
            text = re.sub(theirs, ours, text)
        return _parse(text, title)


def _parse(text: str, title: str) -> Document:
    try:
        document, end = json.JSONDecoder(strict=False).raw_decode(text)  # a chat may wrap inside a name
    except json.JSONDecodeError as error:
        line = title.count("\n") + error.lineno
        raise TransferError("This export is cut short or damaged at line {line}.", line=line) from error
    except (ValueError, RecursionError) as error:
        raise _not_an_export() from error
    if '"Lesenka"' in text[end:] and "game" in document:
        raise TransferError("This file holds more than one export. Import them one at a time.")
    return checked(document, dict, "{}")


def _not_an_export() -> TransferError:
    return TransferError("This file is not an export from Lesenka.")
