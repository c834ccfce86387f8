"""The focus: where it starts, how keys move it, and how it shows."""

from collections.abc import Sequence
from typing import Any

from .controls import Control, Scroller
from .geometry import Rect, clamp
from .items import Box, Item, Layer
from .scene import Scene
from .screen import Screen
from .theme import INK, IVORY

DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
PAGING = {"pageup": -0.6, "pagedown": 0.6, "home": -1e6, "end": 1e6}  # in heights of the screen
KEYS = {"tab", "backtab", *DIRECTIONS, *PAGING}
_LINE = 64  # points that an arrow scrolls text by


def keep_place(screen: Screen[Any], scene: Scene) -> None:
    """After a redraw, a focus whose control has gone goes home."""
    controls = {control.id: control for control in scene.controls if control.focusable}
    if controls and screen.focus not in controls:
        home = screen.home()
        screen.focus = "" if home is None else home if home in controls else next(iter(controls))
        if screen.centres_home and scene.scroller:
            screen.scroll = controls[screen.focus].rect.centre[1] - scene.scroller.rect.centre[1]
    scroll_to(screen, scene, screen.scroll)


def scroll_to(screen: Screen[Any], scene: Scene, offset: float) -> None:
    screen.scroll = clamp(offset, 0, scene.scroller.reach if scene.scroller else 0)


def move(screen: Screen[Any], scene: Scene, key: str) -> None:
    controls = [control for control in scene.controls if control.focusable]
    current = next((control for control in controls if control.id == screen.focus), None)
    if current is None:
        target = next(iter(controls), None)
    elif key in DIRECTIONS:
        target = towards(controls, current, key, screen.scroll)
    else:
        target = controls[(controls.index(current) + (1 if key == "tab" else -1)) % len(controls)]
    if scene.scroller and key in {"up", "down"} and not (target and target.scrolls):
        # Text has no focus of its own, so the arrows scroll through it before they leave.
        before = screen.scroll
        scroll_to(screen, scene, before + _LINE * DIRECTIONS[key][1])
        if screen.scroll != before:
            return
    if target:
        screen.focus = target.id
        if scene.scroller:
            screen.scroll = scroll_to_show(target, scene.scroller, screen.scroll)


def highlight(control: Control | None, scene: Scene, scroll: float, ring: bool) -> Layer:
    """A ring for the focus, or a glow under the mouse. A card is no rectangle, and shows the focus itself."""
    items: list[Item] = []
    if control is None or control.drags:
        return Layer(items)
    if ring:
        # Two rings, dark in light, show on felt, gold and ivory alike.
        items.append(Box(control.rect.inset(-1), None, control.radius + 1, INK, 2))
        items.append(Box(control.rect.inset(-4), None, control.radius + 4, IVORY, 3))
    elif not (control.dimmed or control.takes_text):
        items.append(Box(control.rect, (255, 255, 255, 24), control.radius))
    return Layer(items, scene.scroller.rect, scroll) if control.scrolls and scene.scroller else Layer(items)


def towards(controls: Sequence[Control], current: Control, direction: str, scroll: float) -> Control | None:
    """The nearest control that way, preferring one straight ahead and one that scrolls along with the current."""
    dx, dy = DIRECTIONS[direction]
    here = on_screen(current, scroll)

    def distance(control: Control) -> tuple[bool, bool, float] | None:
        there = on_screen(control, scroll)
        x, y = (far - near for far, near in zip(there.centre, here.centre, strict=True))
        aside = (
            max(here.y - there.bottom, there.y - here.bottom) if dx else max(here.x - there.right, there.x - here.right)
        )
        ahead = x * dx + y * dy
        if ahead < (here.w if dx else here.h) / 2:
            return None
        leaves_scroller, leaves_line = current.scrolls and not control.scrolls, dx != 0 and aside >= 0
        return leaves_scroller, leaves_line, ahead + 3 * max(0, aside + 1) + abs(x * dy) / 10

    ahead = [(found, number) for number, control in enumerate(controls) if (found := distance(control))]
    return controls[min(ahead)[1]] if ahead else None


def on_screen(control: Control, scroll: float) -> Rect:
    return control.rect.moved(0, -scroll) if control.scrolls else control.rect


def scroll_to_show(control: Control, scroller: Scroller, scroll: float) -> float:
    if not control.scrolls:
        return scroll
    rect, window = control.rect.inset(-8), scroller.rect
    return clamp(clamp(scroll, rect.bottom - window.bottom, rect.y - window.y), 0, scroller.reach)
