"""Shows a deal's events one after another, so the table may be some moves behind the deal itself."""

from collections import deque
from collections.abc import Callable, Sequence
from functools import partial

from game.rules.cards import Cards
from game.rules.events import Step
from game.rules.view import View
from game.ui.shell import Shell

from .beats import Beat, beats_of


class Playback:
    def __init__(self, shell: Shell, view: View, narrate: Callable[[Step], str]) -> None:
        self._shell, self._narrate = shell, narrate
        self.view = view
        self.beat: Beat | None = None
        self.told: Callable[[], str] = str  # the last thing that happened, in whatever the language now is
        self.drawn: Cards = 0
        self._beats: deque[Beat] = deque()
        self._beat_ends = 0.0

    @property
    def is_playing(self) -> bool:
        return bool(self.beat or self._beats)

    def play(self, steps: Sequence[Step]) -> None:
        self._beats += (beat for step in steps for beat in beats_of(step, self._shell.settings.speed))
        self.advance()

    def jump(self, view: View, told: Callable[[], str] = str, drawn: Cards = 0) -> None:
        """Show a position without the events that led to it."""
        self._beats.clear()
        self.beat, self.view, self.told, self.drawn = None, view, told, drawn
        self._shell.refresh()

    def advance(self, skipping: bool = False) -> None:
        while self.is_playing and (skipping or not self.beat or self._shell.now >= self._beat_ends):
            self.beat = self._beats.popleft() if self._beats else None
            if self.beat:
                self._start(self.beat, skipping)
            self._shell.refresh()

    def _start(self, beat: Beat, skipping: bool) -> None:
        event, self.view = beat.step
        is_own = event.seat == self.view.seat
        self._beat_ends = self._shell.now + beat.seconds
        if event.kind == "draw" or is_own:
            self.drawn = event.cards if event.kind == "draw" else 0
        if beat.is_told and (told := self._narrate(beat.step)):
            self._shell.device.announce(told)
            if event.kind != "end":
                self.told = partial(self._narrate, beat.step)
        if beat.sound and not skipping and (beat.seconds or (beat.is_told and is_own)):
            self._shell.sound(beat.sound)
