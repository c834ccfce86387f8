"""The open threes on their stage. Each lies on a red tray, with a place for its fourth card and its owner's face."""

from functools import lru_cache
from typing import NamedTuple

from game.rules.cards import Card, rank_of, suit_of
from game.text.cards import index
from game.ui.kit import Box, Picture, Rect, Scene, Text, clamp
from game.ui.kit.items import Look
from game.ui.kit.scene import CardStyle
from game.ui.kit.theme import CARD_SHAPE, EDGE, GOLD, HAIRLINE, IVORY, MUTED, SMALL, STRONG, WELL

_CLOTH, _HEM = (122, 22, 34), (196, 92, 84)
_WIDTHS = (88, 70, 58, 46, 36, 28, 22)  # few, since each needs its own pictures
_SHAPES = [*((w, False) for w in _WIDTHS), *((w, True) for w in _WIDTHS[-2:])]  # in a crowd, trays are bare
_APART = 4


class Tray(NamedTuple):
    rect: Rect
    look: Look
    cards: list[Rect]
    socket: Rect | None = None  # where the fourth card would go
    foot: Rect | None = None  # for the owner's face and the worth


@lru_cache(maxsize=16)
def trays(stage: Rect, wide_stage: Rect, count: int, style: CardStyle) -> list[Tray]:
    """As large as they fit. A crowd takes the wide stage, and in the end gives up being real cards."""
    for area in (stage.inset(0, 2), wide_stage):
        for w, is_bare in _SHAPES:
            size = _tray(w, is_bare, style).rect
            columns = int((area.w + _APART) // (size.w + _APART))
            if columns and -(-count // columns) * (size.h + _APART) - _APART <= area.h:
                return [_tray(w, is_bare, style, it.x, it.y) for it in _pack(area, count, columns, size.w, size.h)]
    return [Tray(rect, "tile", rect.inset(1).columns(3, 0.5)) for rect in _tiled(wide_stage, count)]


def _tray(w: float, is_bare: bool, style: CardStyle, x: float = 0, y: float = 0) -> Tray:
    rim = max(2, round(w / 16))
    card = Rect(x + rim, y + rim, w, w * CARD_SHAPE)
    stride = max(style.art("small", card).strip + 0.5, w * 0.36)
    cards = [card.moved(number * stride, 0) for number in range(3)]
    if is_bare:
        return Tray(Rect(x, y, cards[2].right + rim - x, card.h + 2 * rim), "small", cards)
    socket = Rect(cards[2].right + rim, card.y, max(25, w * 0.52), card.h)
    foot = Rect(card.x, card.bottom + 2, socket.right - card.x, clamp(w * 0.38, 16, 28))
    return Tray(Rect(x, y, foot.w + 2 * rim, foot.bottom + 2 - y), "small", cards, socket, foot)


def _tiled(area: Rect, count: int) -> list[Rect]:
    """In as many columns as make the indices largest."""

    def tile(columns: int) -> tuple[float, float]:
        w = min(36, ((area.w + _APART) / columns - _APART) / 3)
        return w, min((area.h + _APART) / -(-count // columns) - _APART + 1, max(24, w * 1.36))

    def legibility(columns: int) -> tuple[float, int]:
        w, h = tile(columns)
        return round(max(min(w * 1.25, h), min(w * 0.9, h * 1.4))), columns

    columns = max(range(1, count + 1), key=legibility)
    w, h = tile(columns)
    w = 3 * (min(w, h * 1.5) if w > h * 1.1 else min(w, max(19, h * 0.8)))
    return [rect.inset(-1) for rect in _pack(area, count, columns, w, h)]


def _pack(area: Rect, count: int, columns: int, w: float, h: float) -> list[Rect]:
    """In lines of even length, round the middle of `area`."""
    lines = -(-count // columns)
    found: list[Rect] = []
    for line in range(lines):
        length = -(-(count - len(found)) // (lines - line))
        gap = clamp((area.w - length * w) / (length + 1), _APART, 24)
        block = area.middle(length * (w + gap) - gap, lines * (h + _APART) - _APART)
        found += [Rect(block.x + at * (w + gap), block.y + line * (h + _APART), w, h) for at in range(length)]
    return found


def draw_empty_stage(scene: Scene, stage: Rect) -> None:
    """Three outlines and a fourth to come show what the place is for."""
    w = min(40, (stage.h - 32) / CARD_SHAPE)
    label, slots = stage.middle(stage.w, w * CARD_SHAPE + 24).cut_bottom(18, 6)
    *three, fourth = slots.middle(4 * w + 12, slots.h).columns(4, 4)
    scene.add(*(Box(slot, (*WELL[:3], 56), 4) for slot in three), Box(fourth, None, 4, HAIRLINE))
    scene.icon(fourth, "plus", EDGE, min(16, w - 2))
    scene.label(label, scene.words("Open threes"), SMALL.sized(13), MUTED, "centre")


def draw_tray(scene: Scene, tray: Tray, face: str, lacking: dict[Card, int] | None) -> None:
    """`lacking` has each card that can still take it, with the points. It is None where the player gets no help."""
    is_dead, radius = lacking == {}, clamp(tray.cards[0].w * 0.14, 4, 12)
    scene.add(Box(tray.rect, WELL if is_dead else _CLOTH, radius, None if is_dead else _HEM))
    if not (tray.socket and tray.foot):
        return
    portrait, rest = tray.foot.cut_left(tray.foot.h, 2)
    scene.add(Picture(portrait, "portrait", face))
    if lacking is None:
        scene.add(Box(tray.socket, None, 4, _HEM))
        scene.icon(tray.socket, "plus", GOLD, 16)
    elif lacking:
        for card, cell in zip(lacking, tray.socket.lines(len(lacking), 2), strict=True):
            _draw_wanted(scene, cell, card)
        worth = "+" + "/".join(map(str, sorted(set(lacking.values()))))
        font = STRONG.sized(round(rest.h * 0.76))
        scene.lines(rest.middle(rest.w - 2, font.line), [worth], font, GOLD, "right")


def _draw_wanted(scene: Scene, cell: Rect, card: Card) -> None:
    """Only an outline, since the card is not there."""
    is_tall = cell.h >= 31
    size = round(clamp(min(cell.w * 0.56, cell.h * 0.44), 13, 24)) if is_tall else 12
    text, font, sign = index(scene.words, rank_of(card)), STRONG.sized(size), size * 0.8
    width = scene.measure(text, font)
    if is_tall:
        rank, suit = cell.middle(width, size * 1.9).lines(2)
    else:
        rank, suit = cell.middle(width + sign, size).cut_left(width)
    scene.add(
        Box(cell, None, 4, GOLD),
        Text(rank.middle(width, font.line), text, font, IVORY),
        Picture(suit.middle(sign, sign), "suit", str(suit_of(card)), IVORY),
    )
