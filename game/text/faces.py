"""The typefaces in which the game's text is set, and the packages that they come from."""

from importlib import import_module
from pathlib import Path

FACES = {
    "sans": ("font_source_sans_pro", "SourceSansPro"),
    "sans-bold": ("font_source_sans_pro", "SourceSansProSemibold"),
    "serif-bold": ("font_source_serif_pro", "SourceSerifProBold"),
}


def packaged_font(face: str) -> Path:
    package, name = FACES[face]
    return Path(import_module(package).font_files_ttf[name])
