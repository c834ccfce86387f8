"""Where every card lies for a given view."""

from collections.abc import Hashable
from typing import NamedTuple

from game.rules.cards import Card, Cards, cards_in, rank_of
from game.rules.view import View
from game.ui.kit import CardItem, Rect
from game.ui.kit.items import Look, Ring
from game.ui.kit.scene import CardStyle
from game.ui.kit.theme import CARD_SHAPE

from . import spreads
from .places import Places
from .plates import plate_of


class Highlights(NamedTuple):
    chosen: Cards = 0
    playable: Cards = 0
    fresh: Cards = 0
    held_up: Cards = 0


class CardLayout:
    """A card that shows is keyed by itself, and a hidden one by its seat and slot, so that no motion can leak it."""

    def __init__(
        self, style: CardStyle, at: Places, view: View, bottom: int, sort: str, highlights: Highlights
    ) -> None:
        self._sheet, self._highlights = style, highlights
        self._row = view.row
        self.cards: dict[Hashable, CardItem] = {}
        self.threes: dict[Cards, Rect] = {}
        self.hand: dict[Card, Rect] = {}  # where each card can be pressed, from left to right
        self.held: dict[int, Rect] = {}  # where each seat's cards come from

        seats = range(view.options.players)
        self.seats = [at.seats[(seat - bottom) % len(seats)] for seat in seats]
        self.plates = [plate_of(self.seats[seat], seat == bottom, bool(view.secrets)) for seat in seats]
        for card in cards_in(view.row):
            self._put(card, "tile", spreads.row_cell(at.row, view.options.deck, card))
        for seat in seats:
            self._lay_threes(view, seat, seat == bottom)
            for card in cards_in(view.banks[seat] & ~highlights.held_up):
                self._put(card, "back", self.plates[seat].bank)
            if seat != bottom:
                self._lay_rival(view, seat, sort)
        self._lay_hand(at.hand, view, bottom, sort)
        self._hold_up(at.row, highlights.held_up)

    def three_at(self, x: float, y: float) -> Cards:
        """The three under the point, or failing that one close by."""
        threes = self.threes.items()
        return next((three for slack in (0, -10) for three, rect in threes if rect.inset(slack).holds(x, y)), 0)

    def row_card_at(self, x: float, y: float) -> Cards:
        return sum(1 << card for card in cards_in(self._row) if self.cards[card].rect.holds(x, y))

    def _put(self, card: Card, look: Look, rect: Rect, angle: float = 0) -> None:
        chosen, playable, fresh, _ = (bool(cards >> card & 1) for cards in self._highlights)
        ring: Ring = "chosen" if chosen else "playable" if playable else ""
        self.cards[card] = CardItem(rect, self._sheet.art(look, rect, card, angle, ring, fresh))

    def _hide(self, seat: int, slot: int, rect: Rect, angle: float) -> None:
        self.cards[seat, slot] = CardItem(rect, self._sheet.art("back", rect, angle=angle))

    def _lay_threes(self, view: View, seat: int, is_bottom: bool) -> None:
        place = self.seats[seat]
        threes = [three.cards for three in view.threes if three.owner == seat]
        is_beside = is_bottom and place.threes.y == place.plate.y
        rects = spreads.three_places(place.threes, len(threes), not is_beside, place.threes.y < place.plate.y)
        for three, rect in zip(threes, rects, strict=True):
            self.threes[three] = rect
            for card, slot in zip(cards_in(three), rect.columns(3, 0.5), strict=True):
                self._put(card, "tile", slot)

    def _lay_rival(self, view: View, seat: int, sort: str) -> None:
        area = self.seats[seat].hand or self.plates[seat].detail
        self.held[seat] = spreads.backs(area, 1)[0][0]
        if view.secrets:
            cards = in_order(view.secrets.hands[seat], sort)
            for card, rect in zip(cards, spreads.side_by_side(area, len(cards), 36), strict=True):
                self._put(card, "tile", rect)
        else:
            for slot, (rect, angle) in enumerate(spreads.backs(area, view.held[seat])):
                self._hide(seat, slot, rect, angle)

    def _lay_hand(self, area: Rect, view: View, seat: int, sort: str) -> None:
        self.held[seat] = spreads.fan(area, 1)[0].rect
        slots = spreads.fan(area, view.held[seat])
        cards = in_order(view.secrets.hands[seat] if view.secrets else view.hand, sort)
        for number, slot in enumerate(slots):
            if not cards:
                self._hide(seat, number, slot.rect, slot.angle)
                continue
            card = cards[number]
            # A playable card stands a little proud, since gold on ivory is too faint a cue alone.
            share = 1 if self._highlights.chosen >> card & 1 else 0.5 if self._highlights.playable >> card & 1 else 0
            lift = spreads.LIFT * share if slot.look == "face" else 0
            self._put(card, slot.look, slot.rect.moved(0, -lift), slot.angle)
            self.hand[card] = slot.hit

    def _hold_up(self, row: Rect, meld: Cards) -> None:
        cards = cards_in(meld)
        line, _ = spreads.spotlight(row)
        w = line.h / CARD_SHAPE
        stride = min(w + 4, (row.w - w - 8) / max(1, len(cards) - 1))
        left = row.x + (row.w - w - stride * (len(cards) - 1)) / 2
        for number, card in enumerate(cards):
            self._put(card, "face", Rect(left + number * stride, line.y, w, line.h))


def in_order(hand: Cards, sort: str) -> list[Card]:
    return sorted(cards_in(hand), key=rank_of) if sort == "rank" else cards_in(hand)
