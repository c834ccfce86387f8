"""Moves, and which of them are legal."""

from typing import Literal, NamedTuple

from .cards import Cards, spell_all
from .melds import EXTENSIONS, FOURTHS, MELDS, holds_meld, melds_from
from .options import Options


class Three(NamedTuple):
    owner: int
    cards: Cards


class Move(NamedTuple):
    kind: Literal["meld", "take", "discard", "end"]
    cards: Cards = 0  # what leaves the hand and the row
    three: Cards = 0  # the open three of a take

    @property
    def banked(self) -> Cards:
        """The cards that this move puts into the mover's bank."""
        whole = self.cards | self.three
        return whole if whole.bit_count() > 3 else 0

    def __str__(self) -> str:
        """The move as a record writes it."""
        if self.kind == "take":
            return f"take {spell_all(self.three)} with {spell_all(self.cards)}"
        return f"{self.kind} {spell_all(self.cards)}".rstrip()


END = Move("end")
# Built once: making a Move costs more than finding that it is legal.
_MELD = {meld: Move("meld", meld) for meld in MELDS}
_DISCARD = {1 << card: Move("discard", 1 << card) for card in range(52)}


def legal_moves(
    hand: Cards, row: Cards, threes: tuple[Three, ...], played: bool, row_used: bool, options: Options
) -> list[Move]:
    """Melds, then takes (oldest three first), then `end` or the discards in deck order. Never empty."""
    if row_used:
        row = 0
    moves = [_MELD[meld] for meld in melds_from(hand, row)]
    bound = bool(moves) and not options.free_melding and holds_meld(hand)

    if not options.row_takes:
        row = 0
    pool = hand | row
    for _, three in threes:
        if FOURTHS[three] & pool:
            for cards in EXTENSIONS[three]:
                if cards & pool == cards and (cards & row).bit_count() < 2:
                    moves.append(Move("take", cards, three))

    if bound:
        return moves
    if played:
        moves.append(END)
        return moves
    while hand:
        card = hand & -hand
        hand ^= card
        moves.append(_DISCARD[card])
    return moves
