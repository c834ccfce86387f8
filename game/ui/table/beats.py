"""Events as beats: what the table shows for each, for how long, and with what sound."""

from typing import NamedTuple

from game.rules.cards import Cards
from game.rules.events import Step

PACE = {"relaxed": 1.6, "normal": 1.0, "fast": 0.5, "instant": 0.0}
FLIGHT = 0.38  # seconds, at normal speed
DEALING = 0.05  # between two cards
_BRISK = 0.7  # once the reserve is empty, little happens in a turn

# Seconds for a rival's event, which has to be read, and for one's own.
_SECONDS = {
    "deal": (1.3, 1.3),
    "draw": (0.45, 0.3),
    "discard": (0.65, 0.4),
    "three": (1.1, 0.5),
    "bank": (1.6, 1.1),
    "take": (1.8, 1.2),
    "end": (0.1, 0.05),
    "over": (0.9, 0.9),
}
_SOUNDS = {"deal": "deal", "draw": "draw", "discard": "discard", "three": "meld", "bank": "meld", "take": "take"}


class Beat(NamedTuple):
    step: Step
    seconds: float
    sound: str
    held_up: Cards = 0  # a meld, for all to see on its way to a bank
    is_told: bool = True


def beats_of(step: Step, speed: str) -> list[Beat]:
    event, view = step
    seconds = _SECONDS[event.kind][event.seat == view.seat] * PACE[speed]
    if event.kind in {"bank", "take"}:
        held_up = Beat(step, seconds, _SOUNDS[event.kind], event.cards | event.three)
        return [held_up, Beat(step, 0.6 * PACE[speed], "bank", is_told=False)]
    return [Beat(step, seconds * (1 if view.reserve else _BRISK), _SOUNDS.get(event.kind, ""))]
