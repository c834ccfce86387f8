"""A screen made of a title, blocks that scroll, and buttons that stay in view."""

from collections.abc import Sequence

from .blocks import Block, height_of, stack
from .buttons import Button
from .geometry import Rect
from .inputs import Buttons
from .items import Box, Item
from .scene import Scene
from .screen import Screen, ShellT
from .theme import EDGE, GAP, GOLD, HAIRLINE, PANEL, SHADE, TITLE, TOUCH

WIDTH = 520
_HEAD = 52


class Panel(Screen[ShellT]):
    """It floats over the screen below where it fits, and takes the whole of a phone where it does not."""

    is_dialog = True

    @property
    def width(self) -> float:
        return WIDTH

    def blocks(self) -> Sequence[Block]:
        raise NotImplementedError

    def footer(self) -> Sequence[Button]:
        return ()

    def home(self) -> str:
        return next((button.id for button in self.footer() if button.style == "primary"), "")

    def tap_outside(self) -> None:
        self.back()

    def draw(self, scene: Scene) -> None:
        whole, safe = self.shell.viewport.whole, self.shell.viewport.safe
        scene.text_scale = self.shell.text_scale
        blocks, footer = self.blocks(), self.footer()
        margin = 14 if safe.w < 400 else 22
        width = min(self.width * scene.text_scale, safe.w - 2 * GAP)
        height = height_of(scene, width - 2 * margin, blocks) + 2 * GAP + 4
        foot = 48 + 2 * GAP + 4 if footer else GAP
        is_phone = min(safe.w, safe.h) < 480
        room = safe.h - (2 * GAP if is_phone else 48)

        if is_phone and _HEAD + height + foot > room:
            rect = safe.middle(width, safe.h)
            scene.add(Box(whole, PANEL))
        else:
            scene.floats_in = rect = safe.middle(width, min(room, _HEAD + height + foot))
            scene.add(Box(whole, SHADE), Box(rect, PANEL, 18, (*GOLD, 90)))

        head, rest = rect.cut_top(_HEAD)
        foot_rect, window = rest.cut_bottom(foot)
        self._draw_head(scene, head, margin)
        scene.start_scrolling(window)
        stack(scene, window.inset(margin, GAP), blocks)
        scene.stop_scrolling(height)
        if height > window.h + 1:
            scene.add(*(Box(Rect(window.x + 1, y, window.w - 2, 1), HAIRLINE) for y in (window.y - 1, window.bottom)))
            scene.live(lambda: scroll_bar(window.inset(3, 0), height, self.scroll))
        if footer:
            Buttons(footer, per_line=len(footer)).place(scene, foot_rect.inset(margin, GAP - 2))

    def _draw_head(self, scene: Scene, head: Rect, margin: float) -> None:
        close, title = head.inset(margin, 4).cut_right(TOUCH)
        scene.read(scene.label(title, self.title(), TITLE), self.title(), "title", "title")
        Button("close", self.words("Close"), self.back, "close", "tool").draw(scene, close.moved(margin - 6, 2))


def scroll_bar(window: Rect, height: float, scroll: float) -> list[Item]:
    """At the right edge of a window onto something of this height."""
    length = max(24, window.h * window.h / height)
    y = window.y + (window.h - length) * scroll / (height - window.h)
    return [Box(Rect(window.right - 4, y, 4, length), EDGE, 2)]
