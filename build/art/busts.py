"""A jack, a queen and a king for small cards and large print: few shapes, 60 by 80.

Each comes in every suit's ink. The game draws it twice, head to foot.
"""

from build.art.figure import SKIN
from build.art.svg import (
    GOLD,
    INK,
    IVORY,
    RED,
    WHITE,
    at,
    beads,
    document,
    dots,
    flat,
    inked,
    line,
    mirrored,
    oval,
    shape,
)
from game.render.cards import INKS

_ROBE = "M-27 36Q-27 19-8 16H8Q27 19 27 36z"
_FACE = shape(oval(0, 1, 14, 16), SKIN) + dots(INK, 3.8, (-5.5, 0), (5.5, 0)) + dots("#f3a596", 5, (-8.5, 6), (8.5, 6))


def _jack(ink: str) -> tuple[str, ...]:
    return (
        shape(_ROBE, ink),
        line("M-9 19Q0 26 9 19M0 24v9", GOLD, 3.5),
        shape("M-14-12H14Q22 0 17 11H-17Q-22 0-14-12z", "#b8733a"),
        _FACE,
        line("M-4 8.5q4 4 8 0", INK, 1.6),
        shape("M3-20Q6-40 26-39 23-24 3-20z", GOLD),
        shape("M-16-9C-34-22-6-30 6-27S26-18 16-9z", ink),
        shape("M-16-12H16v6H-16z", GOLD),
    )


def _queen(ink: str) -> tuple[str, ...]:
    return (
        shape("M-17 12C-42-12-18-28 0-41 18-28 42-12 17 12z", ink),
        beads("M-21-1C-27-16-12-25 0-33 12-25 27-16 21-1", GOLD, 4.4, 6.6),
        shape(_ROBE, ink),
        beads("M-13 20Q0 36 13 20", IVORY, 4.4, 5.2),
        _FACE,
        mirrored(shape("M0-18C12-18 17-8 15 4Q12-7 0-10z", GOLD)),
        flat("M-4 8.5H4Q0 15-4 8.5z", RED),
    )


def _king(ink: str) -> tuple[str, ...]:
    return (
        shape(_ROBE, ink),
        mirrored(shape("M8 15 20 19 12 35H3z", GOLD)),
        _FACE,
        shape("M-14 1Q-10 10 0 6 10 10 14 1C21 16 10 26 0 31-10 26-21 16-14 1z", WHITE),
        line("M-3 13q3 2 6 0", RED, 2),
        shape("M-16-8-23-34-10-24 0-39 10-24 23-34 16-8z", GOLD),
        dots(ink, 6, (0, -17)) + dots(ink, 4, (-10.5, -15), (10.5, -15)),
    )


def drawings() -> dict[str, str]:
    return {
        f"cards/bust-{rank}-{name}": document(60, 80, at(30, 45, inked(1.6, *bust(f"#{bytes(ink).hex()}"))))
        for rank, bust in (("jack", _jack), ("queen", _queen), ("king", _king))
        for ink, name in INKS.items()
    }
