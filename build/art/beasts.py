"""The computer's players, from the folk tales. The four of a kind differ in ground, fur, outline and headwear."""

from build.art.moods import PINK, Parts, eyes, mouth, paw, shoulders, tears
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
    NIGHT,
    RED,
    SKY,
    TEAL,
    WHITE,
    WINE,
    at,
    beads,
    dots,
    flat,
    line,
    mirrored,
    oval,
    shape,
)

_SNOW = "#fdfbf5"
_SHORT_EAR = "M-9 2Q-6-12 3-19 11-8 8 6z"  # a fox's, from under a headdress
_NECKLACE = "M-22 37Q0 48 22 37"


def _dress(colour: str, trim: str = GOLD) -> str:
    return shoulders(colour) + beads(_NECKLACE, trim, 3, 5.7)


def _scarf(colour: str, stripe: str) -> str:
    return shoulders(colour) + line("M-24 33l-3 4M-12 37l-2 6M0 38v7M12 37l2 6M24 33l3 4", stripe, 4)


def _ear(fur: str, tip: str = "") -> str:
    """A hare's, 34 long, growing up from the origin."""
    ear = shape("M-5 2C-11-14-8-34 0-34S11-14 5 2z", fur) + flat("M0-1C-6-12-4-26 0-26S6-12 0-1z", PINK)
    return ear + (flat("M-6.2-26Q-4.5-34 0-34T6.2-26Q0-29-6.2-26z", tip) if tip else "")


def _hare(mood: str, fur: str, *, fluffy: bool = False, lashes: bool = False) -> Parts:
    smooth = "M0-15C16-15 23-5 25 6 35 24 18 36 0 36S-35 24-25 6C-23-5-16-15 0-15z"
    tufted = (
        "M0-19l3-8 3 7 7-5-1 8Q24-12 26 3l6 5-3 3 5 6-5 2 2 7-6-1Q18 36 0 36T-25 25l-6 1 2-7-5-2 5-6-3-3 6-5"
        "Q-24-12-12-17l-2-8 8 5 1-9z"
    )
    teeth = shape("M-3.5 2v7h7V2L0 0z", WHITE) + line("M0-2v10M-9 .5q4.5 5 9-.5 4.5 5.5 9 .5", INK, 1.5)
    return (
        shape(tufted if fluffy else smooth, fur),
        flat(oval(0, 23, 13, 11), WHITE, 0.55) + mirrored(flat(oval(19, 18, 5, 4), PINK, 0.8)),
        eyes(mood, 11.5, 5, lashes=lashes),
        mouth(mood, 20.5, calm=teeth),
        shape("M-4 14q4-2 8 0Q2.5 19 0 19t-4-5z", "#e8737a"),
    )


def zaika(mood: str) -> Parts:
    """Upright ears and a great bow."""
    fur = "#f6dcb4"
    bow = mirrored(shape("M0 0C8-14 21-13 20-1 20 10 8 10 0 0z", RED), dots(IVORY, 3, (12, -5), (15, 2)))
    return (
        mirrored(at(9, -10, _ear(fur), turn=38 if mood == "upset" else 9)),
        _dress(RED),
        *_hare(mood, fur, lashes=True),
        at(0, -15, bow, shape(oval(0, 0, 4.2), RED), turn=-6),
        paw(mood, fur, RED),
    )


def pushok(mood: str) -> Parts:
    """Fluffy, with lop ears."""
    fur, dark = "#b4b9c8", "#7f869c"
    ear = shape("M10-19C30-30 45-6 43 12 41 27 27 23 26 8Q25-8 10-19z", dark) + flat(
        "M29-8Q40 2 37 16 30 12 29-8z", PINK
    )
    return (
        _dress(GREEN),
        *(at(0, -3, part) for part in _hare(mood, fur, fluffy=True)),
        at(0, -3, mirrored(ear)),
        paw(mood, fur, GREEN),
    )


