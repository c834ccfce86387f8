"""The queens, each in a different kokoshnik: round, pointed, crescent and rayed."""

from build.art.figure import braid, brocade, fur, hand, jewel, neck, robe, woman
from build.art.ornament import berries, flower, grass, leaf, petals, rose
from build.art.svg import (
    AMBER,
    BLUE,
    BRASS,
    GOLD,
    GREEN,
    IVORY,
    LIME,
    NIGHT,
    RED,
    SKY,
    TEAL,
    WHITE,
    WINE,
    around,
    at,
    beads,
    cord,
    dots,
    flat,
    line,
    mirrored,
    oval,
    shape,
)


def _hair(colour: str, strand: str) -> str:
    """Parted in the middle."""
    return mirrored(shape("M0-13C8-13 12-7 10.5 3 9.5-4 3-5 0-9.5z", colour), line("M2-10Q5-7 8.5-5", strand, 0.45))


def _band(colour: str, pearls: str = WHITE) -> str:
    return cord("M-11-2C-12-16 12-16 11-2", colour, 2.6) + beads("M-11-2C-12-16 12-16 11-2", pearls, 1.7, 2.33)


def _veil(colour: str) -> str:
    return shape("M-15-2Q-17 10-23 20H23Q17 10 15-2z", colour)


def hearts() -> tuple[str, ...]:
    """A fair bride under a round kokoshnik, with a rose."""
    hair = "#eab64f"
    return (
        _veil("#fffaf0"),
        at(0, -8, shape(petals(19.8, 22), GOLD), shape(oval(0, 0, 17.9), RED)),
        shape("M-11 0Q-12 9-7 14H7Q12 9 11 0z", hair),
        robe(WHITE),
        mirrored(line("M20 19Q24 24 23 33", RED, 2.6), beads("M20 19Q24 24 23 33", WHITE, 1.1, 2.4)),
        neck(),
        shape("M-14 16.2-8.5 14.7-7 24H7L8.5 14.7 14 16.2 16 34H-16z", RED),
        line("M-13.5 25H13.5M0 25V33", GOLD, 1.8),
        mirrored(at(9, 29.5, flower(GOLD, WINE), scale=0.8)),
        beads("M-5 15.5Q0 21 5.5 15M-7 16Q0 26.5 7.5 15.5", RED, 1.7, 1.9),
        at(0, -8, dots(WINE, 1.1, *[point for point in around(20.2, 22) if point[1] < 14])),
        mirrored(
            at(4, -18, grass(GOLD), turn=88, scale=0.6),
            at(14, -8, flower(GOLD, WINE)),
            at(14.5, -1.5, berries(IVORY), scale=0.6),
        ),
        at(0, -20, rose(GOLD, WINE), scale=0.85),
        braid(-8.5, 8, hair, 7, 20),
        woman("#4f86b8", "#a8702a", 0.8),
        _hair(hair, BRASS),
        _band(GOLD),
        line("M31 22Q30 10 32 0", GREEN, 1.2),
        at(31, 13, leaf(GREEN, LIME), turn=48),
        at(31, 9, leaf(GREEN, LIME), turn=-42, scale=0.8),
        at(
            32,
            -3,
            shape(petals(5.7, 7), RED),
            shape(petals(3.2, 5), "#ea6a5e"),
            line("M-1.3.5a1.4 1.4 0 1 1 1.7 1", WINE, 0.6),
        ),
        hand(31, 21, WHITE, RED),
    )


def diamonds() -> tuple[str, ...]:
    """A tsarevna under a pointed kokoshnik, with the firebird's feather."""
    hair = "#b4542a"
    onion = "M-11 4C-24 2-24-14-12-20Q-3-24 0-29.5 3-24 12-20C24-14 24 2 11 4z"
    return (
        _veil("#fffaf0"),
        robe(AMBER),
        brocade(IVORY),
        shape(onion, GOLD),
        at(0, -1.3, shape(onion, TEAL), scale=0.84),
        beads("M-13 2.6C-22-1-22-13-11.5-18.5Q-3-22.5 0-27 3-22.5 11.5-18.5C22-13 22-1 13 2.6", WHITE, 1.3, 2.3),
        mirrored(at(13, -3, grass(GOLD), turn=-14, scale=0.62), dots(GOLD, 1.6, (5.5, -16.5), (8.5, -15))),
        shape("M0-23l3.2 4.5L0-14l-3.2-4.5z", RED),
        shape("M-11 0Q-13 11-7 14H7Q13 11 11 0z", hair),
        neck(),
        shape("M-5 14Q0 20 5 14L18 17.2C17 35-17 35-18 17.2z", TEAL),
        line("M-16.5 18.5C-14 33 14 33 16.5 18.5", GOLD, 1.6),
        beads("M-7 16.5Q0 23 7.5 16", WHITE, 1.6, 2),
        jewel(0, 25, RED, 2.4),
        mirrored(at(9.5, 22.5, flower(GOLD, RED), scale=0.85)),
        woman("#3f8a62", "#83391b", -0.8),
        _hair(hair, "#e08a3c"),
        _band(RED),
        mirrored(beads("M12 3V13M14.3 4V10", BRASS, 1.7, 1.7), jewel(12, 14, RED, 1.4)),
        shape(
            "M31 14Q24 9 25.5 3L27 5Q22-2 25-9l1.3 2.5Q24-15 29-19l.3 2.5"
            "Q31-23 36-26 35-21 38-17 41-12 39-6L38-8Q40-1 36.5 4L36 2Q36 9 31 14z",
            RED,
        ),
        flat("M31 12C25 2 26-12 34-20 40-10 36 3 31 12z", AMBER),
        flat("M31.5 3C27-5 29-12 33.2-16 37-10 36-4 31.5 3z", GOLD),
        jewel(32.4, -8, TEAL, 2.7),
        line("M31 24Q30.5 8 32-3", IVORY, 0.8),
        hand(31, 21, AMBER, TEAL),
    )


