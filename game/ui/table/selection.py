"""Matching what a person has picked against the legal moves. It knows no rule of its own."""

from collections.abc import Iterable, Sequence

from game.rules.cards import Cards, points
from game.rules.moves import Move


def fitting(legal: Sequence[Move], picked: Cards, exactly: bool = False) -> list[Move]:
    """The moves that use every picked card, the richest first. With none picked, all but the discards."""
    moves = [
        move for move in legal if (move.cards | move.three) & picked == picked and (picked or move.kind != "discard")
    ]
    if exactly:
        moves = [move for move in moves if move.cards | move.three == picked]
    return sorted(moves, key=lambda move: (-points(move.banked), move.kind == "meld", -points(move.cards)))


def after_picking(legal: Sequence[Move], picked: Cards, cards: Cards) -> Cards:
    """Picking cards again puts them back. Cards that fit no move with the others take their place."""
    if picked & cards:
        return picked & ~cards
    return picked | cards if fitting(legal, picked | cards) else cards


def take_with(picked: Cards, three: Cards) -> Move:
    """The take that the picked cards spell, legal or not."""
    return Move("take", picked & ~three, three)


def is_outdone(move: Move, others: Iterable[Move]) -> bool:
    """Whether another move banks all of this one's cards, and more."""
    cards = move.cards | move.three
    return move.kind in {"meld", "take"} and any(it.banked != cards == it.banked & cards for it in others)


def cards_of(moves: Iterable[Move]) -> Cards:
    """Wherever they lie."""
    cards = 0
    for move in moves:
        cards |= move.cards | move.three
    return cards
