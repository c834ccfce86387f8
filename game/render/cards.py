"""The deck: faces, compact tiles, the back and its shadow. Sizes are device pixels.

Positions on a face are in the units of the drawings in assets/cards/: 100 across and 142 down.
A caller may RLE-encode what it gets, which spoils a surface for blending onto a clear one.
So no public surface is ever a part of another.
"""

from functools import lru_cache

import pygame
from pygame import Rect, Surface

from game.render.fonts import font
from game.render.pictures import Colour, Size, drawing, stencil
from game.rules.cards import rank_of, suit_of

IVORY = (0xFB, 0xF6, 0xE9)
_EDGE = (0xC4, 0xB8, 0x9A)  # parts one card from the next in a fan
_BLACK, _RED, _GREEN, _BLUE = (0x1D, 0x1F, 0x2B), (0xC0, 0x1F, 0x2A), (0x14, 0x73, 0x3A), (0x17, 0x5A, 0xBE)

_SUITS = ("clubs", "diamonds", "hearts", "spades")
_HALF = 75  # the height of a half's drawing, which runs a little past the middle
_ACE = 14
_PICTURES = {11: "jack", 12: "queen", 13: "king", _ACE: "ace"}

# Narrower than this, ten pips or a back's ornament are a blur, and simpler art reads better.
_DETAIL_FROM = 56
_LEFT, _RIGHT, _TOP = 39, 61, 20.5
_CORNERS = ((_LEFT, _TOP), (_RIGHT, _TOP))
_INNER = ((_LEFT, 52.5), (_RIGHT, 52.5))
_CENTRE = ((50, 71),)
_WAIST = ((_LEFT, 71), (_RIGHT, 71))
# For each rank: the pips that stand again upside down in the lower half, and those that stand once.
_Places = tuple[tuple[float, float], ...]
_PIPS: dict[int, tuple[_Places, _Places]] = {
    2: (((50, 34),), ()),
    3: (((50, 29),), _CENTRE),
    4: (_CORNERS, ()),
    5: (_CORNERS, _CENTRE),
    6: (_CORNERS, _WAIST),
    7: (_CORNERS, (*_WAIST, (50, 45.7))),
    8: ((*_CORNERS, (50, 45.7)), _WAIST),
    9: (_CORNERS + _INNER, _CENTRE),
    10: ((*_CORNERS, *_INNER, (50, 36.5)), ()),
}

_CAPITAL = 0.66  # the height of a capital letter, in ems


def suit_colour(suit: int, four_colour: bool) -> Colour:
    return (_GREEN, _BLUE, _RED, _BLACK)[suit] if four_colour else (_BLACK, _RED, _RED, _BLACK)[suit]


def corner_radius(size: Size) -> int:
    return max(2, round(min(size) * 0.08))


@lru_cache(maxsize=64)
def suit_sign(suit: int, size: int, colour: Colour) -> Surface:
    return _sign(suit, size, colour).copy()


@lru_cache(maxsize=80)
def face(card: int, size: Size, index: str, four_colour: bool) -> Surface:
    """A whole card. `index` is its rank in the player's language; it and its sign keep to the left 30%."""
    rank, suit = rank_of(card), suit_of(card)
    colour = suit_colour(suit, four_colour)
    surface = _blank(size).copy()
    # A card that is not quite 100 by 142 gets a wider margin: stretching the art would blur it.
    unit = min(size[0] / 100, size[1] / 142)
    left, top = round(size[0] / 2 - 50 * unit), round(size[1] / 2 - 71 * unit)
    art = surface.subsurface(left, top, size[0] - 2 * left, size[1] - 2 * top)

    def place(onto: Surface, places: _Places, side: float) -> None:
        for x, y in places:
            _centre(onto, _sign(suit, round(side * unit), colour), x * unit, y * unit)

    def mark(onto: Surface) -> None:
        letters = _lettering(index, "serif-bold", int(22.5 * unit), round(21 * unit), colour)
        onto.blit(letters, (round(14.8 * unit - letters.width / 2), round(6.5 * unit)))
        place(onto, ((14.8, 42),), 17.5)

    if rank in _PIPS and size[0] < _DETAIL_FROM:
        mark(art)
        place(art, ((59, 99),), 60)
        return surface

    # The upper half is drawn once, and stands again upside down.
    picture = "frame" if rank in _PIPS else f"{_PICTURES[rank]}-{_SUITS[suit]}"
    half = _half(picture, (art.width, round(_HALF * unit))).copy()
    twice, once = _PIPS.get(rank, ((), ()))
    pip = 28 if rank <= 3 else 19 if rank <= 8 else 17.5
    mark(half)
    place(half, twice, pip)
    art.blit(pygame.transform.flip(half, True, True), (0, art.height - half.height))
    art.blit(half, (0, 0))
    place(art, once, pip)
    if rank == _ACE:
        place(art, _CENTRE, 42)
        _centre(art, drawing(f"cards/inlay-{_SUITS[suit]}", (round(42 * unit),) * 2), 50 * unit, 71 * unit)
    return surface


