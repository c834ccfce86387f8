"""Saved data in the browser. assets/web/storage.js does the work, and has been opened before Python starts."""

import json
from typing import Any

from game.ports import StorageError


class BrowserStorage:
    def __init__(self, script: Any = None) -> None:
        if script is None:
            import js

            script = js.lesenkaStorage
        self._script = script

    def slots(self) -> list[str]:
        return sorted(self._call("slots"))

    def read(self, slot: str) -> str | None:
        text: str | None = self._call("read", slot)
        return text

    def write(self, slot: str, text: str) -> None:
        self._call("write", slot, text)

    def remove(self, slot: str) -> None:
        self._call("remove", slot)

    def rename(self, slot: str, new_name: str) -> None:
        self._call("rename", slot, new_name)

    def note(self, text: str | None = None) -> str:
        return str(self._call("note") if text is None else self._call("note", text))

    def append_history(self, lines: list[str]) -> None:
        self._call("appendHistory", "\n".join(lines))

    def history_size(self) -> int:
        return int(self._call("historySize"))

    def history_from(self, start: int) -> list[str]:
        return list(self._call("historyFrom", str(start)))

    def history_about(self, key: str) -> list[str]:
        return list(self._call("historyAbout", key))

    def check(self) -> None:
        if not self._script.isQuiet:
            self._call("check")

    def has_news(self) -> bool:
        return not self._script.isQuiet and bool(self._call("hasNews"))

    def _call(self, name: str, *texts: str) -> Any:
        """Only strings cross the border, so there is no proxy to free and no foreign exception to catch."""
        answer = json.loads(self._script.call(name, *texts))
        if "error" in answer:
            raise StorageError(answer["error"], full=answer["full"])
        return answer.get("value")
