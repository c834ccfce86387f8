"""What a player can still hope for, counted from their View alone. It states facts and ranks no move."""

from collections.abc import Iterator
from functools import lru_cache

from game.rules.cards import Card, Cards, cards_in
from game.rules.melds import EXTENSIONS, FOURS, FOURTHS, THREES
from game.rules.moves import Move
from game.rules.options import HAND_SIZE
from game.rules.view import View


def outs(view: View, thrown: Cards = 0) -> dict[Card, int]:
    """The unseen cards that would let the seat bank more next turn, each with how much more, the richest first.

    The table is taken as it lies, once the card that is `thrown` has gone from the hand to the row.
    """
    if view.seat is None or not view.hand & ~thrown or not draws_again(view):
        return {}
    hand, row = view.hand & ~thrown, view.row | thrown
    # What changes with every rival's turn and has no bearing is left out, so that the answer can be kept.
    return _outs(view._replace(mover=view.seat, hand=hand, row=row, row_used=False, held=(), reserve=0, history=()))


def draws_again(view: View) -> bool:
    """Whether the reserve lasts until the seat's next draw. The draws go round from the dealer's left."""
    players = view.options.players
    drawn = view.options.deck - players * HAND_SIZE - view.reserve
    return view.seat is not None and not view.over and (view.seat - view.dealer - 1 - drawn) % players < view.reserve


def partners(view: View, card: Cards) -> Cards:
    """The cards of the hand and the row with which this one can still make a four."""
    found = 0
    for four in _still_possible(view, FOURS, 1):
        if four & card:
            found |= four
    return found & (view.hand | view.row) & ~card


def lacking(view: View, three: Cards) -> dict[Card, int]:
    """The cards that can still take an open three, each with what that take would bring the seat."""
    taker = view._replace(mover=view.seat or 0)
    return {card: taker.gain(Move("take", 1 << card, three)) for card in cards_in(FOURTHS[three] & _can_take(view))}


def dead(view: View) -> Cards:
    """The cards of the row and the open threes that can never score again, for anybody."""
    options, out_of_reach, alive = view.options, ~_can_take(view), 0
    for meld in _still_possible(view, THREES if options.threes_score else [], 1):
        alive |= meld
    for four in _still_possible(view, FOURS, 1 + options.row_takes):
        alive |= four
    for _, three in view.threes:
        if options.threes_score:
            alive |= three
        for added in EXTENSIONS[three]:
            if not added & out_of_reach and (added & view.row).bit_count() < 2:
                alive |= three | added
    return (view.row | sum(three.cards for three in view.threes)) & ~alive


def _can_take(view: View) -> Cards:
    return view.hand | view.unseen() | (view.row if view.options.row_takes else 0)


def _still_possible(view: View, melds: list[Cards], from_row: int) -> Iterator[Cards]:
    gone = ~(view.hand | view.unseen() | view.row)
    return (meld for meld in melds if not meld & gone and (meld & view.row).bit_count() <= from_row)


@lru_cache(maxsize=8)
def _outs(view: View) -> dict[Card, int]:
    # A card can only help if it is the one that a four or a take lacks.
    absent, unseen, candidates = ~(view.hand | view.row), view.unseen(), 0
    for cards in (*FOURS, *(added for _, three in view.threes for added in EXTENSIONS[three])):
        if (cards & absent).bit_count() == 1:
            candidates |= cards & unseen
    anyway = _most_banked(view)
    gains = {card: _most_banked(view._replace(hand=view.hand | 1 << card)) - anyway for card in cards_in(candidates)}
    return {card: gains[card] for card in sorted(gains, key=lambda card: -gains[card]) if gains[card]}


def _most_banked(view: View) -> int:
    """In the rest of this turn."""
    most = 0
    for move in view.legal() if view.hand else ():
        if move.banked:  # laying a three and taking it banks no more than melding the four
            after = view._replace(
                hand=view.hand & ~move.cards,
                row=view.row & ~move.cards,
                row_used=view.row_used or bool(move.cards & view.row),
                threes=tuple(three for three in view.threes if three.cards != move.three),
            )
            most = max(most, view.gain(move) + _most_banked(after))
    return most
