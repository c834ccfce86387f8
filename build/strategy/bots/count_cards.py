"""Picks its discards as if no four were ever dead."""

from build.strategy.bots import counter
from game.ai import expert
from game.ai.turns import Turn
from game.rules.melds import FOURS
from game.rules.moves import Move
from game.rules.view import View


def choose(view: View) -> Move:
    return counter.discarding(view, _worth)


def _worth(turn: Turn) -> float:
    """The expert's, plus what it would give for each dead four if that were live."""
    after, weights, unseen = turn.after, expert.weights(), turn.after.unseen()
    draw = after.reserve // after.options.players / max(unseen.bit_count(), 1)
    thrown = draw + 0.1
    by_cards_held = {
        False: (0, weights.seeds * draw * draw * thrown, weights.pairs * draw * thrown, weights.one_card * thrown),
        True: (0, weights.singles * draw * thrown, weights.one_draw * draw, 0),
    }
    worth = expert.worth(turn)
    for four, points in zip(FOURS, expert.FOUR_POINTS, strict=True):
        if four & ~(after.hand | after.row | unseen) or (four & after.row).bit_count() > 1:
            worth += points * by_cards_held[bool(four & after.row)][(four & after.hand).bit_count()]
    return worth
