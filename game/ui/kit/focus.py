"""Moving the focus by keys."""

from collections.abc import Sequence

from .controls import Control, Scroller
from .geometry import Rect, clamp

DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


def in_order(controls: Sequence[Control], current: Control, step: int) -> Control:
    return controls[(controls.index(current) + step) % len(controls)]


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
