"""Saved data is JSON that carries its format's version. These read it without trusting it."""

import json
import re
from collections.abc import Container
from typing import Any, TypeVar

FORMAT = 2  # format 1 is read too
Document = dict[str, Any]
_T = TypeVar("_T")


class Damaged(ValueError):
    """The text is not what we write. The message is the name of the field at fault."""


class Newer(ValueError):
    """A later version of the game wrote the text."""


def dump(document: Document) -> str:
    """One line of ASCII, which no editor or code page can spoil."""
    return json.dumps({"format": FORMAT, **document})


def load(text: str) -> Document:
    try:
        return versioned(json.loads(text))
    except (Damaged, Newer):
        raise
    except (ValueError, RecursionError) as error:
        raise Damaged("JSON") from error


def versioned(document: object) -> Document:
    version = field(document, "format", int)
    if version > FORMAT:
        raise Newer(version)
    return checked(document if version > 0 else None, dict, "format")


def field(document: object, name: str, kind: type[_T], among: Container[object] | None = None) -> _T:
    return checked(document.get(name) if isinstance(document, dict) else None, kind, name, among)


def optional(document: Document, name: str, default: _T, among: Container[object] | None = None) -> _T:
    return checked(document[name], type(default), name, among) if name in document else default


def checked(value: object, kind: type[_T], name: str, among: Container[object] | None = None) -> _T:
    if kind is int and isinstance(value, float) and value.is_integer():
        value = int(value)  # JSON has one kind of number, and some tools write 1 as 1.0
    # By exact type, because to isinstance a bool is an int.
    if type(value) is not kind or (among is not None and value not in among):
        raise Damaged(name)
    return value


class Matching:
    """The texts that a pattern matches, for `among`."""

    def __init__(self, pattern: str) -> None:
        self._pattern = re.compile(pattern)

    def __contains__(self, text: object) -> bool:
        return isinstance(text, str) and bool(self._pattern.fullmatch(text))
