"""The one list of controls. The painter shows it, and a browser mirrors it as real elements."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from .geometry import Rect
from .looks import DEFAULT_FELT, FELTS
from .theme import RADIUS

# The first five can be focused. The others are there to be read.
Role = Literal["button", "toggle", "switch", "field", "area", "title", "heading", "text", "image"]
PageState = Literal["menu", "turn", "busy", "over"]


class Control(NamedTuple):
    id: str
    role: Role
    label: str
    rect: Rect
    press: Callable[[], object] | None = None
    on: bool = False  # of a toggle or a switch
    dimmed: bool = False  # it can still be focused and pressed, and then says why it does nothing
    value: str = ""  # of a field or an area,
    limit: int = 0  # its most characters,
    edit: Callable[[str], object] | None = None  # and who hears of a change
    drags: bool = False
    scrolls: bool = False  # then `rect` is where it lies before any scrolling
    radius: float = RADIUS

    @property
    def focusable(self) -> bool:
        return self.role in {"button", "toggle", "switch", "field", "area"}

    @property
    def takes_text(self) -> bool:
        return self.role in {"field", "area"}


class Scroller(NamedTuple):
    rect: Rect
    height: float  # of all that it holds

    @property
    def reach(self) -> float:
        return max(0, self.height - self.rect.h)


class Page(NamedTuple):
    """The screen as a host presents it. Lengths are points; `zoom` makes them CSS pixels."""

    key: int  # changes when another screen comes on top
    title: str
    state: PageState
    language: str
    controls: list[Control]
    focus: str
    scroller: Scroller | None
    scroll: float
    zoom: float
    is_dialog: bool
    can_go_back: bool
    colour: tuple[int, int, int] = FELTS[DEFAULT_FELT].shaded  # for what a browser shows round the game

    def control_at(self, x: float, y: float) -> Control | None:
        in_scroller = self.scroller is not None and self.scroller.rect.holds(x, y)
        for control in reversed(self.controls):
            hit = (
                (in_scroller and control.rect.holds(x, y + self.scroll))
                if control.scrolls
                else control.rect.holds(x, y)
            )
            if hit and control.focusable:
                return control
        return None
