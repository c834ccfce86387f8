"""Long work is a generator that yields after each slice, and returns its result."""

from collections.abc import Generator
from typing import TypeVar, cast

_T = TypeVar("_T")


def completed(work: Generator[object, None, _T]) -> _T:
    """For a caller that can wait."""
    try:
        while True:
            next(work)
    except StopIteration as end:
        return cast(_T, end.value)
