"""The master's search of the last turns: it plays its best turns out in the same worlds, and amends their ratings.

The network and the playouts err in different ways, and a blend of the two picks better turns than either.
"""

from collections.abc import Iterator, Sequence
from math import sqrt
from typing import NamedTuple

from game.rules.cards import Card, Cards
from game.rules.melds import FOURS
from game.rules.settled import scores_settled
from game.rules.view import View

from .judge import Judge
from .playouts import play_out
from .simple import dice_for
from .turns import Turn
from .worlds import Worlds

RESERVE = 12  # the search starts when so many cards are left to draw
LINES = 10  # the most turns that it plays out
# Work is counted in turns played, never in time, so that every platform stops at the same point.
WORK, SLICE, WORK_OF_A_GUESS = 4500, 100, 6
BATCH = 16  # worlds between two looks at which turns are still in doubt
MOST_LISTED = 1300  # playouts that it may take to go through every world

# How far endless playouts would be believed, and how far they tend to differ from the network.
BETWEEN_DISCARDS, WITH_A_PLAY = (0.4, 0.022), (0.45, 0.05)


class Blend:
    """A figure of the network's, moved towards the mean of the playouts as that grows surer."""

    def __init__(self, prior: float, trust: float, spread: float) -> None:
        self._prior, self._trust, self._spread = prior, trust, spread
        self._weight = self._sum = self._squares = 0.0

    def add(self, sample: float, weight: float) -> None:
        self._weight += weight
        self._sum += weight * sample
        self._squares += weight * sample * sample

    def value(self, complete: bool = False) -> float:
        """`complete` says that every world has been played, which leaves no luck in the mean."""
        if not self._weight:
            return self._prior
        sureness = 1 if complete else self._sureness()
        return self._prior + self._trust * sureness * (self._sum / self._weight - self._prior)

    def may_move(self, distance: float) -> bool:
        """Whether more playouts might yet shift the value so far, and by enough to matter."""
        doubt = self._trust * self._spread * sqrt(1 - self._sureness())
        return doubt > 0.004 and abs(distance) < 1.5 * doubt

    def _sureness(self) -> float:
        # Samples that all agree may still have missed a rare world, hence the 0.1.
        luck = (self._squares - self._sum * self._sum / self._weight + 0.1) / (self._weight * self._weight)
        return self._spread * self._spread / (self._spread * self._spread + luck)


class Line(NamedTuple):
    """A turn that is being played out."""

    turn: Turn
    totals: list[int]  # each seat's points after it
    gap: Blend  # to the first line. Luck is much the same for all in one world, so gaps are surer than chances


class Endgame:
    """Exhaust `search`, then ask for each turn's `chance`."""

    def __init__(self, view: View, judge: Judge, rated: Sequence[tuple[Turn, float]]) -> None:
        """`rated` has the turns with the network's ratings, best first."""
        self._view, self._judge, self._worlds = view, judge, Worlds(view, judge.beliefs)
        self._dice = dice_for(view, 0)
        in_play, most_in_row = view.hand | view.row | view.unseen(), 1 + view.options.row_takes
        self._fours = [four for four in FOURS if not four & ~in_play and (four & view.row).bit_count() <= most_in_row]
        self._work, self._complete = 0, False

        self._known: dict[object, float] = {}  # by outcome, where the scores are final
        self._lines: dict[object, Line] = {}
        first, self._first_rating = rated[0]
        for turn, rating in rated:
            if len(self._lines) == LINES:
                break
            scores = turn.after.scores()
            if turn.after.over or scores_settled(turn.after):
                self._known[turn.outcome] = judge.rate_result(scores)
            elif turn.outcome not in self._lines:
                if not self._lines:
                    first, self._first_rating = turn, rating
                trust = BETWEEN_DISCARDS if turn.discard and first.discard else WITH_A_PLAY
                totals = [total + score for total, score in zip(judge.totals, scores, strict=True)]
                self._lines[turn.outcome] = Line(turn, totals, Blend(rating - self._first_rating, *trust))
        self._level = Blend(self._first_rating, *WITH_A_PLAY)  # the first line's chance

    def chance(self, turn: Turn, rating: float) -> float:
        if turn.after.over or turn.outcome in self._known:
            return self._known.get(turn.outcome, rating)
        line = self._lines.get(turn.outcome)
        return self._chance_at(line.gap.value(self._complete) if line else rating - self._first_rating)

    def _chance_at(self, gap: float) -> float:
        return max(0.0, min(self._level.value(self._complete) + gap, 1.0))

    def search(self) -> Iterator[None]:
        """Yields after each slice."""
        lines = list(self._lines.values())
        if lines and not self._view.reserve and self._worlds.count() * len(lines) <= MOST_LISTED:
            for hands, weight in self._worlds.every():
                yield from self._play(lines, hands, [], weight)
            self._complete = True
            return
        while lines:
            for _ in range(BATCH):
                if self._work >= WORK:
                    return
                yield from self._play(lines, *self._worlds.guess(self._dice), 1.0)
            lines = self._in_doubt()

    def _in_doubt(self) -> list[Line]:
        """The first line and those that more playouts might move into or out of the top place. None if it is sure."""
        first, *others = lines = list(self._lines.values())
        merits = [line.turn.merit(self._chance_at(line.gap.value())) for line in lines]
        top, second, *_ = sorted([*merits, *self._known.values(), -1.0], reverse=True)
        others = [
            line for line, own in zip(others, merits[1:], strict=True) if line.gap.may_move(top - min(own, second))
        ]
        if others or any(self._level.may_move(self._level.value() - known) for known in self._known.values()):
            return [first, *others]
        return []

    def _play(self, lines: list[Line], hands: list[Cards], reserve: list[Card], weight: float) -> Iterator[None]:
        """Play these turns out in one world. The rivals' habits are guessed with it."""
        view, judge, dice = self._view, self._judge, self._dice
        careful = [seat == view.mover or dice() < chance for seat, chance in enumerate(judge.careful)]
        draws, whim, results = [1 << card for card in reserve], 101 + int(300 * dice()), []
        slices = self._work // SLICE
        self._work += WORK_OF_A_GUESS
        for (_, after), totals, gap in lines:
            hands[view.mover], scores = after.hand, list(totals)
            self._work += 1 + play_out(
                list(hands), scores, after.row, list(after.threes), draws, after.mover,
                self._fours, view.options, careful, whim,
            )  # fmt: skip
            results.append(judge.rate_totals(scores))
            gap.add(results[-1] - results[0], weight)
            if self._work // SLICE > slices:
                slices = self._work // SLICE
                yield
        self._level.add(results[0], weight)
