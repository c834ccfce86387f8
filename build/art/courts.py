"""Sets the twelve figures in their frames."""

from build.art import jacks, kings, queens
from build.art.figure import court, frame
from build.art.ornament import berries, grass
from build.art.svg import GREEN, HALF, NIGHT, TEAL, WINE, at, document

# Each suit's ground, the dots on it, and its belt.
_COLOURS = {
    "clubs": ("#dfebc4", "#bfd69a", GREEN),
    "diamonds": ("#fde8b4", "#f3cb78", TEAL),
    "hearts": ("#fbdccd", "#f2b6a2", WINE),
    "spades": ("#d3e3f3", "#fff", NIGHT),
}


def _pip_frame() -> str:
    """Parts the pips from the index's own sign, so that they can be counted."""
    pale = "#e8d4a2"
    vine = (
        at(83, 68, grass(pale), flip=True)
        + at(82, 49, grass(pale))
        + at(85, 30, grass(pale), flip=True)
        + at(85, 12.5, berries(pale), scale=0.9)
    )
    return document(100, HALF, frame("#faf1da"), vine)


def drawings() -> dict[str, str]:
    made = {"cards/frame": _pip_frame()}
    for rank, figures in (("jack", jacks), ("queen", queens), ("king", kings)):
        for suit, colours in _COLOURS.items():
            made[f"cards/{rank}-{suit}"] = court(*colours, *getattr(figures, suit)())
    return made
