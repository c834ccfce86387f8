"""Where the reserve and the row's cards lie: as real cards, or in the counting aid's grid."""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from game.rules.cards import SUITS, Card, Cards, cards_in, rank_of, ranks_of_deck, suit_of
from game.ui.kit import Rect, clamp
from game.ui.kit.scene import CardStyle
from game.ui.kit.theme import CARD_SHAPE, TOUCH

from .places import Middle

INDEX_SHAPE = 1.8  # the height of a card's index and sign, over the width of its strip
_SMALLEST = 22
_BETWEEN_SUITS = 8
_STAGES = 4  # the reserve makes way in so many steps, so that most discards leave it where it is


class Row(NamedTuple):
    reserve: Rect
    cards: dict[Card, Rect]  # each lies over those before it
    lift: float = 0  # how far a card may rise without hiding an index


@lru_cache(maxsize=4)
def real_row(middle: Middle, row: Cards, deck: int, style: CardStyle) -> Row:
    """Suit by suit, in one line while there is room, then in two, then in four. Cards change size only then."""
    suits = [[card for card in cards_in(row) if suit_of(card) == suit] for suit in SUITS]
    pile = min(middle.widest_card, middle.rect.h * 0.8 / CARD_SHAPE, middle.rect.w * 0.17)
    slot = max(TOUCH, pile) + pile * 0.2
    room = middle.rect.w - slot
    for count in (1, 2, 4):
        w, down, strip = _size(middle, room, count, deck, style)
        lines = [list(filter(None, suits[start : start + 4 // count])) for start in range(0, 4, 4 // count)]
        if all(_length(line, w, max(strip * 1.12, w * 0.42)) <= room for line in lines):
            break
    loosest = max(w * 0.62, strip * 1.2)  # from one card of a suit to the next
    wanted = min(room, max(_length(line, w, loosest) for line in lines))
    width = room * ceil(wanted / room * _STAGES) / _STAGES
    left = clamp(middle.rect.centre[0] - (slot + width) / 2, middle.rect.x, middle.rect.right - slot - width)
    top = middle.rect.centre[1] - (w * CARD_SHAPE + down * (count - 1)) / 2
    cards: dict[Card, Rect] = {}
    for number, line in enumerate(lines):
        x, overlapped = left + slot, sum(len(suit) - 1 for suit in line)
        stride = min(loosest, (width - _length(line, w, 0)) / max(1, overlapped))
        for suit in line:
            cards |= {
                card: Rect(x + at * stride, top + number * down, w, w * CARD_SHAPE) for at, card in enumerate(suit)
            }
            x = cards[suit[-1]].right + _BETWEEN_SUITS
    reserve = Rect(left, middle.rect.y, max(TOUCH, pile), middle.rect.h).middle(pile, pile * CARD_SHAPE)
    return Row(reserve, cards, clamp(down - strip * INDEX_SHAPE - 3, 0, min(7, top - middle.rect.y + 2)))


def _length(suits: list[list[Card]], w: float, stride: float) -> float:
    return max(0, sum(w + (len(suit) - 1) * stride + _BETWEEN_SUITS for suit in suits) - _BETWEEN_SUITS)


@lru_cache(maxsize=16)
def _size(middle: Middle, room: float, lines: int, deck: int, style: CardStyle) -> tuple[float, float, float]:
    """A card's width, the distance from line to line, and the strip of each card that must show."""
    for w in range(int(middle.widest_card * (1 if lines == 1 else 0.85)), _SMALLEST - 1, -1):
        h, strip = w * CARD_SHAPE, style.art("small", Rect(0, 0, w, w * CARD_SHAPE)).strip
        down = min(h + 8, (middle.rect.h - h) / (lines - 1)) if lines > 1 else h
        # Only a small screen overlaps the lines as far as their indices allow.
        least = max(strip * INDEX_SHAPE + 0.5, h * (1 - lines / 10) if w > 32 else 0)
        holds_a_suit = lines < 4 or w + (deck // 4 - 1) * (strip + 0.5) <= room
        if h <= middle.rect.h * 0.85 and down >= least and holds_a_suit:
            break
    return w, down, strip


def grid_row(middle: Middle, row: Cards, deck: int) -> Row:
    return Row(middle.reserve, {card: grid_cell(middle.grid, deck, card) for card in cards_in(row)})


@lru_cache(maxsize=128)
def grid_cell(grid: Rect, deck: int, card: Card) -> Rect:
    """Every card of the deck has its own place, suit by rank."""
    ranks = ranks_of_deck(deck)
    w, h = grid.w / len(ranks), grid.h / 4
    cell = Rect(grid.x + (rank_of(card) - ranks.start) * w, grid.y + suit_of(card) * h, w, h)
    return cell.inset(clamp(w * 0.05, 1, 2.5))
