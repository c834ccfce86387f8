"""How cards spread out within a place: the hand's fan, a rival's cards, the threes, the row's grid."""

from functools import lru_cache
from typing import NamedTuple

from game.rules.cards import Card, rank_of, ranks_of_deck, suit_of
from game.ui.kit import Rect, clamp
from game.ui.kit.items import Look
from game.ui.kit.theme import CARD_SHAPE, TOUCH

LIFT = 12  # of a chosen card


class HandPlace(NamedTuple):
    rect: Rect
    angle: float
    look: Look
    hit: Rect  # the part that a finger can reach


def fan(area: Rect, count: int) -> list[HandPlace]:
    """The hand. One too long to fan, as `row-takes` allows, wraps into lines of tiles."""
    if count * TOUCH > area.w - 12:
        lines = max(2, -(-count // int(area.w // TOUCH)))
        per_line = -(-count // lines)
        block = area.middle(min(area.w, per_line * 64), area.h)
        cells = [cell for line in block.lines(lines) for cell in line.columns(per_line)]
        return [HandPlace(cell.inset(3), 0, "tile", cell) for cell in cells[:count]]

    room = area.w - 12
    w = min((area.h - LIFT - 6) / CARD_SHAPE, room - TOUCH * (max(count, 6) - 1))
    stride = clamp((room - w) / max(1, count - 1), TOUCH, max(TOUCH, w * 0.78))
    left = area.x + (area.w - w - stride * (count - 1)) / 2
    top = area.bottom - w * CARD_SHAPE - 7
    places = []
    for number in range(count):
        off = number - (count - 1) / 2
        angle = round(off * min(2, 10 / count))
        rect = Rect(left + number * stride, top + angle * angle * w / 420, w, w * CARD_SHAPE)
        hit = Rect(rect.x, top - LIFT, w if number == count - 1 else stride, area.bottom - top + LIFT)
        places.append(HandPlace(rect, angle, "face", hit))
    return places


def backs(area: Rect, count: int) -> list[tuple[Rect, float]]:
    """A rival's cards, each with its angle. Small ones lie straight, to be counted at a glance."""
    roomy = area.h > 40
    h = area.h - 8 if roomy else area.h
    w = h / CARD_SHAPE
    stride = min(w * 0.55, (area.w - w) / max(1, count - 1))
    left = area.x + ((area.w - w - stride * (count - 1)) / 2 if roomy else 0)
    offs = [(number - (count - 1) / 2) * min(1, 6 / count) * roomy for number in range(count)]
    return [(Rect(left + n * stride, area.y + off * off, w, h), round(off * 5)) for n, off in enumerate(offs)]


def side_by_side(area: Rect, count: int, widest: float) -> list[Rect]:
    """Tiles in the middle of `area`, none hiding another."""
    w = min(widest, (area.w - count + 1) / max(1, count))
    return area.middle(count * (w + 1) - 1, min(area.h, max(22, w * CARD_SHAPE))).columns(count, 1) if count else []


def three_places(area: Rect, count: int, centred: bool, from_bottom: bool) -> list[Rect]:
    """A rectangle for each three, in as many columns as make their indices largest."""

    def tile(columns: int) -> tuple[float, float]:
        lines = -(-count // columns)
        w = min(36, ((area.w + 5) / columns - 5) / 3)
        return w, min((area.h + 3) / lines - 3, max(24, w * 1.36))

    def legibility(columns: int) -> tuple[float, int]:
        w, h = tile(columns)
        return round(max(min(w * 1.25, h), min(w * 0.9, h * 1.4))), columns

    if not count:
        return []
    columns = max(range(1, count + 1), key=legibility)
    w, h = tile(columns)
    w = 3 * (min(w, h * 1.5) if w > h * 1.1 else min(w, max(19, h * 0.8)))
    found = []
    for number in range(count):
        line, column = divmod(number, columns)
        in_line = min(columns, count - line * columns)
        x = area.x + column * (w + 5) + ((area.w - in_line * (w + 5) + 5) / 2 if centred else 0)
        found.append(Rect(x, area.bottom - h - line * (h + 3) if from_bottom else area.y + line * (h + 3), w, h))
    return found


@lru_cache(maxsize=128)
def row_cell(row: Rect, deck: int, card: Card) -> Rect:
    """Every card has its own place, suit by rank, so the row always fits and melds show by themselves."""
    ranks = ranks_of_deck(deck)
    w, h = row.w / len(ranks), row.h / 4
    cell = Rect(row.x + (rank_of(card) - ranks.start) * w, row.y + suit_of(card) * h, w, h)
    return cell.inset(clamp(w * 0.05, 1, 2.5))


def spotlight(row: Rect) -> tuple[Rect, Rect]:
    """Where a meld is held up over the row, and where its caption goes."""
    cards, caption = min(row.h * 0.68, 150), min(row.h * 0.24, 44)
    return row.middle(row.w, cards + caption).moved(0, 1).cut_top(cards)
