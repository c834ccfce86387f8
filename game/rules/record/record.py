"""A record, and its one clean spelling."""

import re
from collections.abc import Iterable
from itertools import accumulate
from typing import NamedTuple

from ..cards import Card, spell
from ..deals import shuffled
from ..moves import Move
from ..options import Options
from ..state import State, opening
from .text import plain

VERSION = 1
Header = tuple[str, str]


class Record(NamedTuple):
    options: Options
    cards: tuple[Card, ...]  # the whole deck after the cut
    dealer: int
    moves: tuple[Move, ...]
    number: int | None = None  # the deal number that gives these cards
    headers: tuple[Header, ...] = ()  # those that do not affect play, such as Names and Date

    def positions(self) -> list[State]:
        """The opening position, and the one after each move."""
        return list(accumulate(self.moves, State.apply, initial=opening(self.options, self.cards, self.dealer)))

    @property
    def shared_number(self) -> int | None:
        """Its number, if that alone brings the deal back. A record may name another dealer than its number's."""
        return self.number if self.number and shuffled(self.number, self.options)[1] == self.dealer else None

    def header(self, name: str) -> str:
        return next((value for key, value in self.headers if key.lower() == name.lower()), "")

    @property
    def names(self) -> tuple[str, ...]:
        """A name for each seat, empty where the record gives none."""
        names = [_unescape(name.strip()) for name in self.header("Names").split(",")]
        return tuple((names + [""] * self.options.players)[: self.options.players])


def names_header(names: Iterable[str]) -> Header:
    """A comma parts names, # starts a comment and ` ends a chat's code, so in a name they are escaped as in a URL."""
    escaped = (re.sub("[,#`]|%(?=2[35C]|60)", lambda found: f"%{ord(found[0]):02X}", plain(name)) for name in names)
    return "Names", ", ".join(escaped).strip()


def _unescape(name: str) -> str:
    return re.sub("%(2[35C]|60)", lambda found: chr(int(found[1], 16)), name)


def write(record: Record) -> str:
    options = record.options
    headers = [
        ("Deck", str(options.deck)),
        ("Players", str(options.players)),
        ("Dealer", str(record.dealer + 1)),
        ("Rules", ", ".join(options.house_rules) or "classic"),
        *([("Deal", str(record.number))] if record.number else []),
        *((name, plain(value).replace("#", "%23")) for name, value in record.headers),
        ("Cards", " ".join(map(spell, record.cards))),
    ]
    lines = [f"Lesenka {VERSION}", *(f"{name}: {value}".rstrip() for name, value in headers)]
    if record.moves:
        lines += ["", *(f"{seat + 1} {move}" for seat, move in record.positions()[-1].history)]
    return "\n".join(lines) + "\n"
