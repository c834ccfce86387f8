"""Parks a card whenever that keeps a live loner."""

from build.strategy.bots import counter
from game.ai.fours import ways
from game.ai.parking import is_paired, parked_fours
from game.rules.moves import Move
from game.rules.view import View


def choose(view: View) -> Move:
    return counter.swapping(
        view, lambda card: ways(view, card) and not is_paired(view, card), lambda card: parked_fours(view, card)
    )
