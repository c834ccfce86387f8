"""Of its two best discards it throws the higher card, as one does in gin rummy."""

from build.strategy.bots import counter
from game.rules.cards import points
from game.rules.moves import Move
from game.rules.view import View


def choose(view: View) -> Move:
    two = [turn for turn in counter.ranked(view) if turn.discard][:2]
    return counter.discarding(view, lambda turn: points(turn.discard) if turn in two else 0)
