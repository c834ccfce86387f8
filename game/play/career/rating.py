"""A rating from the accuracy of unaided deals, which judges each choice by the cards in sight and not by the result."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

# Each level's mean accuracy in the player's seat. `build/rating.py --fit` plays deals that its check leaves out.
ANCHORS = {"beginner": 57.9, "amateur": 69.1, "expert": 85.4, "master": 100.0}
MARKS = {"beginner": 500, "amateur": 1000, "expert": 1500, "master": 2000}  # and its rating
SETTLED = 30  # deals
WINDOW = 50  # the latest deals that it rests on
_LEVEL_WITH = 50  # points either side of a mark


class Rating(NamedTuple):
    points: int
    deals: int  # that it rests on

    @property
    def is_settled(self) -> bool:
        return self.deals >= SETTLED

    @property
    def between(self) -> tuple[str | None, str | None]:
        """The levels below and above it. The same one twice if it is level with that."""
        below = [level for level, mark in MARKS.items() if mark <= self.points + _LEVEL_WITH]
        above = [level for level, mark in MARKS.items() if mark >= self.points - _LEVEL_WITH]
        return next(reversed(below), None), next(iter(above), None)


def rating_of(accuracies: Sequence[int]) -> Rating:
    """From at least one deal's accuracy, oldest first. It runs straight from 0 to each level's mark in turn."""
    latest = accuracies[-WINDOW:]
    accuracy = sum(latest) / len(latest)
    corners = [(0.0, 0), *((ANCHORS[level], mark) for level, mark in MARKS.items())]
    for (low, least), (high, most) in pairwise(corners):
        if accuracy <= high:
            return Rating(round(least + (most - least) * (accuracy - low) / (high - low)), len(latest))
    return Rating(corners[-1][1], len(latest))
