"""All that differs between a browser and a desktop window."""

from typing import TYPE_CHECKING, Protocol

from game.ports import Storage
from game.ui.kit.controls import Page
from game.ui.kit.device import Device
from game.ui.kit.intents import Intent

if TYPE_CHECKING:
    from pygame import Rect, Surface


class Game(Protocol):
    """What a host drives."""

    def frame(self, now: float) -> bool:
        """Advance to `now`, in seconds, and paint. Returns whether another frame is needed."""

    def handle(self, intent: Intent, at: float | None = None) -> None:
        """`at` is when a person did it, by the clock of `frame`.

        It acts at once, since Safari allows the clipboard, files and full screen only inside the gesture.
        """

    def resize(self) -> None: ...


class Host(Device, Protocol):
    storage: Storage

    def canvas(self) -> "Surface":
        """The surface to paint on, of the viewport's size in pixels."""

    def flip(self, changed: "list[Rect]") -> None: ...

    def present(self, page: Page) -> None:
        """Take note of the controls, so as to turn input into intents."""

    def run(self, game: Game) -> None:
        """Call the game for frames and input. It sleeps whenever the game needs no frame."""
