"""Smooth boxes, shadows, curves and rings. pygame's own have jagged edges. Sizes are device pixels."""

from functools import lru_cache
from itertools import pairwise

import pygame
from pygame import Surface, Vector2

from game.ui.kit.items import Curve
from game.ui.kit.theme import INK, Colour

from .pictures import Size


def box(size: Size, fill: Colour | None, radius: int, edge: Colour | None, width: int) -> Surface:
    """Only the corners need smoothing, so a small box is drawn large and shrunk."""
    side = 2 * min(max(radius, width), min(size) // 2) + 1
    return _pulled_apart(_corners(side, fill, radius, edge, width), size)


@lru_cache(maxsize=32)
def _corners(side: int, fill: Colour | None, radius: int, edge: Colour | None, width: int) -> Surface:
    large = _clear((4 * side, 4 * side), edge or fill or INK)
    if fill:
        pygame.draw.rect(large, fill, large.get_rect(), border_radius=4 * radius)
    if edge:
        pygame.draw.rect(large, edge, large.get_rect(), 4 * width, border_radius=4 * radius)
    return pygame.transform.smoothscale(large, (side, side))


def shadow(size: Size, radius: int, blur: int) -> Surface:
    """A soft shadow, `2 * blur` larger than what casts it on each side."""
    whole = size[0] + 4 * blur, size[1] + 4 * blur
    side = 2 * min(radius + 4 * blur, min(whole) // 2) + 1
    small = Surface((side, side), pygame.SRCALPHA)
    for step in range(4 * blur):
        share = (step + 0.5) / (4 * blur)
        shade = 0, 0, 0, round(110 * share * share * (3 - 2 * share))
        rect = small.get_rect().inflate(-2 * step, -2 * step)
        pygame.draw.rect(small, shade, rect, border_radius=max(1, radius + 2 * blur - step))
    return _pulled_apart(small, whole)


def _pulled_apart(square: Surface, size: Size) -> Surface:
    """The square's corners as they are, with its middle lines stretched between them."""
    (w, h), corner = size, square.width // 2
    surface = Surface(size, pygame.SRCALPHA)
    cuts = list(pairwise((0, corner, corner + 1, square.width)))
    for (from_x, to_x), (left, right) in zip(cuts, pairwise((0, corner, w - corner, w)), strict=True):
        for (from_y, to_y), (top, bottom) in zip(cuts, pairwise((0, corner, h - corner, h)), strict=True):
            if right > left and bottom > top:
                part = square.subsurface(from_x, from_y, to_x - from_x, to_y - from_y)
                place = surface.subsurface(left, top, right - left, bottom - top)
                pygame.transform.scale(part, place.size, place)
    return surface


def curve(item: Curve, size: Size, width: float) -> Surface:
    """The line, on a surface that is wider by the line's width on each side."""
    margin = round(width)
    whole = size[0] + 2 * margin, size[1] + 2 * margin
    large = _clear((2 * whole[0], 2 * whole[1]), item.colour)
    points = [Vector2(margin + x * size[0], margin + y * size[1]) * 2 for x, y in item.points]
    for point in points:
        pygame.draw.circle(large, item.colour, point, width)
    for start, end in pairwise(points):
        if start != end:
            side = (end - start).normalize().rotate(90) * width
            pygame.draw.polygon(large, item.colour, (start + side, end + side, end - side, start - side))
    return pygame.transform.smoothscale(large, whole)


def ring(size: Size, radius: int, angle: float, reach: int, colour: Colour) -> Surface:
    """A band around a tilted card. The card hides its inner edge, so only the outer one is smoothed."""
    outer, inner = _outline(size, radius, angle, reach), _outline(size, radius, angle, -3)
    spans = max(point.x for point in outer), max(point.y for point in outer)
    # Odd or even as the card's picture is, so that both have the same middle. A turned picture is always even.
    w, h = (2 * round(span + 1.5) + (0 if angle else side % 2) for span, side in zip(spans, size, strict=True))
    surface, middle = _clear((w, h), colour), Vector2(w - 1, h - 1) / 2
    for inset in (0.5, 1, 1.5):  # these close the gaps between the smooth edge and the jagged band inside it
        edge = _outline(size, radius, angle, reach - inset)
        pygame.draw.aalines(surface, colour, True, [point + middle for point in edge])
    for points, fill in ((_outline(size, radius, angle, reach - 1.3), colour), (inner, (*colour[:3], 0))):
        pygame.draw.polygon(surface, fill, [point + middle + (0.5, 0.5) for point in points])
    return surface


def _outline(size: Size, radius: int, angle: float, reach: float) -> list[Vector2]:
    """Points around a rounded rectangle whose centre is the origin, `reach` outside it."""
    x, y, spoke = size[0] / 2 - radius, size[1] / 2 - radius, Vector2(max(0, radius + reach), 0)
    corners = enumerate(((x, y), (-x, y), (-x, -y), (x, -y)))
    return [(spoke.rotate(90 * n + step) + at).rotate(angle) for n, at in corners for step in range(0, 91, 15)]


def _clear(size: Size, colour: Colour) -> Surface:
    """Clear pixels have a colour too, and smoothing mixes it into the edges."""
    surface = Surface(size, pygame.SRCALPHA)
    surface.fill((*colour[:3], 0))
    return surface
