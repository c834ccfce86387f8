"""Hides every hand while the device passes from one person to the next."""

from collections.abc import Callable

from game.ui.buttons import Button
from game.ui.controls import State
from game.ui.items import Picture
from game.ui.screen import Screen
from game.ui.sheet import Sheet
from game.ui.shell import Shell
from game.ui.theme import TITLE


class Handover(Screen):
    def __init__(self, shell: Shell, name: str, portrait: str, taken: Callable[[], object]) -> None:
        super().__init__(shell)
        self._name, self._portrait, self._taken = name, portrait, taken

    @property
    def state(self) -> State:
        return "turn"

    def title(self) -> str:
        return self.words("Pass to {name}", name=self._name)

    def draw(self, sheet: Sheet) -> None:
        safe = self.shell.viewport.safe
        portrait, rest = safe.middle(min(safe.w - 32, 400), 270).cut_top(104, 8)
        button, text = rest.cut_bottom(56, 12)
        sheet.add(Picture(portrait.middle(104, 104), "portrait", self._portrait))
        sheet.read(sheet.label(text, self.title(), TITLE.sized(30), align="centre"), self.title(), "title", "title")
        Button("reveal", self.words("Show my cards"), self._reveal, "eye", "primary").draw(sheet, button)

    def _reveal(self) -> None:
        self.shell.close(self)
        self._taken()

    def key(self, name: str) -> bool:
        return name == "h"  # it only shows the focus: a hint would give the hand away

    def back(self) -> None:
        self.shell.show(self.shell.stack[0])
