"""Picks its discards as if the cards in the row were gone."""

from build.strategy.bots import counter
from game.ai import expert
from game.ai.turns import Turn
from game.rules.moves import Move
from game.rules.view import View


def choose(view: View) -> Move:
    return counter.discarding(view, _worth)


def _worth(turn: Turn) -> float:
    after = turn.after
    banks = tuple(bank | after.row * (seat == after.mover) for seat, bank in enumerate(after.banks))
    return expert.worth(turn._replace(after=after._replace(row=0, banks=banks)))
