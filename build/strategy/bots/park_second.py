"""Keeps a loner by throwing one of a pair that already has a card of its four in the row."""

from build.strategy.bots import counter
from game.ai.parking import is_paired, spoils
from game.rules.moves import Move
from game.rules.view import View


def choose(view: View) -> Move:
    return counter.swapping(view, lambda card: not is_paired(view, card), lambda card: spoils(view, card))
