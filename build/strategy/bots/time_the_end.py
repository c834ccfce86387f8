"""Ends the deal whenever it can, ahead or behind."""

from build.strategy.bots import counter
from game.rules.moves import Move
from game.rules.view import View


def choose(view: View) -> Move:
    return counter.preferring(view, lambda turn: turn.after.over)
