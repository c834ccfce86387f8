"""What the inner parts need from outside. Each host brings its own."""

import re
from typing import Protocol

# A line of the history is found by its match, or else its id, and by its deal. assets/web/storage.js has the same.
_GAME_KEY = re.compile(r'"id"\s*:\s*"([0-9a-f]{12}|[^"]*)')
_DEAL_KEY = re.compile(r'"deal"\s*:\s*"1-\w+-(\w+)')


def keys_of(line: str) -> tuple[str, str]:
    game, deal = _GAME_KEY.search(line), _DEAL_KEY.search(line)
    return game[1] if game else "", deal[1] if deal else ""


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
