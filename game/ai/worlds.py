"""Guessing where the unseen cards are. A world is one such guess."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from math import factorial

from game.rules.cards import Card, Cards, cards_in, mask_of
from game.rules.melds import holds_meld, melds_from
from game.rules.state import State
from game.rules.view import View

from .beliefs import Beliefs
from .simple import Dice
from .turns import world_of

ATTEMPTS = 8
UNLIKELY = 0.01  # the weight of a world in which a rival passed up a play


class Worlds:
    """The worlds that look like a View to the seat that is to move."""

    def __init__(self, view: View, beliefs: Beliefs) -> None:
        players = view.options.players
        self._view, self._beliefs, self._cards = view, beliefs, cards_in(view.unseen())
        self._rivals = [(view.mover + place) % players for place in range(1, players)]
        self._sizes = [view.reserve, *(view.held[rival] for rival in self._rivals)]
        self._rows = [_row_passed_up(view, rival) for rival in self._rivals]

    def guess(self, dice: Dice) -> tuple[list[Cards], list[Card]]:
        """Each seat's hand and the reserve, dealt by the beliefs."""
        for _ in range(ATTEMPTS):
            reserve, *hands = self._deal(sorted(self._cards, key=lambda _: dice()), dice)
            if self._is_likely(hands):
                break
        return self._by_seat(hands), sorted(cards_in(reserve), key=lambda _: dice())

    def count(self) -> int:
        """How many there are, the order of the reserve included."""
        count = factorial(len(self._cards))
        for size in self._sizes[1:]:
            count //= factorial(size)
        return count

    def every(self) -> Iterator[tuple[list[Cards], float]]:
        """Once the reserve is empty: each seat's hand in every world, and how likely that is beside the others."""
        for hands in _splits(self._view.unseen(), self._sizes[1:]):
            weight = 1.0 if self._is_likely(hands) else UNLIKELY
            for hand, beliefs in zip(hands, self._beliefs[1:], strict=True):
                for card in cards_in(hand):
                    weight *= beliefs[card] + 1e-9
            yield self._by_seat(hands), weight

    def _deal(self, cards: list[Card], dice: Dice) -> list[Cards]:
        """Put each card in a place that has room, by belief."""
        beliefs, sizes = self._beliefs, self._sizes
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

    def _is_likely(self, hands: Sequence[Cards]) -> bool:
        """Whether the rivals would have kept these hands: the duty forbids a meld, and nobody passes up a four."""
        for hand, row in zip(hands, self._rows, strict=True):
            if row is None:
                continue
            if not self._view.options.free_melding and holds_meld(hand):
                return False
            if any(meld.bit_count() > 3 for meld in melds_from(hand, row)):
                return False
        return True

    def _by_seat(self, rivals_hands: Sequence[Cards]) -> list[Cards]:
        hands = [self._view.hand] * self._view.options.players
        for rival, hand in zip(self._rivals, rivals_hands, strict=True):
            hands[rival] = hand
        return hands


def guess_world(view: View, beliefs: Beliefs, dice: Dice) -> State:
    """One guess, as a State for the engine."""
    return world_of(view, *Worlds(view, beliefs).guess(dice))


def _splits(cards: Cards, sizes: Sequence[int]) -> Iterator[list[Cards]]:
    if not sizes:
        yield []
        return
    for hand in map(mask_of, combinations(cards_in(cards), sizes[0])):
        for others in _splits(cards & ~hand, sizes[1:]):
            yield [hand, *others]


def _row_passed_up(view: View, rival: int) -> Cards | None:
    """The cards of the row that were there when a rival last ended a turn. None if it has not had one."""
    row = view.row
    for seat, move in reversed(view.history):
        if seat == rival:
            return row & ~move.cards if move.kind == "discard" else 0
        row &= ~move.cards
    return None
