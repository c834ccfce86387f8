"""The tables at which this device has a seat. They are not exported: a seat is one device's."""

from contextlib import suppress
from typing import NamedTuple

from game.store.documents import Damaged, Document, Matching, field
from game.store.slots import Book

from ..profile import Profile
from .invitation import Invitation
from .message import Message, OtherRelease, read

_MOST = 5
_KEYS = Matching("[0-9a-f]{32}")


class Seat(NamedTuple):
    key: str  # that its tickets come from
    said: str  # its last message

    @property
    def message(self) -> Message | None:
        with suppress(Damaged, OtherRelease):
            if isinstance(found := read(self.said), Message):
                return found
        return None


def _read(document: Document) -> dict[str, Seat]:
    tables = field(document, "tables", dict).items()
    return {secret: Seat(field(it, "key", str, _KEYS), field(it, "said", str)) for secret, it in tables}


# By secret, the latest last.
TABLES = Book("tables", dict[str, Seat](), _read, lambda it: {"tables": {k: v._asdict() for k, v in it.items()}})


def keep(profile: Profile, invitation: Invitation, seat: Seat) -> None:
    def change(tables: dict[str, Seat]) -> dict[str, Seat]:
        others = [item for item in tables.items() if item[0] != invitation.secret]
        return dict([*others, (invitation.secret, seat)][-_MOST:])

    profile.write(TABLES, change)


def last_table(profile: Profile) -> tuple[Invitation, Message] | None:
    """The latest at which cards were dealt to this device."""
    for secret, seat in reversed(profile.read(TABLES).items()):
        if (said := seat.message) and said.log.deals and any(it.id == said.guest.id for it in said.log.guests):
            return Invitation(secret), said
    return None
