"""A storage that lasts as long as the program."""


class MemoryStorage:
    def __init__(self) -> None:
        self.texts: dict[str, str] = {}
        self.lines: list[str] = []
        self._given = 0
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

    def append_history(self, lines: list[str]) -> None:
        self.lines += lines
        self._count_write()

    def more_history(self) -> list[str] | None:
        lines = self.lines[self._given :]
        self._given += len(lines)
        return lines

    def check(self) -> None:
        pass

    def has_news(self) -> bool:
        known, self._known = self._known, self._writes[0]
        return known != self._known

    def _count_write(self) -> None:
        self._writes[0] += 1
        self._known += 1
