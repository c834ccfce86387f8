"""What the finished deals add up to."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from operator import attrgetter
from typing import NamedTuple

from game.ai.levels import LEVELS
from game.rules.options import Options
from game.rules.scoring import win_share
from game.store.history import PastDeal, ReviewTotals

MIXED = "mixed"  # the level of a table whose computers differ
CHART_POINTS = 120
_SLICE = 100  # deals counted at a time: a few milliseconds in a browser

Series = tuple[tuple[int, float], ...]  # (deals played, wins above par), from (0, 0), thinned for a chart


class Tally(NamedTuple):
    deals: int = 0
    wins: float = 0.0  # a tie of k seats counts 1/k
    par: float = 0.0  # the wins of an average player: 1/3 a deal with three seats, 1/4 with four
    best_bank: int = 0
    loss: float = 0.0  # the chance of winning given up in the reviewed deals,
    moves: int = 0  # and their moves

    @property
    def win_rate(self) -> float | None:
        return self.wins / self.deals if self.deals else None

    @property
    def par_rate(self) -> float | None:
        return self.par / self.deals if self.deals else None

    @property
    def average_loss(self) -> float | None:
        return self.loss / self.moves if self.moves else None

    def plus(self, other: "Tally") -> "Tally":
        return Tally(
            self.deals + other.deals,
            self.wins + other.wins,
            self.par + other.par,
            max(self.best_bank, other.best_bank),
            self.loss + other.loss,
            self.moves + other.moves,
        )


class Row(NamedTuple):
    options: Options
    level: str
    fair: Tally
    assisted: Tally


class Statistics(NamedTuple):
    fair: Tally  # unaided: see sightings.py
    assisted: Tally
    rows: tuple[Row, ...]  # by table and level
    series: Series  # of the fair deals
    assisted_series: Series


class Count:
    """Adds up, a slice at a time, the deals of one person against computers. `options` and `level` narrow them."""

    def __init__(
        self,
        deals: Iterable[PastDeal],
        reviews: Mapping[str, ReviewTotals],
        options: Options | None = None,
        level: str | None = None,
        *,
        is_sorted: bool = False,
    ) -> None:
        self._left = iter(deals if is_sorted else sorted(deals, key=attrgetter("finished")))
        self._reviews, self._options, self._level = reviews, options, level
        # Each pair holds the fair deals and then the assisted ones.
        self._tables: dict[tuple[Options, str], list[Tally]] = {}
        self._leads = [0.0], [0.0]

    def step(self) -> bool:
        """Count one slice, and return whether there may be another."""
        deals = list(islice(self._left, _SLICE))
        for deal in deals:
            seat, level = deal.seat, _level_of(deal)
            is_wanted = self._options in {None, deal.options} and self._level in {None, level}
            if seat is not None and deal.is_counted and is_wanted:
                self._add(deal, seat, level)
        return len(deals) == _SLICE

    def _add(self, deal: PastDeal, seat: int, level: str) -> None:
        _, loss, moves, *_ = self._reviews.get(deal.id, ("", 0.0, 0))
        one = Tally(1, win_share(deal.scores, seat), 1 / deal.options.players, deal.scores[seat], loss, moves)
        pair = self._tables.setdefault((deal.options, level), [Tally(), Tally()])
        pair[deal.assisted] = pair[deal.assisted].plus(one)
        leads = self._leads[deal.assisted]
        leads.append(leads[-1] + one.wins - one.par)

    def result(self) -> Statistics:
        """Counts whatever is left first."""
        while self.step():
            pass
        rows = [Row(*table, *pair) for table, pair in self._tables.items()]
        rows.sort(key=lambda row: (row.options, (*LEVELS, MIXED).index(row.level)))
        fair = assisted = Tally()
        for row in rows:
            fair, assisted = fair.plus(row.fair), assisted.plus(row.assisted)
        return Statistics(fair, assisted, tuple(rows), *map(thinned, self._leads))


def _level_of(deal: PastDeal) -> str:
    levels = {player.level for player in deal.players if player.level}
    return levels.pop() if len(levels) == 1 else MIXED


def thinned(leads: Sequence[float]) -> Series:
    count = min(len(leads), CHART_POINTS)
    kept = (step * (len(leads) - 1) // max(1, count - 1) for step in range(count))
    return tuple((deals, leads[deals]) for deals in kept)
