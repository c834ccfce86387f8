"""What a person did, whatever the device. Positions are points."""

from typing import NamedTuple


class Press(NamedTuple):
    id: str
    by_pointer: bool = False


class Tap(NamedTuple):
    """A click or a touch on no control."""

    x: float
    y: float


class Drag(NamedTuple):
    id: str
    x: float
    y: float
    phase: str = "move"  # then "drop" or "cancel"


class Hover(NamedTuple):
    id: str


class Focus(NamedTuple):
    """A browser has moved the focus itself."""

    id: str
    by_keys: bool


class Key(NamedTuple):
    # A Latin letter or a digit, whatever the layout; or left, right, up, down, home, end, pageup, pagedown,
    # tab, backtab, enter, space, escape, help.
    name: str


class Edit(NamedTuple):
    id: str
    text: str


class Scroll(NamedTuple):
    to: float


class Back(NamedTuple):
    """A phone's Back."""


class Opened(NamedTuple):
    """A file dropped on the game, or text pasted outside a field."""

    data: bytes


Intent = Press | Tap | Drag | Hover | Focus | Key | Edit | Scroll | Back | Opened
