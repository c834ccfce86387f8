"""Cuts the game's fonts down to the characters that a player is likely to meet."""

import io
from functools import partial
from pathlib import Path

from game.text.faces import FACES, packaged_font
from game.web import PROJECT, cache
from game.web.bytecode import Files

# Latin to Extended-A, Vietnamese, Romanian's commas, Greek, Cyrillic with the letters of Ukrainian, Kazakh, Tatar and
# Tajik, punctuation, signs and arrows.
RANGES = [(0x20, 0x17F), (0x1A0, 0x1B0), (0x1EA0, 0x1EF9), (0x218, 0x21B), (0x384, 0x3CE), (0x400, 0x45F)]
RANGES += [(0x490, 0x4F3), (0x2002, 0x203A), (0x2190, 0x2193)]
SIGNS = "ẞ€№−≈≤≥✓Əəʻʼ"


def cut() -> Files:
    text = SIGNS + "".join(chr(code) for first, last in RANGES for code in range(first, last + 1))
    text += "".join(file.read_text("utf-8-sig") for file in (PROJECT / "assets" / "lang").glob("*.po"))
    characters = "".join(sorted(set(text)))
    fonts = {}
    for face in FACES:
        font = packaged_font(face).read_bytes()
        inputs = [font, characters.encode(), Path(__file__).read_bytes()]
        fonts[f"assets/fonts/{face}.ttf"] = cache.remember("fonts", inputs, partial(_subset, font, characters, face))
    return fonts


def licences() -> dict[str, str]:
    fonts = map(packaged_font, FACES)
    return {font.name.split("-")[0]: font.with_name("LICENSE.txt").read_text("utf-8") for font in fonts}


def _subset(data: bytes, characters: str, face: str) -> bytes:
    from fontTools import subset, ttLib

    font = ttLib.TTFont(io.BytesIO(data), recalcTimestamp=False)
    # Only the official runtime has a text shaper. Without layout tables, text is as wide with it as without.
    options = subset.Options(layout_features=[], name_IDs=[0, 1, 2, 3, 4, 6, 13, 14], notdef_outline=True)
    subsetter = subset.Subsetter(options)
    subsetter.populate(text=characters)
    subsetter.subset(font)
    # The licence reserves the name "Source" for unchanged fonts.
    for record in font["name"].names:
        if record.nameID in (1, 3, 4, 6):
            record.string = f"Lesenka-{face}"
    buffer = io.BytesIO()
    font.save(buffer)
    return buffer.getvalue()
