"""What a feature keeps beside the games, each in a slot and a part of the export of its own."""

from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from .documents import Document

_T = TypeVar("_T")


class Book(NamedTuple, Generic[_T]):
    name: str
    empty: _T
    read: Callable[[Document], _T]  # raises Damaged
    write: Callable[[_T], Document]
    merged: Callable[[_T, _T], _T]  # ours with an import's; two devices that swap exports end with the same
