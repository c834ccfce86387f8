"""An item in device pixels: the room that it takes, and the blits that paint it."""

import pygame
from pygame import Surface

from game.ui.geometry import Rect
from game.ui.items import Box, CardItem, Curve, Item, Picture, Text

from .stamps import BAND, Stamps

Blit = tuple[Surface, tuple[int, int], pygame.Rect, int]  # what, where, which part of it, and how


def pixels(rect: Rect, scale: float) -> pygame.Rect:
    x, y, w, h = rect
    return pygame.Rect(round(x * scale), round(y * scale), round(w * scale) or 1, round(h * scale) or 1)


class Mark:
    """Its pictures are made when it first shows, so a long page costs only what is in view."""

    __slots__ = ("_blits", "_item", "_rect", "_stamps", "bounds")

    def __init__(self, item: Item, stamps: Stamps) -> None:
        self._item, self._stamps = item, stamps
        self._rect = pixels(item.rect, stamps.scale)
        self._blits: list[Blit] | None = None
        spill = 2 * round(_spill(item) * stamps.scale)
        self.bounds = self._rect.inflate(spill, spill)

    def blits(self) -> list[Blit]:
        if self._blits is None:
            self._blits = _blits(self._item, self._rect, self._stamps)
        return self._blits


def _spill(item: Item) -> float:
    """How far an item may paint beyond its rectangle."""
    if isinstance(item, CardItem):
        # The shadow, the rings and a tilt.
        return 5 + 8 * item.art.focused + item.rect.h * (0.07 + abs(item.art.angle) / 100)
    if isinstance(item, Curve):
        return item.width + 2
    return 2 + item.font.size / 5 if isinstance(item, Text) else 0


def _blits(item: Item, rect: pygame.Rect, stamps: Stamps) -> list[Blit]:
    flags = 0
    if isinstance(item, Box):
        return _box_blits(item, rect, stamps)
    if isinstance(item, Text):
        # Capitals are two thirds of the type's size, and it is they that should look centred.
        baseline = rect.centery + round(item.font.size * stamps.scale / 3)
        stamp = stamps.text(item)
        return [(stamp, (rect.x, baseline - stamps.font(item.font).get_ascent()), stamp.get_rect(), 0)]
    if isinstance(item, Picture):
        stamp = stamps.picture(item, min(rect.size))
    elif isinstance(item, Curve):
        stamp = stamps.curve(item, rect.size)
    elif abs(item.rect.w / item.art.w - 1) + abs(item.rect.h / item.art.h - 1) < 0.02:
        stamp = stamps.card(item.art)
    else:
        # It is used once, so not worth encoding, and SDL's own blending is ten times quicker than pygame's.
        stamp = stamps.stretched_card(item.art, item.rect.w / item.art.w, item.rect.h / item.art.h)
        flags = pygame.BLEND_ALPHA_SDL2
    return [(stamp, stamp.get_rect(center=rect.center).topleft, stamp.get_rect(), flags)]


def _box_blits(box: Box, rect: pygame.Rect, stamps: Stamps) -> list[Blit]:
    """A tall box is its top, its bottom and a band repeated in between, so none needs a large picture."""
    x, top, w, h = rect
    radius, width = round(box.radius * stamps.scale), max(1, round(box.edge_width * stamps.scale))
    cap = max(radius, width)
    stamp = stamps.box((w, min(h, 2 * cap + BAND)), box.fill, radius, box.edge, width)
    if stamp.height == h:
        return [(stamp, (x, top), stamp.get_rect(), 0)]
    end = top + h - cap
    bands = [(y, cap, min(BAND, end - y)) for y in range(top + cap, end, BAND)]
    parts = (top, 0, cap), *bands, (end, cap + BAND, cap)
    return [(stamp, (x, y), pygame.Rect(0, cut, w, tall), 0) for y, cut, tall in parts]
