"""The table's cloth: a fine grain, lit in the middle and darker toward the corners."""

from functools import cache, lru_cache
from random import Random
from typing import cast

import pygame
from pygame import Surface

from game.render.pictures import Size
from game.ui.kit.looks import Felt

_GRAIN = 9  # levels between the darkest fibre and the lightest
_DENSE = 2000  # pixels down, from which coarser steps do not show
_CELLS = 36  # across the shorter side


class Cloth:
    """An opaque cloth.

    Blending three million pixels is slow in WebAssembly and copying them is quick. So the cloth is a mosaic cut from
    small swatches, one to a shade, and the grain hides the steps between neighbours. To save a phone ten megabytes,
    its rows of one shade share a picture, each pushed a little aside so that the grain does not line up.
    """

    def __init__(self, size: Size, colours: Felt) -> None:
        width, height = max(1, size[0]), max(1, size[1])
        self._cell = cell = max(16, min(width, height) // _CELLS)
        random = Random(0)
        # As many as the channel that changes most can show.
        shades = max(1, *(abs(lit - shaded) for lit, shaded in zip(colours.lit, colours.shaded, strict=True)))
        swatches = _swatches(2 * cell, colours, shades, random)
        aside = cell // 3
        columns = _falloff(width + aside, cell, shades)

        @cache
        def row(down: float) -> Surface:
            picture = Surface((width + aside, cell))
            for x, across in columns:
                # Cutting each piece from a different place keeps the grain from repeating.
                cut = int(random.random() * cell), int(random.random() * cell), cell, cell
                picture.blit(swatches[min(shades, round(down + across))], (x, 0), cut)
            return picture

        steps = 1 if height > _DENSE else 2  # to a shade
        rows = _falloff(height, cell, shades)
        self._rows = [(row(round(down * steps) / steps), (-random.randrange(aside), y)) for y, down in rows]

    def paint(self, canvas: Surface, patch: pygame.Rect) -> None:
        """It leaves the canvas clipped to the patch."""
        canvas.set_clip(patch)
        canvas.blits(self._rows[patch.top // self._cell : patch.bottom // self._cell + 1], False)


cloth = lru_cache(maxsize=1)(Cloth)


def _falloff(length: int, cell: int, shades: int) -> list[tuple[int, float]]:
    """Where each cell starts along one side, and how many shades darker that makes it."""
    return [(at, min(1, ((2 * at + cell) / length - 1) ** 2) * shades / 2) for at in range(0, length, cell)]


def _swatches(side: int, colours: Felt, shades: int, random: Random) -> list[Surface]:
    """The same fibres in every shade, by changing their palette."""
    fibres = random.randbytes(side * side).translate(bytes(n % _GRAIN for n in range(256)))
    grain = pygame.image.frombytes(fibres, (side, side), "P")
    swatches = []
    for shade in range(shades + 1):
        red, green, blue, _ = pygame.Color(colours.lit).lerp(colours.shaded, shade / shades)
        grain.set_palette([(red + n, green + n, blue + n) for n in range(-(_GRAIN // 2), _GRAIN // 2 + 1)])
        swatch = Surface((side, side))
        swatch.blit(grain, (0, 0))
        # A page reads the unused fourth byte as alpha. Copies of the cloth keep it, and SDL's encoded blits set it.
        with memoryview(cast(bytes, swatch.get_buffer())) as pixels:
            pixels[3::4] = b"\xff" * side**2
        swatches.append(swatch)
    return swatches
