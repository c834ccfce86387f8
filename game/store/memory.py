"""A storage that lasts as long as the program."""


class MemoryStorage:
    def __init__(self) -> None:
        self.texts: dict[str, str] = {}
        self.lines: list[str] = []
        self._given = 0

    def reopened(self) -> "MemoryStorage":
        """The same data, as another window or the next start would find it."""
        other = type(self)()
        other.texts, other.lines = self.texts, self.lines
        return other

    def slots(self) -> list[str]:
        return sorted(self.texts)

    def read(self, slot: str) -> str | None:
        return self.texts.get(slot)

    def write(self, slot: str, text: str) -> None:
        self.texts[slot] = text

    def remove(self, slot: str) -> None:
        self.texts.pop(slot, None)

    def rename(self, slot: str, new_name: str) -> None:
        self.texts[new_name] = self.texts.pop(slot)

    def append_history(self, lines: list[str]) -> None:
        self.lines += lines

    def more_history(self) -> list[str] | None:
        lines = self.lines[self._given :]
        self._given += len(lines)
        return lines

    def check(self) -> None:
        pass