def rusak(mood: str) -> Parts:
    """Brown, with his ears through a straw hat."""
    fur = "#c58f5a"
    bent = shape("M6-16Q3-34 11-40C22-44 33-32 33-22Q24-22 19-29L18-16z", fur) + line("M12-37q4 2 7 8", INK, 1.2)
    hat = (
        shape(oval(0, 0, 37, 6.5), "#f6d873"),
        shape("M-18 0C-19-14 19-14 18 0Q0 5-18 0z", "#f6d873"),
        shape("M-18 0l1-4Q0-1 17-4l1 4Q0 5-18 0z", RED),
    )
    return (
        at(-8, -12, _ear(fur), turn=-48 if mood == "upset" else -10),
        bent,
        _dress(BLUE),
        *_hare(mood, fur),
        at(0, -12, *hat, turn=-5),
        paw(mood, fur, BLUE),
    )


def belyak(mood: str) -> Parts:
    """In his winter coat, with black tips to his ears and a knitted cap."""
    cap = (
        shape("M-20-9C-18-28 18-28 20-9z", BLUE),
        shape("M-21-12Q0-20 21-12l2.5 7Q0-13-23.5-5z", SKY),
        shape(oval(0, -26, 5), SKY),
    )
    return (
        mirrored(at(10, -9, _ear(_SNOW, INK), turn=52 if mood == "upset" else 24, scale=1.04)),
        _scarf(BLUE, SKY),
        *_hare(mood, _SNOW),
        *cap,
        paw(mood, _SNOW, BLUE),
    )


def _bear_ears(fur: str, inner: str, x: float = 24, y: float = -19, size: float = 10.5) -> str:
    return mirrored(shape(oval(x, y, size), fur), flat(oval(x, y, size / 2), inner))


def _bear(mood: str, fur: str, muzzle: str, brows: str = INK) -> Parts:
    head = (
        "M0-24C18-24 27-14 29-1l4 7-2.5 1 2.5 6-3 .5C28 29 13 35 0 35S-28 29-30 13.5L-33 13l2.5-6"
        "L-33 6l4-7C-27-14-18-24 0-24z"
    )
    return (
        shape(head, fur),
        flat("M0 3C10 3 16 13 16 21 16 29 8 32.5 0 32.5S-16 29-16 21C-16 13-10 3 0 3z", muzzle),
        mirrored(flat(oval(23, 13, 4.5, 3.5), PINK, 0.55)),
        eyes(mood, 13.5, 1, brows=brows),
        mouth(mood, 19.5, calm=line("M0-3v4M-9 1q4.5 6 9 0 4.5 6 9 0", INK, 1.9)),
        flat("M-7 10q7-4 14 0Q6 17 0 17T-7 10z", INK) + line("M-3 10.2h3", muzzle, 1.3),
    )


def misha(mood: str) -> Parts:
    """Brown, in a peaked cap with a flower."""
    fur, muzzle = "#a96c3e", "#f0d3a6"
    cap = (
        shape("M-15 0C-29-17-8-21 0-20 8-21 29-17 15 0z", BLUE),
        shape("M-16-2Q0-7 16-2l1 3Q0 10-17 1z", INK),
        at(12, -8, flower(RED, GOLD), scale=2.3),
    )
    return (
        _dress(BLUE),
        _bear_ears(fur, muzzle, 26, -17),
        *_bear(mood, fur, muzzle),
        at(1, -21, *cap, turn=5),
        paw(mood, fur, BLUE),
    )


def potap(mood: str) -> Parts:
    """Dark, in a fur hat with flaps."""
    fur, pelt, crown = "#77707a", "#f3ead6", "#3b3e52"
    flap = shape("M23-20C37-24 43 0 42 13 41 23 30 23 29 13Q29-4 23-20z", pelt) + line(
        "M34-4l1 5M36 8v5", "#b9a583", 1.5
    )
    return (
        _dress(NIGHT),
        *_bear(mood, fur, "#d8d2d0"),
        shape("M-29-18C-32-50 32-50 29-18z", crown),
        _bear_ears(fur, "#d8d2d0", 24, -28, 9.5),
        mirrored(flap),
        shape("M-20-27Q0-34 20-27C28-24 29-14 24-12Q0-17-24-12C-29-14-28-24-20-27z", pelt),
        line("M-17-23l1 5M-8-25v6M0-25v6M8-25v6M17-23l-1 5", "#b9a583", 1.5),
        paw(mood, fur, NIGHT),
    )


