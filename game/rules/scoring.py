"""Scores and winners."""

from collections.abc import Sequence

from .cards import Cards, points
from .moves import Three
from .options import Options


def scores(banks: Sequence[Cards], threes: Sequence[Three], options: Options) -> tuple[int, ...]:
    """What each seat would have if the deal ended now."""
    counted = list(banks)
    if options.threes_score:
        for owner, cards in threes:
            counted[owner] |= cards
    return tuple(map(points, counted))


def winners(totals: Sequence[int]) -> tuple[int, ...]:
    best = max(totals)
    return tuple(seat for seat, total in enumerate(totals) if total == best)


def win_share(totals: Sequence[int], seat: int) -> float:
    """1 for a win, 1/k in a tie of k seats, otherwise 0."""
    best = max(totals)
    return 1 / totals.count(best) if totals[seat] == best else 0.0
