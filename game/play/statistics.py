"""What the finished deals add up to."""

from collections.abc import Iterable, Mapping
from itertools import accumulate
from typing import NamedTuple

from game.ai.levels import LEVELS
from game.rules.options import Options
from game.rules.scoring import win_share

from .history import PastDeal, Review

MIXED = "mixed"  # the level of a table whose computers differ
CHART_POINTS = 120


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


class Row(NamedTuple):
    options: Options
    level: str
    fair: Tally
    assisted: Tally


class Statistics(NamedTuple):
    fair: Tally  # deals with no hint and no late undo
    assisted: Tally
    rows: tuple[Row, ...]  # by table and level
    series: tuple[tuple[int, float], ...]  # (fair deals played, wins above par), from (0, 0), thinned for a chart


class _Result(NamedTuple):
    deal: PastDeal
    level: str
    share: float
    bank: int


def statistics(
    deals: Iterable[PastDeal], reviews: Mapping[str, Review], options: Options | None, level: str | None
) -> Statistics:
    """Of the deals that one person played against computers; `options` and `level` narrow them unless None."""
    results = [
        result
        for deal in sorted(deals, key=lambda deal: deal.finished)
        if options in {None, deal.options} and (result := _result(deal)) and level in {None, result.level}
    ]
    tables: dict[tuple[Options, int], list[_Result]] = {}
    levels = (*LEVELS, MIXED)
    for result in results:
        tables.setdefault((result.deal.options, levels.index(result.level)), []).append(result)
    rows = tuple(Row(table, levels[at], *_tallies(tables[table, at], reviews)) for table, at in sorted(tables))
    return Statistics(*_tallies(results, reviews), rows, _series(results))


def _result(deal: PastDeal) -> _Result | None:
    levels = [player.level for player in deal.players]
    if levels.count(None) != 1:
        return None
    seat = levels.index(None)
    level, *others = filter(None, levels)
    level = level if others.count(level) == len(others) else MIXED
    return _Result(deal, level, win_share(deal.scores, seat), deal.scores[seat])


def _tallies(results: list[_Result], reviews: Mapping[str, Review]) -> tuple[Tally, Tally]:
    fair = [result for result in results if not result.deal.assisted]
    return _tally(fair, reviews), _tally([result for result in results if result.deal.assisted], reviews)


def _tally(results: list[_Result], reviews: Mapping[str, Review]) -> Tally:
    reviewed = [reviews[result.deal.id] for result in results if result.deal.id in reviews]
    return Tally(
        len(results),
        sum(result.share for result in results),
        sum(1 / result.deal.options.players for result in results),
        max((result.bank for result in results), default=0),
        sum(review.loss for review in reviewed),
        sum(review.moves for review in reviewed),
    )


def _series(results: list[_Result]) -> tuple[tuple[int, float], ...]:
    gains = (result.share - 1 / result.deal.options.players for result in results if not result.deal.assisted)
    points = list(enumerate(accumulate(gains, initial=0.0)))
    if len(points) <= CHART_POINTS:
        return tuple(points)
    return tuple(points[step * (len(points) - 1) // (CHART_POINTS - 1)] for step in range(CHART_POINTS))
