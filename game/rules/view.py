"""What one seat knows. Bots and screens get this and never the State."""

from typing import NamedTuple

from . import scoring
from .cards import DECKS, Card, Cards, points
from .moves import Move, Three, legal_moves
from .options import Options

History = tuple[tuple[int, Move], ...]  # every move so far, with the seat that made it


class Secrets(NamedTuple):
    """What lay hidden, shown once the deal is over."""

    hands: tuple[Cards, ...]
    reserve: tuple[Card, ...]


class View(NamedTuple):
    seat: int | None  # None for an onlooker, who sees no hand
    options: Options
    dealer: int
    mover: int
    hand: Cards
    held: tuple[int, ...]  # how many cards each seat holds
    reserve: int
    row: Cards
    threes: tuple[Three, ...]
    banks: tuple[Cards, ...]  # face down, but everyone saw them go in
    played: bool
    row_used: bool
    over: bool
    history: History
    secrets: Secrets | None

    def legal(self) -> list[Move]:
        """The seat's moves: none unless it is to move."""
        if self.over or self.seat != self.mover:
            return []
        return legal_moves(self.hand, self.row, self.threes, self.played, self.row_used, self.options)

    def scores(self) -> tuple[int, ...]:
        return scoring.scores(self.banks, self.threes, self.options)

    def gain(self, move: Move) -> int:
        """What a move of the seat's adds to its bank, less a three of its own that counted already."""
        counted = self.options.threes_score and Three(self.mover, move.three) in self.threes
        return points(move.cards if counted else move.banked)

    def unseen(self) -> Cards:
        """The cards that are in a rival's hand or in the reserve."""
        seen = self.hand | self.row | sum(self.banks) | sum(three.cards for three in self.threes)
        return DECKS[self.options.deck] & ~seen

    def discards(self) -> list[tuple[int, Card]]:
        """The row, oldest first, each card with the seat that threw it."""
        return [
            (seat, move.cards.bit_length() - 1)
            for seat, move in self.history
            if move.kind == "discard" and move.cards & self.row
        ]

    def banked_by(self, seat: int) -> list[Cards]:
        """A seat's bank meld by meld, oldest first."""
        return [move.banked for mover, move in self.history if mover == seat and move.banked]
