"""Two games with the same cards, side by side: where they parted."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from game.rules.moves import Move
from game.rules.record import Record
from game.rules.settled import scores_settled
from game.rules.state import State
from game.rules.view import View

from .games import Challenge, position


class Way(NamedTuple):
    """What one of the two did where they parted."""

    view: View
    move: Move

    @property
    def made(self) -> int:
        """How many moves of the deal came before."""
        return len(self.view.history)


class Parting(NamedTuple):
    deal: int  # from 0
    turn: int  # of the seat's own, from 1
    ways: tuple[Way, Way]


def parting(challenge: Challenge) -> Parting | None:
    """The first turn that left the cards lying differently, while a point was still to be won."""
    assert challenge.answer
    for index, deals in enumerate(zip(challenge.first.deals, challenge.answer.deals, strict=False)):
        for count, (first, answer) in enumerate(zip(*map(_turns, deals), strict=False)):
            if position(first[-1]) == position(answer[-1]):
                continue
            if scores_settled(first[0].view(None)):
                break
            steps = zip(_ways(first), _ways(answer), strict=False)
            ways = next((ours, theirs) for ours, theirs in steps if ours.move != theirs.move)
            return Parting(index, count // len(challenge.setup.players) + 1, ways)
    return None


def _turns(deal: Record) -> Iterator[list[State]]:
    """Each turn's positions, from its first to the one that it leaves."""
    states = deal.positions()
    turn = states[:1]
    for state in states[1:]:
        turn.append(state)
        if state.over or state.mover != turn[0].mover:
            yield turn
            turn = [state]


def _ways(turn: list[State]) -> Iterator[Way]:
    return (Way(before.view(before.mover), after.history[-1][1]) for before, after in pairwise(turn))
