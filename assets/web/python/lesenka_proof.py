"""Proves that this build of pygame-ce can draw. The page runs it at every start, and the build under Node.js."""

from pathlib import Path

SQUARE_FILE = "/tmp/proof.svg"  # in Pyodide's memory; this pygame-ce reads no file objects
SQUARE = b'<svg viewBox="0 0 2 2" width="8" height="8"><path d="M0 0H1V2H0Z" fill="#c01f2a"/></svg>'


def fault(font_file):
    """The part that does not work and how it failed, as `part: error`. Empty if all is well."""
    part = "pygame-ce"
    try:
        import pygame

        part = "SDL_image (SVG)"
        Path(SQUARE_FILE).write_bytes(SQUARE)
        picture = pygame.image.load_sized_svg(SQUARE_FILE, (8, 8))
        if picture.get_at((1, 4)) != (0xC0, 0x1F, 0x2A, 255) or picture.get_at((6, 4)).a:
            raise ValueError("a picture came out wrong")

        part = "SDL_ttf (text)"
        pygame.font.init()
        ink = pygame.font.Font(font_file, 12).render("Туз", True, (0, 0, 0)).get_bounding_rect()
        if not ink.width > ink.height > 0:
            raise ValueError("a word came out wrong")
    except Exception as error:
        return f"{part}: {error!r}"
    return ""
