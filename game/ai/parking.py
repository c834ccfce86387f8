"""Parking: one card of a pair waits in the row, from where a meld can still take it, and a loner keeps its place."""

from game.rules.cards import Cards
from game.rules.moves import Move
from game.rules.view import View

from . import fours
from .simple import PARTNERS


def partners(view: View, card: Cards) -> Cards:
    """The cards of the hand that look as if they went with this one."""
    return view.hand & PARTNERS[card.bit_length() - 1] if card else 0


def is_paired(view: View, card: Cards) -> bool:
    """Whether the card shares a live four with a partner in the hand. Any other card is a loner."""
    return any(four & partners(view, card) for four in fours.ways(view, card))


def spoils(view: View, card: Cards) -> bool:
    """Whether the card and a partner have a four that already needs the row, so that to throw it kills that four."""
    return any(four & view.row and four & partners(view, card) for four in fours.ways(view, card))


def parked_fours(view: View, card: Cards) -> list[Cards]:
    """The fours of this card and a partner that stay in reach once it lies in the row. None if it spoils another."""
    if spoils(view, card):
        return []
    kept = fours.after(view, Move("discard", card))
    return [four for four in fours.own_fours(kept, card) if four & partners(view, card)]
