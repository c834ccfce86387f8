"""Never takes a three."""

from build.strategy.bots import counter
from game.rules.moves import Move
from game.rules.view import View


def choose(view: View) -> Move:
    return counter.preferring(view, lambda turn: all(move.kind != "take" for move in turn.moves))
