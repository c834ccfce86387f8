"""Puts off banking until its last draw, wherever the rules let it."""

from build.strategy.bots import counter
from game.rules.moves import Move
from game.rules.view import View


def choose(view: View) -> Move:
    if view.reserve < view.options.players:
        return counter.choose(view)
    return counter.preferring(view, lambda turn: not turn.points_banked)
