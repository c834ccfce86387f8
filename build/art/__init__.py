"""Draws the deck, the icons and the portraits as SVG. `python -m build.art` writes them into assets/."""

from build.art import courts, deck, icons, portraits


def drawings() -> dict[str, str]:
    """Each SVG by its path in assets/, without the ending."""
    return courts.drawings() | deck.drawings() | icons.drawings() | portraits.drawings()
