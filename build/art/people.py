"""The faces from which people choose their own."""

from build.art.moods import Parts, eyes, mouth, paw, shoulders
from build.art.ornament import flower, petals, rose
from build.art.svg import (
    AMBER,
    BLUE,
    GOLD,
    GREEN,
    INK,
    IVORY,
    NIGHT,
    RED,
    TEAL,
    WHITE,
    WINE,
    around,
    at,
    beads,
    flat,
    line,
    mirrored,
    oval,
    shape,
)

_FAIR, _TAN, _OLIVE, _DARK = "#fbdcbf", "#f0c497", "#d9a26e", "#b57a50"
_BLACK, _GREY = "#33282c", "#eeeae4"
_RUFF = (
    "M"
    + " ".join(f"{x:g} {y:g}" for tuft in zip(around(36, 20), around(31, 20, 9), strict=True) for x, y in tuft)
    + "z"
)
_TEETH = flat("M-8 16.2Q0 18 8 16.2L7 19.5Q0 21-7 19.5z", WHITE)
_LIPS = flat("M-6 1.5Q0 3.5 6 1.5 0 11-6 1.5z", RED)


def _head(skin: str, *, ears: bool = True) -> str:
    face = shape("M0-22C16-22 24-11 24 3 24 19 13 29 0 29S-24 19-24 3C-24-11-16-22 0-22z", skin)
    return (
        mirrored(shape(oval(24, 6, 4.5, 5.5), skin)) * ears + face + mirrored(flat(oval(15, 13, 5, 4), "#ee6f68", 0.45))
    )


def _features(mood: str, *, woman: bool = False, brows: str = INK) -> Parts:
    return (
        eyes(mood, 10.5, 3, 4, lashes=woman, brows=brows),
        line("M-2 11q2 2 4 0", "#8f5233", 1.4),
        mouth(mood, 15.5, 0.95, _LIPS if woman else "") + _TEETH * (mood == "happy"),
    )


def _parted(hair: str) -> str:
    return mirrored(shape("M0-23C16-23 25-12 24.5 3Q20-9 8-12 2-14 0-18z", hair))


def _shirt(colour: str, trim: str) -> str:
    return shoulders(colour) + line("M-13 29Q0 39 13 29M7 35v10", trim, 3.6)


def _blouse(colour: str, necklace: str) -> str:
    return shoulders(colour) + beads("M-17 31Q0 48 17 31", necklace, 4.4, 5)


def matryoshka(mood: str) -> Parts:
    scarf = "M0-37C22-37 34-20 34-1Q34 12 28 22L33 33.5A47 47 0 0 1-33 33.5L-28 22Q-34 12-34-1C-34-20-22-37 0-37z"
    return (
        shape(scarf, RED),
        beads("M-23 20C-38-4-25-30 0-30S38-4 23 20", GOLD, 3.4, 7),
        mirrored(shape("M0 33Q13 29 20 40 6 44 0 33z", GOLD)) + shape(oval(0, 33, 4), GOLD),
        _head(_FAIR, ears=False),
        _parted("#e8ac42"),
        *_features(mood, woman=True),
        paw(mood, _FAIR, RED),
    )


def lad(mood: str) -> Parts:
    hair = "#7a4a2a"
    return (
        _shirt(IVORY, RED),
        _head(_FAIR),
        shape("M-24 2C-33-6-28-20-18-20H18C28-20 33-6 24 2Q22-8 16-10 10-6 5-11-2-6-8-11-20-10-24 2z", hair),
        *_features(mood),
        at(
            -1,
            -19,
            shape("M-21 0C-38-19-10-23 0-22 10-23 38-19 21 0z", BLUE),
            shape("M-22-3Q0-8 22-3l1 4Q0 10-23 1z", NIGHT),
            at(-17, -8, flower(RED, GOLD), scale=2.4),
            turn=-6,
        ),
        paw(mood, _FAIR, IVORY),
    )


