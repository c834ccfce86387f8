"""A storage that lasts as long as the program."""

from game.store.log import Lines

_PAGE = 100


class MemoryStorage:
    def __init__(self) -> None:
        self.texts: dict[str, str] = {}
        self.lines = Lines()
        self._note = ""
        self._writes = [0]  # by all windows
        self._known = 0

    def reopened(self) -> "MemoryStorage":
        """The same data, as another window or the next start would find it."""
        other = type(self)()
        other.texts, other.lines = self.texts, self.lines
        other._writes, other._known = self._writes, self._writes[0]
        return other

    def slots(self) -> list[str]:
        return sorted(self.texts)

    def read(self, slot: str) -> str | None:
        return self.texts.get(slot)

    def write(self, slot: str, text: str) -> None:
        self.texts[slot] = text
        self._count_write()

    def remove(self, slot: str) -> None:
        self.texts.pop(slot, None)
        self._count_write()

    def rename(self, slot: str, new_name: str) -> None:
        self.texts[new_name] = self.texts.pop(slot)

    def note(self, text: str | None = None) -> str:
        self._note = self._note if text is None else text
        return self._note

    def append_history(self, lines: list[str]) -> None:
        self.lines.add(lines)
        self._count_write()

    def history_size(self) -> int:
        return len(self.lines.all)

    def history_from(self, start: int) -> list[str]:
        return self.lines.all[start : start + _PAGE]

    def history_about(self, key: str) -> list[str]:
        return list(self.lines.about(key))

    def check(self) -> None:
        pass

    def has_news(self) -> bool:
        known, self._known = self._known, self._writes[0]
        return known != self._known

    def _count_write(self) -> None:
        self._writes[0] += 1
        self._known += 1
