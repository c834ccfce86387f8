"""The expert without its handicap."""

from collections.abc import Callable
from functools import lru_cache

from game.ai import expert
from game.ai.turns import Turn, turns
from game.rules.cards import Cards
from game.rules.moves import Move
from game.rules.view import View


def choose(view: View) -> Move:
    return ranked(view)[0].moves[0]


@lru_cache(maxsize=256)
def ranked(view: View) -> list[Turn]:
    """The best turn first."""
    return sorted(turns(view), key=lambda turn: len(turn.moves) / 1000 - expert.worth(turn))


def preferring(view: View, likes: Callable[[Turn], object]) -> Move:
    """The best of the turns that it likes, if there is any."""
    return next((turn.moves[0] for turn in ranked(view) if likes(turn)), choose(view))


def swapping(view: View, keeps: Callable[[Cards], object], throws: Callable[[Cards], object]) -> Move:
    """Where the counter would discard a card that it `keeps`, the best of those that it `throws`, if there is any."""
    best = ranked(view)[0]
    if not best.discard or not keeps(best.discard):
        return best.moves[0]
    return preferring(view, lambda turn: turn.discard and throws(turn.discard))


def discarding(view: View, worth: Callable[[Turn], float]) -> Move:
    """It plays as the counter does, and picks its discards by another measure."""
    best = ranked(view)[0]
    if not best.discard or best.after.over:
        return best.moves[0]
    return max((turn for turn in ranked(view) if turn.discard), key=worth).moves[0]