def mikhei(mood: str) -> Parts:
    """An old honey bear, with a beard and a tall felt hat."""
    fur = "#e6ab4a"
    beard = "M-27 17Q-28 30-20 32-19 41-10 40-6 47 0 45 6 47 10 40 19 41 20 32 28 30 27 17L14 22H-14z"
    head, *face = _bear(mood, fur, "#fbe3b4", "#6b4423")
    hat = (
        shape("M-16 0-12-25Q0-28 12-25L16 0z", RED),
        shape("M-15.5-2l1-7h29l1 7z", GOLD),
        shape("M-23-2Q0-6 23-2 25 3 21 3 0 0-21 3-25 3-23-2z", RED),
    )
    return (
        shoulders(GREEN),
        _bear_ears(fur, "#a96c3e", 28, -14, 10),
        head,
        shape(beard, _SNOW),
        *face,
        at(-1, -18, *hat, turn=-5),
        paw(mood, fur, GREEN),
    )


def buran(mood: str) -> Parts:
    """A polar bear, bareheaded in the snow."""
    return (
        dots(WHITE, 3.2, (-38, -8), (-30, -31), (-12, -38), (6, -36), (24, -35), (39, -10), (40, 12), (-40, 14)),
        _scarf(RED, IVORY),
        _bear_ears(_SNOW, "#a9bdd6", 23, -22, 9),
        *(at(0, -3, part) for part in _bear(mood, _SNOW, "#d9e4f0")),
        paw(mood, _SNOW, RED),
    )


def _fox_ears(mood: str, fur: str, inner: str = INK, scale: float = 1) -> str:
    ear = shape("M-11 2Q-7-15 4-24 13-10 10 6z", fur) + flat("M-4 0Q-2-11 3.5-17 8-8 6 2z", inner)
    return mirrored(at(17, -13, ear, turn=42 if mood == "upset" else 12, scale=scale))


def _fox(mood: str, fur: str, *, lashes: bool = True) -> Parts:
    sly = mirrored(
        shape("M6 4Q10-6 21-3.5 18 7 6 4z", WHITE),
        flat(oval(13, 0.6, 3.7, 4), INK),
        line("M6 4Q10-6 21-3.5" + "l3-2.5" * lashes + "M8-8.5q5-4 11-2", INK, 1.8),
    ) + dots(WHITE, 2.2, (-14, -0.7), (12, -0.7))
    return (
        shape(
            "M0-20C19-20 27-9 29 2l9 9-6 1 2 6C24 26 13 32 0 37-13 32-24 26-34 18l2-6-6-1 9-9C-27-9-19-20 0-20z", fur
        ),
        mirrored(flat("M35.5 10.6l-4.4.8 2 6.3C23 25.5 13 31 0 36.2H-.3V16C6 14 7 9 15 9Q25 7 35.5 10.6z", IVORY)),
        sly if mood == "calm" else eyes(mood, 13, 1, lashes=lashes),
        mouth(mood, 22, 0.9, line("M0-2v3M-11-1Q-5 6 0 1 5 6 11-1", INK, 1.9)),
        flat("M-5 14.5q5-2.5 10 0Q4 20.5 0 20.5t-5-6z", INK),
    )


def alisa(mood: str) -> Parts:
    """Orange, in a kokoshnik."""
    fur = "#f08a2c"
    return (
        shape("M-27-8C-36-32-12-34 0-45 12-34 36-32 27-8z", WINE),
        beads("M-25-22C-22-32-9-32 0-40 9-32 22-32 25-22", GOLD, 3.2, 5),
        at(0, -28, rose(GOLD, RED), scale=1.15),
        _dress(WINE),
        at(0, 4, mirrored(at(25, -13, shape(_SHORT_EAR, fur), flat("M-3 0 3-13Q6-6 4 2z", INK), turn=36))),
        *_fox(mood, fur),
        beads("M-21-12Q0-25 21-12", IVORY, 4, 4.6),
        paw(mood, fur, WINE),
    )


