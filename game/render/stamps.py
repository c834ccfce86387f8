"""Each item's picture in device pixels, made once and kept while it is in use."""

from collections.abc import Callable, Hashable
from itertools import pairwise

import pygame
from pygame import Surface

from game.ui.items import CardArt, Curve, Picture, Text
from game.ui.theme import GOLD, INK, Colour, Font

from . import cards, fonts, pictures
from .pictures import Size

_BUDGET = 5_000_000  # pixels kept, at four bytes each
_FRESH = (24, 116, 214)
BAND = 32  # a tall box is painted by repeating a band of this height


class Stamps:
    def __init__(self, scale: float) -> None:
        self.scale = scale  # device pixels to a point
        self._kept: dict[Hashable, Surface] = {}
        self._pixels = 0
        self._widths: dict[tuple[str, Font], float] = {}

    def font(self, font: Font) -> pygame.font.Font:
        return fonts.font(font.face, round(font.size * self.scale))

    def measure(self, text: str, font: Font) -> float:
        width = self._widths.get((text, font))
        if width is None:
            if len(self._widths) > 5000:
                self._widths.clear()
            width = self._widths[text, font] = self.font(font).size(fonts.drawable(text))[0] / self.scale
        return width

    def text(self, item: Text) -> Surface:
        _, text, font, colour = item
        # pygame refuses text of no width, which is what a lone accent comes to.
        return self._ready(item[1:], lambda: self.font(font).render(fonts.drawable(text) or " ", True, colour))

    def picture(self, item: Picture, size: int) -> Surface:
        return self._ready((size, *item[1:]), lambda: _picture(item, size).copy())

    def curve(self, item: Curve, size: Size) -> Surface:
        return self._ready((size, *item[1:]), lambda: _curve(item, size, item.width * self.scale))

    def box(self, size: Size, fill: Colour | None, radius: int, edge: Colour | None, width: int) -> Surface:
        return self._ready((size, fill, radius, edge, width), lambda: _box(size, fill, radius, edge, width))

    def card(self, art: CardArt) -> Surface:
        """A card with its shadow and marks, in the middle of the surface."""
        return self._ready(art, lambda: self._plain_card(art).copy())

    def stretched_card(self, art: CardArt, across: float, down: float) -> Surface:
        source = self._plain_card(art)
        size = max(1, round(source.width * across)), max(1, round(source.height * down))
        # On a dense screen nobody sees the steps of the quick way in a moving card.
        return (pygame.transform.scale if self.scale >= 2 else pygame.transform.smoothscale)(source, size)

    def _plain_card(self, art: CardArt) -> Surface:
        """Not run-length encoded: stretching would decode it again in every frame."""
        return self._keep(("plain", art), lambda: _card(art, self.scale))

    def _ready(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        def encoded() -> Surface:
            surface = make()
            # Run-length encoding makes an alpha blit some thirty times quicker in WebAssembly.
            surface.set_alpha(255, pygame.RLEACCEL)
            return surface

        return self._keep(key, encoded)

    def _keep(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        surface = self._kept.pop(key, None)
        if surface is None:
            surface = make()
            self._pixels += surface.width * surface.height
            while self._pixels > _BUDGET and self._kept:
                oldest = self._kept.pop(next(iter(self._kept)))
                self._pixels -= oldest.width * oldest.height
        self._kept[key] = surface  # last in the dict is last used
        return surface


def _picture(item: Picture, size: int) -> Surface:
    if item.kind == "icon":
        return pictures.icon(item.name, size, item.colour[:3])
    if item.kind == "suit":
        return cards.suit_sign(int(item.name), size, item.colour[:3])
    return pictures.portrait(item.name, size) if item.kind == "portrait" else pictures.emblem(size)


def _box(size: Size, fill: Colour | None, radius: int, edge: Colour | None, width: int) -> Surface:
    """Only the corners need smoothing: a small box is drawn large and shrunk, and its middle is then stretched."""
    w, h = size
    corner = min(max(radius, width), w // 2, h // 2)
    side = 2 * corner + 1
    large = Surface((4 * side, 4 * side), pygame.SRCALPHA)
    large.fill((*(edge or fill or INK)[:3], 0))
    if fill:
        pygame.draw.rect(large, fill, large.get_rect(), border_radius=4 * radius)
    if edge:
        pygame.draw.rect(large, edge, large.get_rect(), 4 * width, border_radius=4 * radius)
    small = pygame.transform.smoothscale(large, (side, side))

    surface = Surface(size, pygame.SRCALPHA)
    cuts = list(pairwise((0, corner, corner + 1, side)))
    for (from_x, to_x), (left, right) in zip(cuts, pairwise((0, corner, w - corner, w)), strict=True):
        for (from_y, to_y), (top, bottom) in zip(cuts, pairwise((0, corner, h - corner, h)), strict=True):
            if right > left and bottom > top:
                part = small.subsurface(from_x, from_y, to_x - from_x, to_y - from_y)
                place = surface.subsurface(left, top, right - left, bottom - top)
                pygame.transform.scale(part, place.size, place)
    return surface


def _curve(item: Curve, size: Size, width: float) -> Surface:
    """The line, on a surface that is wider by the line's width on each side."""
    margin = round(width)
    whole = size[0] + 2 * margin, size[1] + 2 * margin
    large = Surface((2 * whole[0], 2 * whole[1]), pygame.SRCALPHA)
    large.fill((*item.colour[:3], 0))
    points = [pygame.Vector2(margin + x * size[0], margin + y * size[1]) * 2 for x, y in item.points]
    for point in points:
        pygame.draw.circle(large, item.colour, point, width)
    for start, end in pairwise(points):
        if start != end:
            side = (end - start).normalize().rotate(90) * width
            pygame.draw.polygon(large, item.colour, (start + side, end + side, end - side, start - side))
    return pygame.transform.smoothscale(large, whole)


def _card(art: CardArt, scale: float) -> Surface:
    # Turning blurs, so on a coarse screen a tilted card is drawn twice as large and shrunk as it turns.
    finer = 2 if art.angle and scale < 2 else 1
    scale *= finer
    size = w, h = max(4, round(art.w * scale)), max(4, round(art.h * scale))
    blur = max(1, round(min(size) * 0.03))
    ring = round(scale * {"": 0, "playable": 2, "chosen": 3}[art.ring])
    # From the outside in, each with how far it reaches beyond the card.
    rings = [(cards.IVORY, ring + round(5 * scale)), (INK, ring + round(2 * scale))] if art.focused else []
    rings += [(GOLD, ring)] if ring else []
    margin = max(3 * blur, round(3 * scale), *(reach for _, reach in rings))
    surface = Surface((w + 2 * margin, h + 2 * margin), pygame.SRCALPHA)
    surface.blit(cards.shadow(size, blur), (margin - 2 * blur, margin - blur))

    for colour, reach in rings:
        halo = _box((w + 2 * reach, h + 2 * reach), colour, cards.corner_radius(size) + reach, None, 0)
        surface.blit(halo, (margin - reach, margin - reach))
    if art.look == "back":
        surface.blit(cards.back(size), (margin, margin))
    else:
        draw = cards.face if art.look == "face" else cards.tile
        surface.blit(draw(art.card, size, art.rank, art.four_colour), (margin, margin))
    if art.fresh:
        dot = round(min(12 * scale, max(8 * scale, min(size) * 0.24)))
        # In a fan, the next card hides the right-hand corner.
        left = w - dot * 0.8 if art.look == "tile" else w * 0.32
        mark = _box((dot, dot), _FRESH, dot // 2, cards.IVORY, max(1, round(scale)))
        surface.blit(mark, (margin + left, margin - dot * 0.24))
    return pygame.transform.rotozoom(surface, -art.angle, 1 / finer) if art.angle else surface
