"""Reads a large JSON object one small value at a time, so that a bad file costs little time and memory."""

import json
import re
from collections.abc import Iterator

from .documents import Damaged

_WINDOWS = 2048, 64 * 1024, 1536 * 1024  # characters in which a value is looked for
_SPACE = re.compile(r"[ \t\r\n]*")
_DECODER = json.JSONDecoder(strict=False)  # a chat may wrap inside a name


class Unreadable(Exception):
    def __init__(self, line: int) -> None:
        self.line = line


class Scanner:
    def __init__(self, text: str, start: int) -> None:
        self._text, self._at = text, start

    def names(self) -> Iterator[str]:
        """The keys of the object that starts here. After each, read its `value` or its `items`."""
        self._expect("{")
        for _ in self._members("}"):
            name = self.value()
            self._expect(":")
            yield str(name)

    def items(self, name: str) -> Iterator[object]:
        if not self._take("["):
            raise Damaged(name)
        for _ in self._members("]"):
            yield self.value()

    def value(self) -> object:
        self._take("")
        for size in _WINDOWS:
            try:
                value, length = _DECODER.raw_decode(self._text[self._at : self._at + size])
            except json.JSONDecodeError as error:
                fault = error.pos
            else:
                self._at += length
                return value
        raise self._unreadable(fault)

    def is_followed_by(self, text: str) -> bool:
        return self._text.find(text, self._at) >= 0

    def _members(self, end: str) -> Iterator[None]:
        if not self._take(end):
            yield
            while self._take(","):
                yield
            self._expect(end)

    def _take(self, sign: str) -> bool:
        space = _SPACE.match(self._text, self._at)
        self._at = space.end() if space else self._at
        is_there = self._text.startswith(sign, self._at)
        self._at += len(sign) * is_there
        return is_there

    def _expect(self, sign: str) -> None:
        if not self._take(sign):
            raise self._unreadable(0)

    def _unreadable(self, offset: int) -> Unreadable:
        return Unreadable(self._text.count("\n", 0, self._at + offset) + 1)
