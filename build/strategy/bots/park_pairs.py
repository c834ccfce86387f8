"""Never parks a card while it has a loner to throw."""

from build.strategy.bots import counter
from game.ai.parking import is_paired, parked_fours
from game.rules.moves import Move
from game.rules.view import View


def choose(view: View) -> Move:
    return counter.swapping(view, lambda card: parked_fours(view, card), lambda card: not is_paired(view, card))