@lru_cache(maxsize=320)
def tile(card: int, size: Size, index: str, four_colour: bool) -> Surface:
    """Only the index and the sign, as large as fits: stacked on a tall tile, side by side on a wide one."""
    suit = suit_of(card)
    colour = suit_colour(suit, four_colour)
    width, height = size
    surface = _blank(size).copy()
    if width > height * 1.1:
        capital = round(min(height * 0.58, width * 0.4))
        room, side = round(min(width * 0.47, capital * 1.4)), round(min(height * 0.62, width * 0.38))
        left = (width - room - side) / 2
        letters_at, sign_at = (left + room * 0.48, (height - capital) // 2), (left + room + side * 0.52, height / 2)
    else:
        capital, side = round(min(height * 0.38, width * 0.62)), round(min(height * 0.39, width * 0.68))
        room, gap = round(width * 0.82), (height - capital - side) / 3
        letters_at, sign_at = (width / 2, round(gap * 1.15)), (width / 2, height - gap * 0.9 - side / 2)
    letters = _lettering(index, "sans-bold", room, capital, colour)
    surface.blit(letters, (round(letters_at[0] - letters.width / 2), letters_at[1]))
    _centre(surface, _sign(suit, side, colour), *sign_at)
    return surface


@lru_cache(maxsize=16)
def back(size: Size) -> Surface:
    surface = _blank(size).copy()
    surface.blit(drawing("cards/back" if size[0] >= _DETAIL_FROM else "cards/back-small", size), (0, 0))
    return surface


@lru_cache(maxsize=32)
def shadow(size: Size, blur: int) -> Surface:
    """A soft shadow, `2 * blur` larger than the card on each side."""
    whole = (size[0] + 4 * blur, size[1] + 4 * blur)
    # A blur has no detail, so it is made small and stretched.
    shrink = max(1, blur / 3)
    margin = round(2 * blur / shrink)
    body = Rect(margin, margin, round(size[0] / shrink), round(size[1] / shrink))
    small = Surface(body.inflate(2 * margin, 2 * margin).size, pygame.SRCALPHA)
    pygame.draw.rect(small, (0, 0, 0, 110), body, border_radius=round(corner_radius(size) / shrink))
    if blur:
        small = pygame.transform.gaussian_blur(small, margin // 2)
    return pygame.transform.smoothscale(small, whole)


def _centre(onto: Surface, part: Surface, x: float, y: float) -> None:
    onto.blit(part, (round(x - part.width / 2), round(y - part.height / 2)))


@lru_cache(maxsize=20)
def _half(name: str, size: Size) -> Surface:
    return drawing(f"cards/{name}", size)


@lru_cache(maxsize=96)
def _sign(suit: int, size: int, colour: Colour) -> Surface:
    return stencil(f"cards/{_SUITS[suit]}", size, colour)


@lru_cache(maxsize=128)
def _lettering(text: str, typeface: str, room: int, capital: int, colour: Colour) -> Surface:
    """`text` from the top of its capitals down, narrowed if it is wider than `room`."""
    letters = font(typeface, round(capital / _CAPITAL))
    # Figures are spaced for tables, which wastes half of the room in "10": set each by its ink.
    glyphs = [letters.render(char, True, (0, 0, 0)) for char in text]
    inks = [glyph.get_bounding_rect(16) for glyph in glyphs]
    gap = max(1, capital // 14)
    # The sans is only semibold, so each letter is struck again a little to the right.
    spread = capital // 20 if typeface == "sans-bold" else 0
    top = min(ink.top for ink in inks)
    width = sum(ink.width + spread + gap for ink in inks) - gap
    line = Surface((max(1, width), max(1, *(ink.bottom - top for ink in inks))), pygame.SRCALPHA)
    x = 0
    for glyph, ink in zip(glyphs, inks, strict=True):
        for shift in range(spread + 1):
            line.blit(glyph, (x + shift, ink.top - top), ink)
        x += ink.width + spread + gap
    line.fill(colour, special_flags=pygame.BLEND_RGB_ADD)
    # The tails of J, Q and Д would reach the sign beneath.
    fitted = (max(1, min(width, room)), max(1, min(line.height, round(capital * 1.14))))
    return line if fitted == line.size else pygame.transform.smoothscale(line, fitted)


@lru_cache(maxsize=16)
def _blank(size: Size) -> Surface:
    radius, edge = corner_radius(size), max(1, round(min(size) / 130))
    surface = _rounded(size, radius, _EDGE)
    inner = (max(0, size[0] - 2 * edge), max(0, size[1] - 2 * edge))
    surface.blit(_rounded(inner, radius - edge, IVORY), (edge, edge))
    return surface


def _rounded(size: Size, radius: int, colour: Colour) -> Surface:
    """pygame's own rounded rectangle has jagged corners, so these are quarters of a disc drawn large."""
    large = Surface((8 * radius, 8 * radius), pygame.SRCALPHA)
    large.fill((*colour, 0))
    pygame.draw.circle(large, colour, (4 * radius, 4 * radius), 4 * radius)
    disc = pygame.transform.smoothscale(large, (2 * radius, 2 * radius))
    surface = Surface(size, pygame.SRCALPHA)
    surface.fill(colour)
    for x, from_x in ((0, 0), (size[0] - radius, radius)):
        for y, from_y in ((0, 0), (size[1] - radius, radius)):
            surface.blit(disc, (x, y), (from_x, from_y, radius, radius), pygame.BLEND_RGBA_MIN)
    return surface
