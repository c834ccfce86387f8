"""Events as beats: what the table shows for each, for how long, and with what sound."""

from collections.abc import Collection
from typing import Literal, NamedTuple

from game.rules.cards import Card, Cards, mask_of
from game.rules.events import Event, Step
from game.rules.view import View

PACE = {"relaxed": 1.6, "normal": 1.0, "fast": 0.5, "instant": 0.0}
_FLIGHT = 0.38  # seconds, at normal speed
DEALING = 0.05  # between two cards
_LOT, _JOINING, _BANKING, _HOPING, _SETTLED = 1.1, 0.7, 0.6, 0.28, 1.1
_RICHEST = 44  # four aces; only a long run is worth more

# Seconds for a rival's event, which has to be read, and for one's own.
# A plain turn is brisk, since its discard stays on show by the plate.
_SECONDS = {
    "deal": (1.3, 1.3),
    "draw": (0.12, 0.18),
    "discard": (0.26, 0.22),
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
    # A draw that could hit waits face down for a moment, and a deal that is settled says so before it ends.
    stage: Literal["", "lot", "join", "show", "hope", "hit", "settled"] = ""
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

    def flight(self, pace: float) -> float:
        """The seconds that its cards take. In a plain turn they must have landed before the next ones start."""
        event, view = self.step
        is_brisk = event.kind == "discard" or (event.kind == "draw" and event.seat != view.seat)
        return self.seconds * 0.7 if self.stage == "hope" else self.seconds if is_brisk else _FLIGHT * pace


def beats_of(step: Step, before: View, speed: str, outs: Collection[Card] = ()) -> list[Beat]:
    """`outs` are the cards that the watcher is waiting for, if this is their draw."""
    (event, view), pace = step, PACE[speed]
    seconds = _SECONDS[event.kind][event.seat == view.seat] * pace
    if event.kind not in {"bank", "take"}:
        beat = Beat(step, before, seconds, _SOUNDS.get(event.kind, ""))
        if not outs:
            return [beat]
        hits = event.cards & mask_of(outs)
        hoping = Beat(step._replace(view=before), before, _HOPING * pace, "draw", "hope", is_told=False)
        return [hoping, beat._replace(sound="meld" if hits else "", stage="hit" if hits else "")]
    shown = Beat(step, before, seconds, "meld", "show")
    shown = shown._replace(seconds=seconds * (1 + 0.7 * shown.richness))
    banked = Beat(step, before, _BANKING * pace, "bank", is_told=False)
    if event.kind == "bank":
        return [shown, banked]
    return [Beat(step, before, _JOINING * pace, "take", "join"), shown._replace(is_told=False), banked]


def settled_beat(view: View, speed: str) -> Beat:
    return Beat(Step(Event("end", view.mover), view), view, _SETTLED * PACE[speed], "", "settled", is_told=False)


def lot_beat(deal: Step, speed: str) -> Beat:
    undealt = deal.view._replace(hand=0, held=(0,) * len(deal.view.held), reserve=deal.view.options.deck)
    return Beat(deal._replace(view=undealt), undealt, _LOT * PACE[speed], "count", "lot", is_told=False)
