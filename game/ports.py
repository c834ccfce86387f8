"""What the inner parts need from outside. Each host brings its own."""

import re
from typing import Protocol

# A line of the history is found by its match, or else its id, and by its deal. assets/web/storage.js has the same.
_GAME_KEY = re.compile(r'"id"\s*:\s*"([0-9a-f]{12}|[^"]*)')
_DEAL_KEY = re.compile(r'"deal"\s*:\s*"1-\w+-(\w+)')


def keys_of(line: str) -> tuple[str, str]:
    game, deal = _GAME_KEY.search(line), _DEAL_KEY.search(line)
    return game[1] if game else "", deal[1] if deal else ""


class Listener(Protocol):
    """What a relay tells the table."""

    def will(self) -> str:
        """What the relay is to say when the connection that is about to be made has ended."""

    def connected(self, is_connected: bool) -> None: ...

    def hear(self, text: str) -> None: ...

    def look(self, is_looking: bool) -> None:
        """The page has been hidden, or shows again."""

    def beat(self) -> None:
        """Every few seconds."""


class Relay(Protocol):
    """Carries sealed texts between the devices at one table, and keeps each one's last for those who come later."""

    def open(self, topic: str, key: bytes, name: str, listener: Listener) -> None:
        """It keeps trying until it is closed."""

    def send(self, text: str) -> None: ...

    def close(self) -> None: ...

    def call(self, text: str) -> None:
        """Puts this before the tab's title, in place of the last."""

    def qr(self, text: str) -> list[str]:
        """Rows in which a dark square is "1". There are none until the relay's script has arrived."""


class StorageError(Exception):
    """The storage refused: it is full, or else it is closed to us."""

    def __init__(self, message: str, *, full: bool = False) -> None:
        super().__init__(message)
        self.full = full


class Storage(Protocol):
    """Small named slots of text, and a history of lines that only grows. Another window may share both.

    Slot names are lower-case letters, digits and hyphens. Any method may raise StorageError.
    """

    def slots(self) -> list[str]: ...

    def read(self, slot: str) -> str | None: ...

    def write(self, slot: str, text: str) -> None:
        """All or nothing, and done by the time it returns."""

    def remove(self, slot: str) -> None: ...

    def rename(self, slot: str, new_name: str) -> None: ...

    def note(self, text: str | None = None) -> str:
        """Reads or replaces a word that belongs to this window alone, and outlasts its reload."""

    def append_history(self, lines: list[str]) -> None:
        """A line that is there already is left out."""

    def history_size(self) -> int: ...

    def history_from(self, start: int) -> list[str]:
        """A page of lines, which count from 0. Their order seldom changes, and then only between runs."""

    def history_about(self, key: str) -> list[str]:
        """The lines with this among their `keys_of`, in order."""

    def check(self) -> None:
        """Raises, once, if an append that seemed to succeed has failed since."""

    def has_news(self) -> bool:
        """Whether another window may have written since the last call."""
