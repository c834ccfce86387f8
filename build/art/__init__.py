"""Draws the deck, the icons and the portraits as SVG. `python -m build.art` writes them into assets/."""

from build.art import backs, busts, courts, deck, icons, ladder, portraits


def drawings() -> dict[str, str]:
    """Each SVG by its path in assets/, without the ending."""
    makers = backs, busts, courts, deck, icons, ladder, portraits
    return {name: svg for maker in makers for name, svg in maker.drawings().items()}
