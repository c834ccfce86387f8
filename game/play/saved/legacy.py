"""The slots of format 1. They are read as the parts of an export, and left as they are.

So a reading that is stopped half-way is simply done again, and a window of an older release can play on: it never
touches what this one writes, and whatever it changes is read anew. A receipt in the history marks each text as read.
"""

import re
from binascii import crc32
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from game.store.documents import Damaged, Document, Newer, dump, load, optional
from game.store.log import Log
from game.store.slots import Closed, Slots

from ..slices import completed
from .history import RECEIPT

if TYPE_CHECKING:
    from .transfer import Contents

# The first release set aside, as damaged, the games of modes that it did not know.
_NAMES = re.compile("(damaged-[0-9a-f]{12}-(?:spare-)?)?(seen|progress|friends|results|match)(-[0-9a-z]+)?")
_ORDER = ("seen", "progress", "friends", "results", "match")


def unread(slots: Slots, log: Log) -> Iterator[tuple["Contents", list[str], str]]:
    """Each slot that is new or has changed: its contents, its open matches, and a receipt for when all is saved."""
    names: list[re.Match[str]] = []
    with suppress(Closed):
        names = sorted(filter(None, map(_NAMES.fullmatch, slots.names())), key=lambda it: _ORDER.index(it[2]))
    for name in names:
        with suppress(Closed, Damaged, Newer):
            text, read = slots.text(name[0]) or "", partial(_read, name[2])
            receipt = f"{RECEIPT}{crc32(text.encode(errors='replace')):08x}"
            if not log.about(receipt) and (found := read(load(text)) if name[1] else slots.parse(name[0], text, read)):
                yield *found, dump({"id": receipt})


def _read(kind: str, document: Document) -> tuple["Contents", list[str]]:
    from .transfer import read_parts  # the game starts without it

    parts = {kind: document.get("seen") if kind == "seen" else document}
    if kind in {"results", "match"}:
        parts = {"matches": document.get("matches") if kind == "results" else [document]}
    return completed(read_parts(parts)), optional(document, "open", [])
