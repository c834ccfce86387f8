"""Fitting text into the space that there is."""

from collections.abc import Callable
from functools import lru_cache

from .theme import SMALLEST_TEXT, Font

Measure = Callable[[str, Font], float]  # the width of a line; each scale has its own, so answers can be kept


@lru_cache(maxsize=512)
def wrap(measure: Measure, text: str, font: Font, width: float) -> tuple[str, ...]:
    lines = []
    space = measure("n n", font) - measure("nn", font)
    for paragraph in text.split("\n"):
        line: list[str] = []
        used = 0.0
        for word in (part for whole in paragraph.split(" ") for part in _broken(measure, whole, font, width)):
            length = measure(word, font)
            if line and used + length > width:
                lines.append(" ".join(line))
                line, used = [], 0
            line.append(word)
            used += length + space
        lines.append(" ".join(line))
    return tuple(lines)


@lru_cache(maxsize=256)
def fit(measure: Measure, text: str, font: Font, width: float, height: float) -> tuple[tuple[str, ...], Font]:
    """The largest type up to `font` in which the text fits with no word broken, or else the smallest there is."""
    while font.size > SMALLEST_TEXT:
        if all(measure(word, font) <= width for word in text.split()):
            lines = wrap(measure, text, font, width)
            if len(lines) == 1 or len(lines) * font.line <= height:
                return lines, font
        font = font.sized(max(SMALLEST_TEXT, int(font.size * 0.94)))
    return wrap(measure, text, font, width), font


def shorten(measure: Measure, text: str, font: Font, width: float) -> str:
    if measure(text, font) <= width:
        return text
    while text and measure(text + "…", font) > width:
        text = text[:-1].rstrip()
    return text + "…"


def _broken(measure: Measure, word: str, font: Font, width: float) -> list[str]:
    """A word in pieces no wider than a line: links are longer than a phone is wide."""
    if len(word) < 2 or measure(word, font) <= width:
        return [word]
    pieces, used = [""], 0.0
    for letter in word:
        used += measure(letter, font)
        if used > width and pieces[-1]:
            pieces.append("")
            used = measure(letter, font)
        pieces[-1] += letter
    return pieces
