"""What the inner parts need from outside. Each host brings its own."""

from typing import Protocol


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

    def append_history(self, lines: list[str]) -> None: ...

    def more_history(self) -> list[str] | None:
        """Some lines that it has not given yet: none at the end, None while they are on their way. Lines may repeat.

        It returns within a few milliseconds. If it has not finished looking by then, it gives an empty line.
        """

    def check(self) -> None:
        """Raises, once, if an append that seemed to succeed has failed since."""

    def has_news(self) -> bool:
        """Whether another window may have written since the last call."""
