"""What it costs to ignore each piece of advice: the arena's win rates against two amateurs, on the same deals."""

from math import sqrt
from pathlib import Path
from statistics import fmean, stdev
from typing import NamedTuple

from tqdm import tqdm

from game.arena.contest import Contest, result_of
from game.rules.options import Options

BOTS = Path(__file__).with_name("bots")
FIRST_DEAL = 3_000_001


class Cost(NamedTuple):
    heeding: float  # the counter's win rate
    ignoring: float
    margin: float  # the 95% half-width of their difference


def costs(advice: list[str], deals: int) -> dict[str, Cost]:
    files = {name: str(BOTS / f"{name.replace('-', '_')}.py") for name in ["counter", *advice]}
    rates: dict[str, list[float]] = {name: [] for name in files}
    for number in tqdm(range(FIRST_DEAL, FIRST_DEAL + deals // 3), unit=" rounds", disable=None, leave=False):
        for name, file in files.items():
            games = Contest((file, "amateur", "amateur"), Options()).round(number)
            rates[name].append(result_of(file, [games]).win_rate)
    heeding = rates.pop("counter")
    return {name: Cost(fmean(heeding), fmean(each), _margin(heeding, each)) for name, each in rates.items()}


def _margin(one: list[float], other: list[float]) -> float:
    return 1.96 * stdev(a - b for a, b in zip(one, other, strict=True)) / sqrt(len(one))
