"""Guessing where the unseen cards are. A world is one such guess."""

from game.ai.beliefs import Beliefs
from game.ai.simple import Dice
from game.ai.turns import world_of
from game.rules.cards import cards_in
from game.rules.melds import holds_meld, melds_from
from game.rules.state import State
from game.rules.view import View

ATTEMPTS = 8


def guess_world(view: View, beliefs: Beliefs, dice: Dice) -> State:
    """A State that looks like the View to the seat that is to move, dealt by its beliefs."""
    players = view.options.players
    rivals = [(view.mover + place) % players for place in range(1, players)]
    sizes = [view.reserve, *(view.held[rival] for rival in rivals)]
    rows = [_row_passed_up(view, rival) for rival in rivals]
    cards = cards_in(view.unseen())
    for _ in range(ATTEMPTS):
        cards.sort(key=lambda _: dice())
        places = _deal(cards, sizes, beliefs, dice)
        if not any(
            row is not None and _had_to_play(hand, row, view) for hand, row in zip(places[1:], rows, strict=True)
        ):
            break
    hands = [view.hand] * players
    for rival, hand in zip(rivals, places[1:], strict=True):
        hands[rival] = hand
    return world_of(view, hands, sorted(cards_in(places[0]), key=lambda _: dice()))


def _deal(cards: list[int], sizes: list[int], beliefs: Beliefs, dice: Dice) -> list[int]:
    """Put each card in a place that has room, by belief."""
    places, room = [0] * len(sizes), list(sizes)
    for card in cards:
        total, chosen = 0.0, 0
        for place, free in enumerate(room):
            if free:
                weight = beliefs[place][card] * free / sizes[place] + 1e-9
                total += weight
                if dice() * total <= weight:
                    chosen = place
        places[chosen] |= 1 << card
        room[chosen] -= 1
    return places


def _row_passed_up(view: View, rival: int) -> int | None:
    """The cards of the row that were there when a rival last ended a turn. None if it has not had one."""
    row = view.row
    for seat, move in reversed(view.history):
        if seat == rival:
            return row & ~move.cards if move.kind == "discard" else 0
        row &= ~move.cards
    return None


def _had_to_play(hand: int, row: int, view: View) -> bool:
    """Whether a rival would hardly have kept this hand: the duty forbids a meld, and nobody passes up a four."""
    if not view.options.free_melding and holds_meld(hand):
        return True
    return any(meld.bit_count() > 3 for meld in melds_from(hand, row))
