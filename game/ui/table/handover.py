"""Hides every hand while the device passes from one person to the next."""

from collections.abc import Callable

from game.ui.kit import Button, PageState, Picture, Rect, Scene, Screen
from game.ui.kit.theme import TITLE, TOUCH
from game.ui.shell import Shell


class HandoverScreen(Screen[Shell]):
    def __init__(self, shell: Shell, name: str, portrait: str, taken: Callable[[], object]) -> None:
        super().__init__(shell)
        self._name, self._portrait, self._taken = name, portrait, taken

    @property
    def state(self) -> PageState:
        return "turn"

    def title(self) -> str:
        return self.words("Pass to {name}", name=self._name)

    def draw(self, scene: Scene) -> None:
        safe = self.shell.viewport.safe
        portrait, rest = safe.middle(min(safe.w - 32, 400), 270).cut_top(104, 8)
        button, text = rest.cut_bottom(56, 12)
        scene.add(Picture(portrait.middle(104, 104), "portrait", self._portrait))
        scene.read(scene.label(text, self.title(), TITLE.sized(30), align="centre"), self.title(), "title", "title")
        Button("reveal", self.words("Show my cards"), self._reveal, "eye", "primary").draw(scene, button)
        Button("leave", self.words("Start screen"), self.back, "home", "tool").draw(
            scene, Rect(safe.x + 6, safe.y + 4, 56, TOUCH)
        )

    def _reveal(self) -> None:
        self.shell.close(self)
        self._taken()

    def key(self, name: str) -> bool:
        return name == "h"  # it only shows the focus: a hint would give the hand away

    def back(self) -> None:
        """It leaves the table too, which still has the last person's cards."""
        super().back()
        self.shell.top.back()
