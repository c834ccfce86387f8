"""A move told as the things that people see happen, one after another."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from .cards import Card, Cards
from .moves import Move
from .options import HAND_SIZE, Options
from .state import State, opening
from .view import View


class Event(NamedTuple):
    # "three" is a meld laid open, "bank" a meld of four or more. The seat of "deal" is the dealer.
    kind: Literal["deal", "draw", "discard", "three", "bank", "take", "end", "over"]
    seat: int
    cards: Cards = 0  # none for a draw that the watcher may not see
    from_row: Cards = 0  # the one of `cards` that came from the row
    three: Cards = 0  # what a take took,
    owner: int = 0  # and from whom


class Step(NamedTuple):
    """An event and the table just after it, both as one seat sees them."""

    event: Event
    view: View


def opening_steps(options: Options, cards: Sequence[Card], dealer: int, watcher: int | None) -> list[Step]:
    """The deal and the first draw."""
    first = opening(options, cards, dealer)
    drawn = cards[options.players * HAND_SIZE]
    dealt = Step(Event("deal", dealer), _before_draw(first, drawn).view(watcher))
    return [dealt, _draw(first, drawn, watcher)]


def move_steps(before: State, move: Move, watcher: int | None) -> list[Step]:
    """The move itself, and then the next seat's draw or the end of the deal."""
    after = before.apply(move)
    event = _event_of(before, move)
    if after.over:
        # Hands turn face up with "over", not while the last card is still on its way.
        return [
            Step(event, after._replace(over=False).view(watcher)),
            Step(Event("over", before.mover), after.view(watcher)),
        ]
    if len(after.reserve) == len(before.reserve):
        return [Step(event, after.view(watcher))]
    drawn = before.reserve[0]
    return [Step(event, _before_draw(after, drawn).view(watcher)), _draw(after, drawn, watcher)]


def _event_of(before: State, move: Move) -> Event:
    from_row = move.cards & before.row
    if move.kind == "meld":
        return Event("bank" if move.banked else "three", before.mover, move.cards, from_row)
    if move.kind == "take":
        owner = next(three.owner for three in before.threes if three.cards == move.three)
        return Event("take", before.mover, move.cards, from_row, move.three, owner)
    return Event(move.kind, before.mover, move.cards)


def _draw(after: State, drawn: Card, watcher: int | None) -> Step:
    return Step(Event("draw", after.mover, 1 << drawn if watcher == after.mover else 0), after.view(watcher))


def _before_draw(after: State, drawn: Card) -> State:
    hands = tuple(hand & ~(1 << drawn) for hand in after.hands)
    return after._replace(hands=hands, reserve=(drawn, *after.reserve))
