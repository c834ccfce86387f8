"""Parks a card to keep one that fits no four any more."""

from build.strategy.bots import counter
from game.ai.fours import ways
from game.ai.parking import parked_fours
from game.rules.moves import Move
from game.rules.view import View


def choose(view: View) -> Move:
    return counter.swapping(view, lambda card: not ways(view, card), lambda card: parked_fours(view, card))
