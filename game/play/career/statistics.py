"""The wins and the best bank, by table and level."""

from collections.abc import Iterable
from typing import NamedTuple

from game.rules.options import Options

MIXED = "mixed"  # the level of a table whose computers differ


class Totals(NamedTuple):
    deals: int = 0
    wins: float = 0.0  # a tie of k seats counts 1/k
    best_bank: int = 0

    @property
    def win_rate(self) -> float:
        return self.wins / self.deals if self.deals else 0.0


class Row(NamedTuple):
    options: Options
    level: str
    fair: Totals  # unaided: see sightings.py
    assisted: Totals


class Statistics(NamedTuple):
    fair: Totals
    assisted: Totals
    rows: tuple[Row, ...]


def added(parts: Iterable[Totals]) -> Totals:
    deals, wins, banks = zip(Totals(), *parts, strict=True)
    return Totals(sum(deals), sum(wins), max(banks))
