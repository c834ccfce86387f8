"""Every way to finish the turn. A play is only as good as the rest of the turn that it allows."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.rules.cards import Card, Cards, cards_in, mask_of, points
from game.rules.moves import Move
from game.rules.state import State
from game.rules.view import View


class Turn(NamedTuple):
    moves: tuple[Move, ...]
    after: View  # before the next seat draws

    @property
    def discard(self) -> Cards:
        return self.moves[0].cards if self.moves[0].kind == "discard" else 0

    @property
    def points_banked(self) -> int:
        return points(sum(move.banked for move in self.moves))


def turns(view: View) -> Iterator[Turn]:
    """The seat's possible turns, in the order of its legal moves. Each first move reaches each outcome once."""
    start = stand_in(view)
    for move in start.legal():
        for state in _finished(start.apply(move), view.mover, set()):
            moves = tuple(made for _, made in state.history[len(view.history) :])
            yield Turn(moves, _seen(state, view))


def _finished(state: State, seat: int, met: set[object]) -> Iterator[State]:
    if state.over or state.mover != seat:
        yield state
    elif (position := (state.hands[seat], state.row, state.banks[seat], frozenset(state.threes))) not in met:
        met.add(position)
        for move in state.legal():
            yield from _finished(state.apply(move), seat, met)


def stand_in(view: View) -> State:
    """A State for the engine to run one turn in. The unseen cards lie in deck order, and none comes to light."""
    unseen = cards_in(view.unseen())
    hands = [
        view.hand if seat == view.seat else mask_of(unseen.pop() for _ in range(held))
        for seat, held in enumerate(view.held)
    ]
    return world_of(view, hands, unseen)


def world_of(view: View, hands: Sequence[Cards], reserve: Sequence[Card]) -> State:
    """The View with its hidden cards filled in."""
    return State(
        view.options, view.dealer, view.mover, tuple(hands), tuple(reserve), view.row, view.threes, view.banks,
        view.played, view.row_used, view.over, view.history,
    )  # fmt: skip


def _seen(state: State, before: View) -> View:
    seat = before.mover
    hand = state.hands[seat]
    held = (*before.held[:seat], hand.bit_count(), *before.held[seat + 1 :])
    return View(
        seat, state.options, state.dealer, state.mover, hand, held, before.reserve, state.row, state.threes,
        state.banks, False, False, state.over, state.history, None,
    )  # fmt: skip
