"""Icons, portraits and the emblem, drawn from SVG at the size asked for. Sizes are device pixels."""

from functools import lru_cache

import pygame
from pygame import Surface

from game import ASSETS

Size = tuple[int, int]
Colour = tuple[int, int, int]


def drawing(name: str, size: Size) -> Surface:
    """A fresh copy of assets/NAME.svg, as large as fits in `size`."""
    size = max(1, size[0]), max(1, size[1])
    # In the browser pygame reads only files, so each variant of a drawing is a file of its own.
    image = pygame.image.load_sized_svg(str(ASSETS / f"{name}.svg"), size)
    return image if image.size == size else padded(image, size)


def padded(image: Surface, size: Size) -> Surface:
    """`image` in the middle of a clear surface."""
    surface = Surface(size, pygame.SRCALPHA, 32, image.get_masks())
    image = image.subsurface(image.get_rect().clip(surface.get_rect()))  # a drawing's size is rounded up
    corner = (size[0] - image.width + 1) // 2, (size[1] - image.height + 1) // 2
    # Scaling copies where a blit would blend, and pygame's blending is slow in WebAssembly.
    pygame.transform.scale(image, image.size, surface.subsurface(corner, image.size))
    return surface


def stencil(name: str, size: int, colour: Colour) -> Surface:
    """A fresh copy of a square, black drawing in another colour."""
    surface = drawing(name, (size, size))
    surface.fill(colour, special_flags=pygame.BLEND_RGB_ADD)
    return surface


@lru_cache(maxsize=128)
def icon(name: str, size: int, colour: Colour) -> Surface:
    """One of assets/icons/, square."""
    return stencil(f"icons/{name}", size, colour)


def portrait(name: str, size: int) -> Surface:
    """A round portrait from assets/faces/: `amateur-2` is calm, and `amateur-2:happy` is in one of `looks.MOODS`."""
    return drawing(f"faces/{name.removesuffix(':calm').replace(':', '-')}", (size, size))


@lru_cache(maxsize=12)
def emblem(size: int, name: str = "emblem") -> Surface:
    """The title screen's mark or another ornament, square."""
    return drawing(f"cards/{name}", (size, size))


def window_icon() -> Surface:
    return drawing("cards/badge", (128, 128))
