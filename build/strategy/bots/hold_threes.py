"""Lays every three that it can."""

from build.strategy.bots import counter
from game.rules.moves import Move
from game.rules.view import View


def choose(view: View) -> Move:
    return counter.preferring(view, lambda turn: turn.moves[0].kind in {"meld", "take"})
