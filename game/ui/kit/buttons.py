"""Buttons, painted and listed as controls in one go."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from .controls import Control
from .geometry import Rect
from .items import Box
from .scene import Scene
from .theme import EDGE, GAP, GOLD, INK, IVORY, RADIUS, RAISED, SMALL, SMALLEST_TEXT, STRONG, TOUCH, WELL, Colour, Font

Style = Literal["plain", "primary", "tool"]  # a tool shows its icon; its label is for screen readers
_ICON = 20
_CAPTION = SMALL.sized(SMALLEST_TEXT)


class Button(NamedTuple):
    id: str
    label: str
    press: Callable[[], object]
    icon: str = ""
    style: Style = "plain"
    dimmed: bool = False
    font: Font = STRONG
    caption: str = ""  # a word under a tool's icon, where there is room for it

    def width(self, scene: Scene) -> float:
        """What it needs for its label on one line, or as a tool for its caption."""
        if self.style == "tool":
            return max(TOUCH, scene.measure(self.caption, _CAPTION) + 12)
        return scene.measure(self.label, scene.enlarged(self.font)) + 32 + (_ICON + GAP if self.icon else 0)

    def draw(self, scene: Scene, rect: Rect) -> None:
        scene.control(Control(self.id, "button", self.label, rect, self.press, dimmed=self.dimmed))
        ink = draw_face(scene, rect, self.style, self.dimmed)
        if self.style == "tool":
            self._draw_tool(scene, rect, ink)
            return
        inside = rect.inset(GAP, 3)
        both = self.width(scene) - 30
        if self.icon and both <= inside.w:
            icon, inside = inside.middle(both, inside.h).cut_left(_ICON, GAP)
            scene.icon(icon, self.icon, ink, _ICON)
        scene.label(inside, self.label, self.font, ink, "centre")

    def _draw_tool(self, scene: Scene, rect: Rect, ink: Colour) -> None:
        if not self.caption or scene.measure(self.caption, _CAPTION) > rect.w - 6:
            scene.icon(rect, self.icon, ink)
            return
        icon, caption = rect.middle(rect.w, _ICON + _CAPTION.line).cut_top(_ICON)
        scene.icon(icon, self.icon, ink, _ICON)
        scene.label(caption, self.caption, _CAPTION, ink, "centre")


def draw_face(scene: Scene, rect: Rect, style: Style, dimmed: bool = False) -> Colour:
    """Paint a button's background, and return the colour to write on it with."""
    if style == "tool":
        scene.add(Box(rect.inset(2), WELL, RADIUS))
        return EDGE if dimmed else IVORY
    if dimmed:
        scene.add(Box(rect, WELL, RADIUS, (*EDGE, 110)))
        return (176, 200, 186)
    if style == "primary":
        scene.add(Box(rect.moved(0, 2), (150, 108, 22), RADIUS), Box(rect, GOLD, RADIUS))
        return INK
    scene.add(Box(rect, RAISED, RADIUS, EDGE))
    return IVORY
