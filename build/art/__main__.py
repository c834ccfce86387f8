"""Writes every drawing into assets/, then the pictures that are made from them."""

from build.art import drawings, web
from game import ASSETS

for name, svg in drawings().items():
    file = ASSETS / f"{name}.svg"
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(svg, encoding="utf-8", newline="\n")
web.write(ASSETS / "web")
