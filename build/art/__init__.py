"""Draws the deck, the icons and the portraits as SVG. `python -m build.art` writes them into assets/."""