def ryzhik(mood: str) -> Parts:
    """A red fox, with a feather in his cap."""
    fur = "#d24e2a"
    cap = (
        shape("M2-8C2-24 16-28 25-26 22-16 13-10 2-8z", WHITE),
        shape("M-21 2Q-14-18-2-22 12-16 20 2z", GREEN),
        shape("M-25 5Q-22-6-14-6 6-2 21-5L24 4Q0-1-25 5z", LIME),
    )
    return (
        _dress(GREEN),
        _fox_ears(mood, fur, scale=1.05),
        *_fox(mood, fur, lashes=False),
        at(-1, -18, *cap, turn=-8, scale=0.95),
        paw(mood, fur, GREEN),
    )


def kuma(mood: str) -> Parts:
    """A silver fox, in a spotted headscarf."""
    fur = "#a4a9b8"
    knot = mirrored(shape("M0 0Q6-14 19-11 15 1 0 0z", BLUE), dots(WHITE, 3, (11, -7)))
    spots = (-27, -9), (-18, -19), (-7, -25), (7, -25), (18, -19), (27, -9), (0, -18), (-32, 2), (32, 2)
    return (
        _dress(BLUE, WHITE),
        mirrored(at(24, -15, shape(_SHORT_EAR, "#4a4d5e"), turn=26)),
        *_fox(mood, fur),
        shape("M0-31C26-31 38-10 36 12 30 0 22-14 0-14S-30 0-36 12C-38-10-26-31 0-31z", BLUE),
        dots(WHITE, 3.6, *spots),
        at(0, -31, knot, shape(oval(0, 0, 4), BLUE)),
        paw(mood, fur, BLUE),
    )


def iskra(mood: str) -> Parts:
    """Golden, with great ears and a wreath."""
    fur = "#f7d374"
    wreath = mirrored(at(12, -17, leaf(GREEN, LIME), turn=105, scale=1.5), at(13, -18, flower(WHITE, AMBER), scale=2))
    return (
        _dress(RED),
        _fox_ears(mood, fur, "#ee8a6a", 1.18),
        *_fox(mood, fur),
        wreath + at(0, -21, rose(RED, GOLD), scale=1.5),
        paw(mood, fur, RED),
    )


def _owl_body(wings: str, breast: str) -> str:
    return (
        shape("M-33 33.5Q-36 20-28 8H28Q36 20 33 33.5A47 47 0 0 1-33 33.5z", wings)
        + flat("M-17 43Q-24 30-16 20H16Q24 30 17 43 0 49.5-17 43z", breast)
        + line("M-14 35q3 4 6 0M-3 38q3 4 6 0M8 35q3 4 6 0", wings, 1.6)
    )


def _owl_eyes(mood: str, iris: str, lids: str) -> str:
    if mood == "happy":
        return mirrored(line("M7 5Q14-7 21 5", INK, 3.4), flat(oval(20, 12, 5, 3.4), PINK))
    x, y = {"calm": (0, 0), "upset": (0, 2.5), "thinking": (3, -3.2)}[mood]
    drawn = mirrored(shape(oval(14, 2, 9), iris)) + dots(INK, 10, (x - 14, y + 2), (x + 14, y + 2))
    drawn += dots(WHITE, 3.2, (x - 15.5, y + 0.3), (x + 12.5, y + 0.3))
    if mood == "upset":
        drawn += mirrored(shape("M9-5.5A9 9 0 0 1 23 3z", lids), line("M7-7 25 4", INK, 2.8)) + tears(21, 17)
    elif mood == "thinking":
        drawn += shape("M-22.5-1A9 9 0 0 1-5.5-1z", lids) + line("M-24-1H-4M6-10q8-6 17 0", INK, 2.6)
    return drawn


