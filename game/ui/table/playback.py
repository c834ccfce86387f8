"""Shows a deal's events one after another, so the table may be some moves behind the deal itself."""

from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from math import inf

from game.play import hope
from game.rules.cards import Cards
from game.rules.events import Step
from game.rules.view import View
from game.ui.shell import Shell

from .beats import Beat, beats_of, lot_beat, settled_beat

_BUZZ, _RICH_BUZZ = 0.015, 0.06  # seconds
_LATE = 0.1  # a beat that a frame starts no later than this keeps to its time


def _nothing() -> str:
    return ""


class Playback:
    def __init__(self, shell: Shell, view: View, narrate: Callable[[Step], str]) -> None:
        self._shell, self._narrate = shell, narrate
        self.view = view
        self.beat: Beat | None = None
        self.beat_began = 0.0
        self.told: Callable[[], str] = _nothing  # the last thing that happened, in whatever the language now is
        self.drawn: Cards = 0
        self.draws_by_hand: Callable[[], bool] = lambda: False  # the person's own draw waits for `draw_card`
        self.shows_hope: Callable[[], bool] = lambda: False
        self.is_hit = False  # the person was waiting for the card that they have `drawn`
        self.hit_at = -inf
        self._free_at = -inf  # when the last beat was due to end
        self._beats: deque[Beat] = deque()

    @property
    def is_playing(self) -> bool:
        return bool(self.beat or self._beats)

    @property
    def waits_for_draw(self) -> bool:
        if self.beat or not self._beats:
            return False
        event, view = self._beats[0].step
        return event.kind == "draw" and event.seat == view.seat and self.draws_by_hand()

    @property
    def coming(self) -> list[Beat]:
        return list(self._beats)

    def play(self, steps: Sequence[Step], with_lot: bool = False) -> None:
        speed = self._shell.settings.speed
        if with_lot:
            self._beats.append(lot_beat(steps[0], speed))
        for step in steps:
            before = self._beats[-1].step.view if self._beats else self.view
            could_hit = step.event.kind == "draw" and step.event.seat == before.seat and self.shows_hope()
            self._beats += beats_of(step, before, speed, hope.outs(before) if could_hit else ())
        self.advance()

    def say_settled(self) -> None:
        self._beats.append(settled_beat(self.view, self._shell.settings.speed))

    def jump(self, view: View, told: Callable[[], str] = _nothing) -> None:
        """Show a position without the events that led to it."""
        self._beats.clear()
        self.beat, self.view, self.told, self.drawn, self.is_hit = None, view, told, 0, False
        self._shell.refresh()

    def draw_card(self) -> None:
        self._start(self._beats.popleft(), skipping=False)

    def advance(self, skipping: bool = False) -> None:
        while self.is_playing and not self.waits_for_draw:
            if not self.beat:
                self._start(self._beats.popleft(), skipping)
            elif skipping or self._shell.now >= self.beat_began + self.beat.seconds:
                self._free_at = -inf if skipping else self.beat_began + self.beat.seconds
                self.beat = None
                self._shell.refresh()
            else:
                break

    def _start(self, beat: Beat, skipping: bool) -> None:
        shell, (event, self.view) = self._shell, beat.step
        self.beat, is_own = beat, event.seat == self.view.seat
        self.beat_began = self._free_at if beat.seconds and shell.now - self._free_at <= _LATE else shell.now
        shell.refresh()
        if event.kind == "draw" or is_own:
            self.drawn, self.is_hit = event.cards if event.kind == "draw" else 0, beat.stage == "hit"
        if beat.stage == "lot":
            self.told = lambda: shell.words("Drawing lots for the first dealer.")
        elif beat.stage == "settled":
            self.told = lambda: shell.words("Nobody can score any more.")
            shell.device.announce(self.told())
        elif beat.is_told and (told := self._narrate(beat.step)):
            shell.device.announce(told)
            # Draws and discards pass too quickly to be read, and the cards show them.
            if event.kind not in {"draw", "discard", "end"}:
                self.told = partial(self._narrate, beat.step)
            elif is_own and event.kind != "end":
                self.told = _nothing
        if beat.sound and not skipping and (beat.seconds or (beat.is_told and is_own)):
            shell.sound(beat.sound)
        if beat.stage in {"show", "hit"} and is_own and not (skipping or shell.is_still):
            shell.device.vibrate(_BUZZ + _RICH_BUZZ * beat.richness)
            if beat.stage == "hit":
                self.hit_at = shell.now
