"""What every screen is."""

from typing import Any, Generic, Protocol, TypeVar

from game.text import Words

from .controls import PageState
from .intents import Drag
from .scene import Scene
from .viewport import Viewport


class Owner(Protocol):
    """As much of the shell as the kit's own screens need."""

    words: Words
    viewport: Viewport
    text_scale: float

    def close(self, screen: "Screen[Any]") -> None: ...


ShellT = TypeVar("ShellT", bound=Owner)


class Screen(Generic[ShellT]):
    """After every intent, and after `shell.refresh()`, the stack calls `lay_out` and then `draw`."""

    is_dialog = False
    centres_home = False  # it opens scrolled to its home control

    def __init__(self, shell: ShellT) -> None:
        self.shell = shell
        self.focus = ""  # the id of a control
        self.scroll = 0.0

    @property
    def words(self) -> Words:
        return self.shell.words

    @property
    def state(self) -> PageState:
        return "menu"

    def title(self) -> str:
        raise NotImplementedError

    def follow_store(self) -> None:
        """Saved data has changed behind its back, or the day has. A screen that keeps any of it reads it again."""

    def lay_out(self) -> None:
        """Read what is to be shown, and start what is to move."""

    def draw(self, scene: Scene) -> None:
        """It changes nothing but the scene."""
        raise NotImplementedError

    def home(self) -> str | None:
        """The control that takes the focus when no other has it: by default the first, and with None no control."""
        return ""

    def tick(self) -> bool:
        """Move on to `shell.now`, and return whether another frame is needed. Only the top screen ticks."""
        return False

    def key(self, name: str) -> bool:
        """Return whether the key was used."""
        return False

    def tap(self, x: float, y: float) -> None:
        """A tap on the screen, but on no control."""

    def tap_outside(self) -> None:
        """A tap beside a screen that floats."""

    def drag(self, drag: Drag) -> None:
        """A control that `drags` is on the move."""

    def back(self) -> None:
        """Escape, or a phone's Back."""
        self.shell.close(self)
