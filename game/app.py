"""The frame: move the screens on, paint what changed, and tell the host about the controls."""

from math import inf
from time import perf_counter

from game import router
from game.host import Host
from game.play.profile import Profile
from game.render.fonts import can_draw
from game.render.painter import Painter
from game.ui.features.launch.launch import launch
from game.ui.kit.controls import Page
from game.ui.kit.geometry import clamp
from game.ui.kit.intents import Intent
from game.ui.kit.looks import FELTS
from game.ui.shell import Shell

# After a hidden tab or a stall, play goes on from where it was instead of catching up in a burst.
_LONGEST_FRAME = 0.1
_QUICK_FRAME = 0.006  # it has time to spare


class App:
    def __init__(self, host: Host, half_frame: float = inf) -> None:
        """A frame that has taken `half_frame` seconds leaves what remains of a new layout's work to the next."""
        self._host, self._half_frame = host, half_frame
        self._painter = Painter()
        self._page: Page | None = None
        self._last_frame: float | None = None
        self.shell = Shell(host, Profile(host.storage), self._painter.stamps.measure, can_draw, router.go)
        self.resize()
        launch(self.shell)
        self.shell.redraw()

    def resize(self) -> None:
        viewport = self._host.viewport()
        self._canvas = self._host.canvas()
        self._felt = self.shell.felt
        self._painter.reset(viewport.density * viewport.zoom, self._felt)
        self.shell.resize(self._painter.stamps.measure)
        self._is_overdue = True  # the canvas is blank

    def handle(self, intent: Intent, at: float | None = None) -> None:
        self.shell.handle(intent, at)
        self._present()

    def frame(self, now: float) -> bool:
        started = perf_counter()
        if self._felt != self.shell.felt:
            self.resize()  # every picture is made anew in the other felt's colours
        # A browser dates a frame from its start, so after a resize the clock can seem to go back.
        passed = 0 if self._last_frame is None else clamp(now - self._last_frame, 0, _LONGEST_FRAME)
        scenes = self.shell.scenes
        busy = self.shell.tick(self.shell.now + passed, now)
        self._last_frame = now if busy else None
        # On a slow device a new layout, its first picture and its controls then each get a frame of their own.
        if scenes is not self.shell.scenes and not self._is_overdue and perf_counter() - started > self._half_frame:
            self._is_overdue = True
            return True
        if changed := self._painter.paint(self._canvas, self.shell.layers()):
            self._host.flip(changed)
        was_overdue, self._is_overdue = self._is_overdue, False
        if was_overdue and busy and self._page and perf_counter() - started > self._half_frame:
            return True
        self._present()
        if busy and perf_counter() - started < _QUICK_FRAME:
            self._painter.prepare(self.shell.coming())
        return busy

    def _present(self) -> None:
        page = self.shell.page()._replace(colour=FELTS[self.shell.felt].shaded)
        if page != self._page:
            self._page = page
            self._host.present(page)