def maiden(mood: str) -> Parts:
    hair = "#d2562b"
    return (
        shape("M-27 2C-46-24-16-34 0-45 16-34 46-24 27 2z", GREEN),
        beads("M-28-8C-34-26-12-30 0-39 12-30 34-26 28-8", GOLD, 3.4, 5.6),
        at(0, -29, flower(IVORY, RED), scale=1.7),
        _blouse(GREEN, GOLD),
        mirrored(*(shape(oval(27 - n, 30 - 8 * n, 5.5, 6), hair) for n in range(4))),
        _head(_FAIR, ears=False),
        _parted(hair),
        *_features(mood, woman=True),
        paw(mood, _FAIR, GREEN),
    )


def grandfather(mood: str) -> Parts:
    beard = "M-24 6Q-18 17-9 13H9Q18 17 24 6C31 26 16 40 0 45-16 40-31 26-24 6z"
    moustache = mirrored(shape("M0 12C6 9 10 15 17 14 14 21 4 19 0 16z", WHITE))
    looking, _, lips = _features(mood, brows="#7d746c")
    return (
        shoulders(WINE),
        mirrored(shape("M17-19C31-24 37-6 26 4z", _GREY)),
        at(0, -4, _head(_TAN), line("M-8-15q8-3 16 0", "#c9825f", 1.2)),
        at(0, -3, shape(beard, _GREY), flat(oval(0, 22, 10, 7), _TAN)),
        at(0, -4, looking),
        lips,
        at(0, -3, moustache, shape(oval(0, 10, 4.4, 3.6), "#ee9f84")),
        paw(mood, _TAN, WINE),
    )


def dancer(mood: str) -> Parts:
    return (
        at(0, -7, shape(petals(32, 13), _BLACK)),
        _blouse(AMBER, IVORY),
        mirrored(line(oval(25, 17, 5), GOLD, 2.2)),
        _head(_DARK),
        shape("M-25-4C-24-32 24-32 25-4Q16-15 0-15T-25-4z", GOLD),
        at(-19, -19, rose(RED, GOLD), scale=1.7),
        *_features(mood, woman=True),
        paw(mood, _DARK, AMBER),
    )


def merchant(mood: str) -> Parts:
    return (
        _shirt(NIGHT, GOLD),
        _head(_OLIVE),
        shape("M-24 3Q-28-10-21-17H21Q28-10 24 3L19-10H-19z", _BLACK),
        shape("M-24-11C-25-40 25-40 24-11Q0-18-24-11z", WINE),
        line("M-18-18l6-6 6 4 6-7 6 7 6-4 6 6", GOLD, 2.2),
        *_features(mood),
        mirrored(flat("M0 12.5C7 10 11 15 18 13 15 20 5 18 0 15.5z", _BLACK)),
        paw(mood, _OLIVE, NIGHT),
    )


def grandmother(mood: str) -> Parts:
    hair = "#d5d6de"
    return (
        shape(oval(0, -31, 12, 10.5), hair) + line("M-17-37 17-27", RED, 2.4),
        shoulders(TEAL) + mirrored(at(17, 36, flower(IVORY, RED), scale=1.5)),
        shape(oval(0, -4, 29, 23), hair),
        _head(_FAIR),
        _parted(hair),
        mirrored(flat(oval(10.5, 3, 8.8), WHITE, 0.6), line(oval(10.5, 3, 8.8), WINE, 1.7))
        + line("M-2 2h4", WINE, 1.7),
        *_features(mood, woman=True, brows="#6f6a70"),
        paw(mood, _FAIR, TEAL),
    )


def northerner(mood: str) -> Parts:
    return (
        shoulders(RED) + beads("M-22 38Q0 48 22 38", IVORY, 3, 5.7),
        shape("M-36 4C-38-26-14-36 0-44 14-36 38-26 36 4z", RED),
        at(0, 4, shape(_RUFF, WHITE)),
        _head(_TAN, ears=False),
        shape("M-23.5-2C-22-29 22-29 23.5-2L17-10 9-9 6-14 3-9-17-10z", _BLACK),
        *_features(mood),
        paw(mood, AMBER, RED),
    )
