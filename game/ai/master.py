"""The master: a network rates the ways to finish the turn, and late in the deal a search amends its ratings."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.rules.moves import Move
from game.rules.view import View

from . import endgame, network
from .judge import Judge
from .match import Standing
from .simple import greedy_move
from .turns import Turn, main_turns

SHORT_HAND = 2  # a rival with no more cards than this may well go out on its next turn


class Candidate(NamedTuple):
    turn: Turn
    chance: float
    puts_off: bool = False  # it leaves a bank for later that cannot wait

    @property
    def move(self) -> Move:
        return self.turn.moves[0]


class Progress(NamedTuple):
    best: Move  # so far
    candidates: list[Candidate]  # each legal move's best turn, once the network has rated them all
    final: bool = False


def best_of(candidates: Iterable[Candidate]) -> Candidate:
    """Of two ways to the same position, the shorter."""
    return max(candidates, key=_rank)


def _rank(candidate: Candidate) -> tuple[bool, float, int]:
    turn, chance, puts_off = candidate
    return not puts_off, turn.merit(chance), -len(turn.moves)


def search(view: View, standing: Standing | None = None) -> Iterator[Progress]:
    """The progress after each slice."""
    so_far = Progress(greedy_move(view.legal(), view.hand), [])
    yield so_far
    yield from (so_far for _ in network.load())
    judge, candidates = Judge(view, (view.mover + 1) % view.options.players, standing), []
    for turn in main_turns(view):
        yield so_far
        candidates.append(Candidate(turn, judge.rate(turn.after, turn.discard)))
    yield so_far
    candidates = mark_putting_off(view, judge, candidates)
    yield so_far

    if view.reserve <= endgame.RESERVE:
        so_far = _progress(candidates, final=False)
        yield so_far
        ranked = sorted(candidates, key=_rank, reverse=True)
        ending = endgame.Endgame(view, judge, [(each.turn, each.chance) for each in ranked])
        yield so_far
        yield from (so_far for _ in ending.search())
        candidates = [each._replace(chance=ending.chance(each.turn, each.chance)) for each in candidates]
    yield _progress(candidates, final=True)


def _progress(candidates: list[Candidate], *, final: bool) -> Progress:
    by_move: dict[Move, list[Candidate]] = {}
    for candidate in candidates:
        by_move.setdefault(candidate.move, []).append(candidate)
    each_best = [best_of(found) for found in by_move.values()]
    return Progress(best_of(each_best).move, each_best, final)


def mark_putting_off(view: View, judge: Judge, candidates: list[Candidate]) -> list[Candidate]:
    """While a rival may go out, a bank that betters the result as it stands is made at once, whatever the ratings."""
    if all(held > SHORT_HAND for seat, held in enumerate(view.held) if seat != view.mover):
        return candidates
    results = [judge.rate_result(each.turn.after.scores()) for each in candidates]
    banks = [result for result, each in zip(results, candidates, strict=True) if each.turn.points_banked]
    to_be_had = max(banks, default=0)
    if to_be_had <= judge.rate_result(view.scores()):
        return candidates
    return [each._replace(puts_off=result < to_be_had) for result, each in zip(results, candidates, strict=True)]


def master_moves(view: View, standing: Standing | None) -> Iterator[Move]:
    return (progress.best for progress in search(view, standing))
