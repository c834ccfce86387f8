"""The master: a network rates every way to finish the turn, given where the unseen cards probably are."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.rules.moves import Move
from game.rules.view import View

from . import network
from .judge import Judge
from .match import Standing
from .simple import greedy_move
from .turns import Turn, turns


class Candidate(NamedTuple):
    turn: Turn
    chance: float

    @property
    def move(self) -> Move:
        return self.turn.moves[0]


def merit(chance: float, banked: int) -> float:
    """What a turn is chosen by: its chance, and a little for the points that it banks.

    Putting off a sure four gains next to nothing, and a deal that is all but won or lost should not look careless.
    """
    return chance + banked * (0.0001 + 0.01 * chance * (1 - chance))


def best_of(candidates: Iterable[Candidate]) -> Candidate:
    """Of two ways to the same position, the shorter."""

    def rank(candidate: Candidate) -> tuple[float, int]:
        turn, chance = candidate
        return merit(chance, turn.points_banked), -len(turn.moves)

    return max(candidates, key=rank)


def search(view: View, standing: Standing | None = None) -> Iterator[list[Candidate] | None]:
    """None after each slice, and at last each legal move with the best turn that starts with it."""
    yield None
    yield from network.load()
    judge = Judge(view, (view.mover + 1) % view.options.players, standing)
    found: dict[Move, Candidate] = {}
    for turn in turns(view):
        yield None
        candidate = Candidate(turn, judge.rate(turn.after, turn.discard))
        found[candidate.move] = best_of([found.get(candidate.move, candidate), candidate])
    yield list(found.values())


def master_moves(view: View, standing: Standing | None) -> Iterator[Move]:
    fallback = greedy_move(view.legal(), view.hand)
    for candidates in search(view, standing):
        yield best_of(candidates).move if candidates else fallback
