"""The whole truth about a deal at one moment, and how a move changes it."""

from collections.abc import Sequence
from typing import NamedTuple

from . import scoring
from .cards import Card, Cards, mask_of
from .moves import Move, Three, legal_moves
from .options import HAND_SIZE, Options
from .view import History, Secrets, View

# A NamedTuple's own constructor is a Python function, and costs as much as the rest of `apply`.
_make = tuple.__new__


class State(NamedTuple):
    options: Options
    dealer: int
    mover: int
    hands: tuple[Cards, ...]
    reserve: tuple[Card, ...]  # the next card to be drawn comes first
    row: Cards
    threes: tuple[Three, ...]  # oldest first
    banks: tuple[Cards, ...]
    played: bool  # the mover has melded or taken in this turn
    row_used: bool  # and has had this turn's one card from the row
    over: bool
    history: History

    def legal(self) -> list[Move]:
        options, _, mover, hands, _, row, threes, _, played, row_used, over, _ = self
        return [] if over else legal_moves(hands[mover], row, threes, played, row_used, options)

    def apply(self, move: Move) -> "State":
        """The position after a legal move, with the next seat's card drawn if the turn has passed.

        The move is trusted. Check one that comes from outside with `refusals.refusal` first.
        """
        options, dealer, mover, hands, reserve, row, threes, banks, played, row_used, over, history = self
        kind, cards, three = move
        history += ((mover, move),)
        held = list(hands)
        held[mover] &= ~cards
        over = not held[mover]

        if kind in {"discard", "end"}:
            row |= cards
            played = row_used = False
            over = over or (options.quick_end and not reserve)
            if not over:
                mover = (mover + 1) % len(held)
                if reserve:
                    held[mover] |= 1 << reserve[0]
                    reserve = reserve[1:]
        else:
            played = True
            if cards & row:
                row, row_used = row & ~cards, True
            if three:
                threes = tuple(other for other in threes if other.cards != three)
            if three or cards.bit_count() > 3:
                banks = (*banks[:mover], banks[mover] | three | cards, *banks[mover + 1 :])
            else:
                threes += (Three(mover, cards),)

        return _make(
            State, (options, dealer, mover, tuple(held), reserve, row, threes, banks, played, row_used, over, history)
        )

    def scores(self) -> tuple[int, ...]:
        return scoring.scores(self.banks, self.threes, self.options)

    def view(self, seat: int | None, *, face_up: bool = False) -> View:
        """What a seat sees. `face_up` is for replaying a finished deal."""
        return View(
            seat,
            self.options,
            self.dealer,
            self.mover,
            0 if seat is None else self.hands[seat],
            tuple(hand.bit_count() for hand in self.hands),
            len(self.reserve),
            self.row,
            self.threes,
            self.banks,
            self.played,
            self.row_used,
            self.over,
            self.history,
            Secrets(self.hands, self.reserve) if self.over or face_up else None,
        )


def opening(options: Options, cards: Sequence[Card], dealer: int) -> State:
    """The first position of a deal from the deck as it lies after the cut, with the first card drawn."""
    players = options.players
    hands = [mask_of(cards[seat * HAND_SIZE : (seat + 1) * HAND_SIZE]) for seat in range(players)]
    drawn, *reserve = cards[players * HAND_SIZE :]
    mover = (dealer + 1) % players
    hands[mover] |= 1 << drawn
    return State(options, dealer, mover, tuple(hands), tuple(reserve), 0, (), (0,) * players, False, False, False, ())
