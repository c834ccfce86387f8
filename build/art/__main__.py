"""Writes every drawing into assets/."""

from build.art import deck, icons, portraits
from game import ASSETS

for maker in (deck, icons, portraits):
    for name, svg in maker.drawings().items():
        file = ASSETS / f"{name}.svg"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(svg, encoding="utf-8", newline="\n")
