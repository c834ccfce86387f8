"""Why a move is not allowed."""

from typing import NamedTuple

from .melds import EXTENSIONS, MELDS, holds_meld
from .moves import Move
from .view import View


class Refusal(NamedTuple):
    rule: int  # its number in the rules
    reason: str  # in English; game.text translates it


OVER = Refusal(10, "The deal is over.")
OUT_OF_TURN = Refusal(3, "It is another player's turn.")
NOT_HELD = Refusal(8, "A discard is one card from the hand.")
OUT_OF_REACH = Refusal(5, "Only cards from the hand and the row can be played.")
NOT_A_MELD = Refusal(4, "A meld is 3 or 4 cards of one rank, or a run of 3 or more in one suit. The ace is high only.")
ONE_FROM_ROW = Refusal(5, "Only one card a turn may come from the row.")
NO_SUCH_THREE = Refusal(6, "Only an open three can be taken.")
NOT_EXTENDED = Refusal(6, "A take must make the three a longer meld.")
TAKE_FROM_HAND = Refusal(6, "A take is made with cards from the hand, not from the row.")
DUTY = Refusal(7, "Melding is a duty: the hand holds a meld, so the turn cannot end yet.")
NO_DISCARD = Refusal(8, "After a meld or a take, the turn ends without a discard.")
MUST_DISCARD = Refusal(8, "A turn without a meld or a take ends with a discard.")


def refusal(view: View, move: Move) -> Refusal | None:
    """The rule that stops a seat's move, or None if the move is legal."""
    if view.over:
        return OVER
    if view.seat != view.mover:
        return OUT_OF_TURN
    return _refuse_play(view, move) if move.kind in {"meld", "take"} else _refuse_ending(view, move)


def _refuse_play(view: View, move: Move) -> Refusal | None:
    from_row = move.cards & view.row
    if move.kind == "take" and all(three.cards != move.three for three in view.threes):
        return NO_SUCH_THREE
    if move.cards & ~(view.hand | view.row):
        return OUT_OF_REACH
    if move.kind == "meld":
        if move.three or move.cards not in MELDS:
            return NOT_A_MELD
    elif move.cards not in EXTENSIONS[move.three]:
        return NOT_EXTENDED
    elif from_row and not view.options.row_takes:
        return TAKE_FROM_HAND
    return ONE_FROM_ROW if from_row.bit_count() + view.row_used > 1 else None


def _refuse_ending(view: View, move: Move) -> Refusal | None:
    if move.kind == "discard" and (move.cards.bit_count() != 1 or not move.cards & view.hand):
        return NOT_HELD
    if holds_meld(view.hand) and not view.options.free_melding:
        return DUTY
    if move.kind == "discard":
        return NO_DISCARD if view.played else None
    return None if view.played else MUST_DISCARD