def _owl(mood: str, head: str, plumage: str, iris: str, disc: str = IVORY) -> Parts:
    beak = shape("M0 7Q9 10 0 22-9 10 0 7z", AMBER)
    laughing = shape("M-8 12C-8 30 8 30 8 12z", WINE) + flat(oval(0, 21.5, 3.5, 2.8), PINK)
    return (
        shape(head, plumage),
        flat("M0-7C8-20 29-15 29 2 29 19 12 24 0 24S-29 19-29 2C-29-15-8-20 0-7z", disc),
        _owl_eyes(mood, iris, plumage),
        laughing + shape("M0 6Q7 7 9 12L0 17-9 12Q-7 7 0 6z", AMBER) if mood == "happy" else beak,
    )


_ROUND_HEAD = "M0-25C22-25 34-13 34 3 34 21 18 29 0 29S-34 21-34 3C-34-13-22-25 0-25z"


def sova(mood: str) -> Parts:
    """Round-headed, with a crown and spectacles."""
    plumage = "#9b8570"
    return (
        _owl_body("#6f5c4e", "#e6d5b5"),
        *_owl(mood, _ROUND_HEAD, plumage, GOLD),
        mirrored(line(oval(14, 2, 12), BRASS, 1.6)),
        shape("M-14-20l-5-19 11 8 8-12 8 12 11-8-5 19Q0-16-14-20z", GOLD) + dots(RED, 5, (0, -25.5)),
        paw(mood, plumage, "#6f5c4e"),
    )


def filin(mood: str) -> Parts:
    """An eagle owl: rust, with long tufts."""
    plumage, dark = "#c4702e", "#5d3419"
    tuft = shape("M-3 3Q2-16 19-25 19-19 16-16l5-2Q19-4 9 7z", dark)
    return (
        _owl_body("#8a4c22", "#f3d09a"),
        mirrored(at(11, -15, tuft, turn=32 if mood == "upset" else 0, scale=0.95)),
        *_owl(mood, _ROUND_HEAD, plumage, "#ff9a2e", "#f8dfb0"),
        mirrored(flat("M0-3Q6-20 26-21 10-14 0-3z", dark)) + line("M0-21v6", dark, 2.2),
        paw(mood, plumage, "#8a4c22"),
    )


def sych(mood: str) -> Parts:
    """A little owl: dark and speckled, under a top hat."""
    plumage = "#565b75"
    head = "M0-20C26-20 37-14 37 4 37 22 18 29 0 29S-37 22-37 4C-37-14-26-20 0-20z"
    hat = (
        shape("M-15 0-18-23Q0-28 18-23L15 0z", "#2a2430"),
        flat("M-15-2l-.8-7h31.6l-.8 7z", RED),
        shape("M-27-4Q0 0 27-4 28 4 0 4T-27-4z", "#2a2430"),
    )
    return (
        _owl_body("#3b3e52", "#c5c9d8"),
        *_owl(mood, head, plumage, "#f6e04e", "#c5c9d8"),
        mirrored(dots(WHITE, 2.2, (33, 2), (31, -8), (31, 13))),
        at(0, -17, *hat, turn=-4),
        mirrored(shape("M0 34l11-5v11z", RED)),
        paw(mood, plumage, "#3b3e52"),
    )


def filya(mood: str) -> Parts:
    """A snowy owl, in a nightcap."""
    cap = (
        shape("M25-16C24-42-6-48-24-34Q-36-24-38-8L-27-17z", TEAL),
        line("M9-37Q2-31 1-24M-8-39q-6 7-7 17M-23-31l-3 8", IVORY, 3),
        shape("M-29-18Q0-31 28-18l2 8Q0-22-31-10z", GOLD),
        shape(oval(-38, -5, 6), GOLD),
    )
    return (
        _owl_body("#d5d9e2", WHITE),
        *_owl(mood, _ROUND_HEAD, "#e9ecf2", "#9fd6f2", WHITE),
        *cap,
        paw(mood, WHITE, "#d5d9e2"),
    )
