"""Counting the fours that are still to be had, from what one seat has seen. No weights: all of it is certain."""

from game.rules.cards import Cards
from game.rules.melds import FOURS, FOURTHS
from game.rules.moves import Move
from game.rules.view import View


def after(view: View, move: Move) -> View:
    """The seat's hand and the row once a move is made."""
    row = view.row | move.cards if move.kind == "discard" else view.row & ~move.cards
    hand = view.hand & ~move.cards
    # What a play uses stays seen.
    return view._replace(hand=hand, row=row, banks=(*view.banks, move.cards & ~row))


def ways(view: View, cards: Cards) -> list[Cards]:
    """The live fours that hold all these cards."""
    in_play, most = view.hand | view.row | view.unseen(), 1 + view.options.row_takes
    # A run of five that grows from an open three holds a four with only two of its cards.
    in_play |= sum(three.cards for three in view.threes)
    return [
        four
        for four in FOURS
        if four & cards == cards and not four & ~in_play and (four & view.row).bit_count() <= most
    ]


def rival_ways(view: View, card: Cards) -> list[Cards]:
    """The fours that a rival might make of this card from the row and three of its own."""
    players, unseen = view.options.players, view.unseen()
    # A hand is at its largest just after the draw.
    if all(view.held[(view.mover + place) % players] + (view.reserve >= place) < 3 for place in range(1, players)):
        return []
    return [four for four in FOURS if four & card and not four & ~card & ~unseen]


def is_safe(view: View, card: Cards) -> bool:
    """Whether no rival can bank this card from the row. Under row-takes there are more ways than a meld."""
    return not (ways(view, card) if view.options.row_takes else rival_ways(view, card))


def outs(view: View) -> Cards:
    """The unseen cards that would make a four with the hand and at most one card of the row."""
    unseen, found = view.unseen(), 0
    for four in FOURS:
        lacking = four & ~view.hand & ~view.row
        if lacking & unseen and lacking.bit_count() == 1 and (four & view.row).bit_count() < 2:
            found |= lacking
    return found


def takers(view: View, three: Cards) -> Cards:
    """The cards with which a rival might take a three."""
    return FOURTHS[three] & (view.unseen() | view.row if view.options.row_takes else view.unseen())


def draws_again(view: View) -> bool:
    """Whether the reserve lasts until the mover's next turn."""
    return view.reserve >= view.options.players
