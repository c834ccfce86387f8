"""Sets the twelve figures in their frames."""

from build.art import jacks, kings, queens
from build.art.figure import court, frame
from build.art.ornament import berries, grass
from build.art.svg import GREEN, NIGHT, TEAL, WINE, at, document

# Each suit's ground and belt.
_COLOURS = {
    "clubs": ("#e2ecca", GREEN),
    "diamonds": ("#fdeabd", TEAL),
    "hearts": ("#fbdfd2", WINE),
    "spades": ("#d9e6f2", NIGHT),
}


def _pip_frame() -> str:
    """Parts the pips from the index's own sign, so that they can be counted."""
    pale = "#e3cd98"
    vine = (
        at(83, 68, grass(pale), flip=True)
        + at(82, 49, grass(pale))
        + at(85, 30, grass(pale), flip=True)
        + at(85, 12.5, berries(pale), scale=0.9)
    )
    return document(100, 142, frame("#f8eed3"), vine)


def drawings() -> dict[str, str]:
    made = {"cards/frame": _pip_frame()}
    for rank, figures in (("jack", jacks), ("queen", queens), ("king", kings)):
        for suit, (ground, belt) in _COLOURS.items():
            made[f"cards/{rank}-{suit}"] = court(ground, belt, *getattr(figures, suit)())
    return made