def clubs() -> tuple[str, ...]:
    """A lady in a crescent headdress and a flowered shawl, with an apple bough."""
    hair = "#4d2f20"
    crescent = "M-11-2Q-21-9-22-24-12-20-7-24Q-3-26 0-29 3-26 7-24 12-20 22-24 21-9 11-2z"
    return (
        robe(GREEN),
        shape("M-12-6C-18 2-16 11-12 15L-28 21Q-17 33 0 34 17 33 28 21L12 15C16 11 18 2 12-6z", IVORY),
        line("M-26.5 21.5Q-17 32 0 33 17 32 26.5 21.5", RED, 1.8),
        mirrored(
            at(15, 23, leaf(GREEN, LIME), turn=85, scale=0.8),
            dots(GREEN, 1.8, (6.5, 27), (3.5, 29)),
            at(12.5, 23.5, rose(RED, GOLD), scale=0.8),
            dots(RED, 1.3, (13.5, 2), (13.8, 6), (12.5, 10)),
        ),
        flat("M-12 2Q-12 13 0 21 12 13 12 2z", "#dccfb2"),
        shape("M-4 9V16L0 20 4 16V9z", "#efc3a2"),
        mirrored(line("M12.5 14.5Q7 17 0 21", RED, 1.2)),
        at(0, 22, shape(petals(2.7, 8), GOLD), jewel(0, 0, GREEN, 1.7)),
        shape(crescent, GREEN),
        line(
            "M-11-4Q-19-10-20.5-22.3-12-19-6.5-22.8Q-3-24.5 0-27.3 3-24.5 6.5-22.8 12-19 20.5-22.3 19-10 11-4",
            GOLD,
            1.4,
        ),
        mirrored(
            at(3.5, -16, grass(GOLD), turn=78, scale=0.58),
            at(15, -15.5, berries(), scale=0.85),
            jewel(22, -24.5, RED, 1.5),
        ),
        at(0, -19.5, rose(RED, GOLD), scale=0.8),
        woman("#7a5426", hair, 0.9),
        _hair(hair, "#8a5a3a"),
        _band(GOLD),
        beads("M-7-8.5q1.7 3.5 3.5-1 1.7 3.8 3.5 0 1.8 3.8 3.5 0 1.8 4.5 3.5 1", WHITE, 1, 1.2),
        mirrored(line(oval(11, 7, 1.8), BRASS, 0.9)),
        cord("M31 24Q29 8 33-8", "#96633a", 1),
        at(33, -7, leaf(GREEN, LIME), turn=8, scale=1.1),
        at(32, -4, leaf(LIME, GREEN), turn=-48, scale=0.9),
        at(30.5, 14, leaf(GREEN, LIME), turn=68, scale=0.85),
        *[
            at(x, y, shape("M0-3C5-6 6 4 1 4H-1C-6 4-5-6 0-3z", RED), line("M-2.5-.5q0-1.5 1.2-1.6", WHITE, 0.7))
            for x, y in ((36.2, -1), (26.5, 5))
        ],
        hand(31, 21, GREEN),
    )


def spades() -> tuple[str, ...]:
    """The winter queen, in a crown of icicles and white fur, with a looking glass."""
    hair = "#2b2b3d"
    ray = (
        shape("M0-22.5 4.2-16 2-8H-2L-4.2-16z", BLUE)
        + flat("M0-20.3 2.5-16 0-10.5-2.5-16z", SKY)
        + dots(WHITE, 1.6, (0, -16))
    )
    return (
        _veil("#f2f8fd"),
        robe(BLUE),
        mirrored(at(26, 27, line("M-3 0H3M-1.5-2.6 1.5 2.6M1.5-2.6-1.5 2.6", WHITE, 0.7))),
        at(
            0,
            -6,
            shape("M-13 9A15.5 15.5 0 1 1 13 9z", NIGHT),
            *[at(0, 0, ray, turn=turn) for turn in (-90, 90, -60, 60, -30, 30, 0)],
        ),
        shape("M-11 0Q-13 11-7 14H7Q13 11 11 0z", hair),
        neck(),
        shape("M-7 20Q0 25 7 20V34H-7z", NIGHT),
        beads("M-4 15Q0 19.5 4.5 14.5", BLUE, 1.5, 1.7),
        jewel(0, 19.5, SKY, 1.8),
        dots(WHITE, 1.5, (0, 26), (0, 29.5)),
        mirrored(
            fur("M5 14Q13 11 19 15 24 20 17 25L10 34H3.5Q8 23 5 14z", WHITE, "#b8cbe0", "M15 16Q20 20 14 24L8 32"),
            braid(9.5, 7, "#45455f", 7, -7),
        ),
        woman("#4f86b8", hair, -0.6),
        _hair(hair, "#70709a"),
        _band(NIGHT),
        jewel(0, -13, RED, 2.1),
        cord("M32 8V25", "#d5dfe8", 1.6),
        at(
            32,
            0,
            shape(petals(7.4, 12), "#d5dfe8"),
            shape(oval(0, 0, 5.6), SKY),
            line("M-3 0 0-3M-2 2.5 2.5-2", WHITE, 0.8),
            jewel(0, -9.5, BLUE, 1.7),
            jewel(0, 9.5, BLUE, 1.7),
        ),
        hand(32, 20, BLUE, WHITE),
    )
