"""The master: a network rates every way to finish the turn, and near the end playouts settle the close calls."""

from collections.abc import Iterator
from math import sqrt

from game.rules.cards import points
from game.rules.moves import Move
from game.rules.view import View

from . import network
from .judge import Judge
from .match import Standing
from .simple import Dice, greedy_move
from .turns import Turn, turns

DOUBT = 0.03  # the standard error of the network's rating of a turn, beside the other turns of its position
ENDGAME = 4  # playouts start when the reserve is down to this
WORLDS = (16, 32, 48, 64)  # in each heat; after a heat the turns that are clearly worse drop out
FIELD = 4


def merit(chance: float, banked: int) -> float:
    """What a turn is chosen by: its chance, and a little for the points that it banks.

    The network overrates putting off a sure four, and a deal that is all but won or lost should not look careless.
    """
    return chance + banked * (0.0001 + 0.01 * chance * (1 - chance))


class Candidate:
    """A legal move, with the best turn that starts with it."""

    def __init__(self, turn: Turn, rating: float) -> None:
        self.move, self.turn, self.rating = turn.moves[0], turn, rating
        self.chance = rating
        self.doubt = 0.0 if turn.after.over else DOUBT * sqrt(4 * rating * (1 - rating))
        self.outcomes: list[float] = []  # of its playouts, world by world

    @property
    def merit(self) -> float:
        return merit(self.chance, sum(points(move.banked) for move in self.turn.moves))


def best_of(candidates: list[Candidate]) -> Candidate:
    return max(candidates, key=lambda candidate: (candidate.merit, -len(candidate.turn.moves)))


def search(view: View, dice: Dice, standing: Standing | None = None) -> Iterator[list[Candidate] | None]:
    """None after each slice until every legal move is rated, and from then on the ratings so far."""
    yield None
    yield from network.load()
    judge = Judge(view, (view.mover + 1) % view.options.players, standing)
    found: dict[Move, Candidate] = {}
    for turn in turns(view):
        yield None
        candidate = Candidate(turn, judge.rate(turn.after, turn.discard))
        found[candidate.move] = best_of([found.get(candidate.move, candidate), candidate])
    candidates = list(found.values())
    yield candidates


def master_moves(view: View, dice: Dice, standing: Standing | None) -> Iterator[Move]:
    fallback = greedy_move(view.legal(), view.hand)
    for candidates in search(view, dice, standing):
        yield best_of(candidates).move if candidates else fallback
