"""What every screen is."""

from typing import TYPE_CHECKING

from game.text import Words

from .controls import PageState
from .intents import Drag
from .scene import Scene

if TYPE_CHECKING:
    from game.ui.shell import Shell


class Screen:
    """The shell draws the top screen again after every intent, and whenever `shell.refresh()` is called."""

    is_dialog = False

    def __init__(self, shell: "Shell") -> None:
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

    def draw(self, scene: Scene) -> None:
        raise NotImplementedError

    def home(self) -> str:
        """The control that takes the focus when no other has it. By default, the first."""
        return ""

    def hides_the_rest(self) -> bool:
        return True

    def tick(self) -> bool:
        """Move on to `shell.now`, and return whether another frame is needed. Only the top screen ticks."""
        return False

    def key(self, name: str) -> bool:
        """Return whether the key was used."""
        return False

    def tap(self, x: float, y: float) -> None:
        """A tap on no control."""

    def drag(self, drag: Drag) -> None:
        """A control that `drags` is on the move."""

    def back(self) -> None:
        """Escape, or a phone's Back."""
        self.shell.close(self)
