"""Events as beats: what the table shows for each, for how long, and with what sound."""

from typing import Literal, NamedTuple

from game.rules.cards import Cards
from game.rules.events import Step
from game.rules.view import View

PACE = {"relaxed": 1.6, "normal": 1.0, "fast": 0.5, "instant": 0.0}
FLIGHT = 0.38  # seconds, at normal speed
DEALING = 0.05  # between two cards
_BRISK = 0.7  # once the reserve is empty, little happens in a turn
_LOT, _JOINING, _BANKING = 1.1, 0.7, 0.6
_RICHEST = 44  # four aces; only a long run is worth more

# Seconds for a rival's event, which has to be read, and for one's own.
_SECONDS = {
    "deal": (1.3, 1.3),
    "draw": (0.55, 0.3),
    "discard": (0.7, 0.4),
    "three": (1.2, 0.5),
    "bank": (1.2, 0.9),
    "take": (1.1, 0.9),
    "end": (0.1, 0.05),
    "over": (0.9, 0.9),
}
_SOUNDS = {"deal": "deal", "draw": "draw", "discard": "discard", "three": "meld"}


class Beat(NamedTuple):
    step: Step
    before: View
    seconds: float
    sound: str
    # The lot comes before the deal. A take's cards join their three, and any four is shown on its way to a bank.
    stage: Literal["", "lot", "join", "show"] = ""
    is_told: bool = True

    @property
    def unbanked(self) -> Cards:
        """The cards of a meld that has been made, and has not reached its bank."""
        return self.step.event.cards | self.step.event.three if self.stage in {"join", "show"} else 0

    @property
    def points(self) -> int:
        event, view = self.step
        return view.scores()[event.seat] - self.before.scores()[event.seat]

    @property
    def richness(self) -> float:
        """From 0 for the poorest meld to 1. The celebration grows with it."""
        return min(1, self.points / _RICHEST) ** 2


def beats_of(step: Step, before: View, speed: str) -> list[Beat]:
    (event, view), pace = step, PACE[speed]
    seconds = _SECONDS[event.kind][event.seat == view.seat] * pace
    if event.kind not in {"bank", "take"}:
        return [Beat(step, before, seconds * (1 if view.reserve else _BRISK), _SOUNDS.get(event.kind, ""))]
    shown = Beat(step, before, seconds, "meld", "show")
    shown = shown._replace(seconds=seconds * (1 + 0.7 * shown.richness))
    banked = Beat(step, before, _BANKING * pace, "bank", is_told=False)
    if event.kind == "bank":
        return [shown, banked]
    return [Beat(step, before, _JOINING * pace, "take", "join"), shown._replace(is_told=False), banked]


def lot_beat(deal: Step, speed: str) -> Beat:
    undealt = deal.view._replace(hand=0, held=(0,) * len(deal.view.held), reserve=deal.view.options.deck)
    return Beat(deal._replace(view=undealt), undealt, _LOT * PACE[speed], "count", "lot", is_told=False)
