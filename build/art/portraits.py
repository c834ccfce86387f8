"""The players' portraits: four beasts from the folk tales for the computer's levels, and a matryoshka."""

from build.art.ornament import flower, leaf, rose
from build.art.svg import (
    AMBER,
    BLUE,
    BRASS,
    GOLD,
    GREEN,
    INK,
    IVORY,
    LIME,
    RED,
    TEAL,
    WHITE,
    WINE,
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

_PINK = "#f09a94"
# Its lower edge follows the rim, since nothing can be clipped.
_SHOULDERS = "M-31 35.3Q-26 20 0 20T31 35.3A47 47 0 0 1-31 35.3z"


def _eye(x: float, y: float, size: float = 3.2) -> str:
    return flat(oval(x, y, size, size * 1.15), INK) + dots(WHITE, size * 0.7, (x - size * 0.25, y - size * 0.4))


def _eyes(x: float, y: float, size: float = 3.2) -> str:
    return _eye(-x, y, size) + _eye(x, y, size)


def _hare(fur: str, dress: str) -> str:
    return "".join(
        (
            shape(_SHOULDERS, dress),
            beads("M-22 33Q0 48 22 33", GOLD, 3, 5.9),
            shape("M-16-6C-27-22-25-41-17-41-8-41-2-24-4-8z", fur),
            flat("M-12-11C-20-22-20-34-16.5-35-12-34-8-22-8-11z", _PINK),
            shape("M4-8C2-24 6-40 15-40 22-39 22-22 16-6z", fur),
            flat("M8-11Q7-28 14-33 18-24 12.5-10z", _PINK),
            shape("M11-39C20-44 33-32 32-20 24-21 19-32 11-39z", fur),
            shape("M0-13C14-13 20-4 22 6 31 22 16 32 0 32S-31 22-22 6C-20-4-14-13 0-13z", fur),
            mirrored(
                flat(oval(16, 17, 4.6, 3.6), _PINK, 0.7), line("M7 -1q3-2.5 6-.5M20 14l11-2M20 18l11 2", INK, 0.9)
            ),
            _eyes(10, 7),
            shape("M-3.2 21v5.5h6.4V21L0 19z", WHITE),
            line("M0 16v10M-8 19q4 5 8 0 4 5 8 0", INK, 1.2),
            shape("M-3.5 13q3.5-1.5 7 0Q2 17 0 17t-3.5-4z", _PINK),
        )
    )


def _bear(fur: str, dress: str) -> str:
    muzzle = "#e8c79a"
    return "".join(
        (
            shape(_SHOULDERS, dress),
            beads("M-22 34Q0 48 22 34", GOLD, 3, 5.9),
            mirrored(shape(oval(22, -20, 9.5), fur), flat(oval(22, -20, 5), muzzle)),
            shape(
                "M0-26C17-26 25-16 27-4l4 6-2.5 1 2.5 6-3 .5C26 25 12 30 0 30S-26 25-28 9.5L-31 9l2.5-6"
                "L-31 2l4-6C-25-16-17-26 0-26z",
                fur,
            ),
            flat("M0-1C9-1 14 9 14 15 14 23 7 26 0 26S-14 23-14 15C-14 9-9-1 0-1z", muzzle),
            _eyes(12, -2),
            mirrored(line("M8-9.5q4-3 8 0", INK, 1.6), flat(oval(20, 9, 4.2, 3.2), _PINK, 0.5)),
            shape("M-5 18Q0 28 5 18L0 16z", RED),
            line("M0 11v5M-9 15.5q4 5.5 9 .5 5 5 9-.5", INK, 1.4),
            flat("M-6 6q6-3.5 12 0Q5 12 0 12T-6 6z", INK),
            line("M-2.5 6h2.5", muzzle, 1.2),
            at(
                1,
                -24,
                shape("M-13 0C-24-14-6-17 0-16 6-17 24-14 13 0z", dress),
                shape("M-14-2Q0-6 14-2l1 3Q0 10-15 1z", INK),
                at(10, -7, flower(RED, GOLD), scale=1.9),
                turn=5,
            ),
        )
    )


def _fox(fur: str, dress: str) -> str:
    return "".join(
        (
            shape(_SHOULDERS, dress),
            beads("M-18 29Q0 50 18 29", GOLD, 3.8, 4.7),
            mirrored(shape("M6-18Q14-32 27-36 32-22 25-6z", fur), flat("M13-17Q17-26 24.5-30 27-21 23-12z", INK)),
            shape(
                "M0-21C18-21 26-10 28 0l8 8-6 1 2 5C22 22 10 24 0 32-10 24-22 22-32 14l2-5-6-1 8-8C-26-10-18-21 0-21z",
                fur,
            ),
            mirrored(
                flat("M34 7.7l-5 .8 2 5.2C21 21.5 10 23 0 31V22C6 18 5 8 14 6Q24 4 34 7.7z", IVORY),
                shape("M7 2Q11-6 20-4 17 4 7 2z", WHITE),
                flat(oval(13, -0.8, 2.9, 3.1), INK),
                line("M7 2Q11-6 20-4l2-1.5M8-9q5-4 10-2", INK, 1.4),
                line("M4 25q7-2 10-9", INK, 1.1),
            ),
            dots(WHITE, 1.7, (-13.8, -1.8), (12.2, -1.8)),
            flat("M-5 19q5-2.5 10 0Q4 25 0 25t-5-6z", INK),
        )
    )


def _owl(plumage: str, wings: str) -> str:
    return "".join(
        (
            shape("M-31 35.3Q-35 20-28 4H28Q35 20 31 35.3A47 47 0 0 1-31 35.3z", wings),
            flat("M-17 43Q-24 28-16 16H16Q24 28 17 43 0 49.5-17 43z", "#e6d5b5"),
            line("M-14 30q3 4 6 0M-3 31q3 4 6 0M8 30q3 4 6 0M-9 37q3 4 6 0M3 37q3 4 6 0", plumage, 1.4),
            shape(
                "M0-24Q12-25 18-22L30-31Q32-22 28-14C38 8 24 24 0 24S-38 8-28-14Q-32-22-30-31L-18-22Q-12-25 0-24z",
                plumage,
            ),
            flat("M0-7C8-22 28-15 28 1 28 17 10 21 0 16-10 21-28 17-28 1-28-15-8-22 0-7z", IVORY),
            mirrored(
                shape(oval(13.5, 1, 7.5), GOLD),
                line(oval(13.5, 1, 10.5), BRASS, 1.7),
                line("M3-10Q12-20 26-20", "#e6d5b5", 2.2),
            ),
            _eyes(13, 1, 4.2),
            line("M-3 0q3-3 6 0", BRASS, 1.7),
            shape("M0 6Q8 9 0 20-8 9 0 6z", AMBER),
            shape("M-10-23l-3-14 7 5 6-9 6 9 7-5-3 14Q0-20-10-23z", GOLD),
            dots(RED, 3.4, (0, -27.5)),
        )
    )


def _matryoshka(hair: str, dress: str) -> str:
    return "".join(
        (
            shape(
                "M0-38C18-38 28-24 28-9Q28 2 25 9 33 18 34 32.4A47 47 0 0 1-34 32.4Q-33 18-25 9-28 2-28-9"
                "C-28-24-18-38 0-38z",
                dress,
            ),
            flat("M-22 41Q-22 18 0 16 22 18 22 41 0 52-22 41z", GOLD),
            mirrored(
                at(5, 38, leaf(GREEN, LIME), turn=78, scale=1.25),
                line("M25 9Q16 18 0 18", INK, 1.2),
                shape("M0 18Q10 16 16 26 5 28 0 18z", dress),
            ),
            at(0, 36, rose(RED, IVORY), scale=1.35),
            shape(oval(0, 18.5, 3.2), dress),
            beads(oval(0, -9, 23.5), GOLD, 2.6, 6.15),
            shape(oval(0, -8, 19.5), "#fbdcbf"),
            mirrored(
                shape("M0-27.5A19.5 19.5 0 0 1 19.5-8Q4-11 0-22z", hair),
                flat(oval(11, 1, 4.2), _PINK),
                line("M4.5-7.5q3.5-3.5 7.5-.5", INK, 1.2),
            ),
            _eyes(7.8, -6, 2.5),
            line("M-1.2 0q1.2 1 2.4 0", BRASS, 1),
            flat("M-4.5 3.5Q0 4.8 4.5 3.5 0 10.5-4.5 3.5z", RED),
        )
    )


_SKY, _STRAW, _ROSE, _MINT, _CREAM = "#86bfd8", "#f0d38a", "#eeb0a4", "#b5d69a", "#f7ebcf"
# Four of each, so that no two seats look alike: the fur or hair, the dress and the ground.
_SITTERS = {
    "beginner": (
        _hare,
        ("#f4efe6", RED, _SKY),
        ("#c49a6c", BLUE, _MINT),
        ("#a9adb8", GREEN, _STRAW),
        ("#f0d9a8", TEAL, WINE),
    ),
    "amateur": (
        _bear,
        ("#96603a", BLUE, _STRAW),
        ("#c98a45", RED, _SKY),
        ("#6b5750", GREEN, _ROSE),
        ("#f1ece0", WINE, TEAL),
    ),
    "expert": (_fox, (AMBER, WINE, TEAL), ("#c4472b", GREEN, _STRAW), ("#9aa0ad", BLUE, _ROSE), ("#edc160", RED, BLUE)),
    "master": (
        _owl,
        ("#7d6a5c", "#5f4e45", "#39498a"),
        ("#b8733a", "#8a5028", _MINT),
        ("#c9ccd4", "#9094a0", WINE),
        ("#4c4f63", "#35374a", _STRAW),
    ),
    "person": (
        _matryoshka,
        ("#e0a13c", RED, _CREAM),
        ("#5d3a26", BLUE, _STRAW),
        ("#c4472b", GREEN, _ROSE),
        ("#3a2c2c", AMBER, _SKY),
    ),
}


def drawings() -> dict[str, str]:
    found = {}
    for name, (sitter, *looks) in _SITTERS.items():
        for number, (fur, dress, ground) in enumerate(looks, 1):
            parts = flat(oval(0, 0, 48), ground), inked(1.2, sitter(fur, dress)), line(oval(0, 0, 48), GOLD, 3)
            found[f"faces/{name}-{number}" if number > 1 else f"faces/{name}"] = document(100, 100, at(50, 50, *parts))
    return found
