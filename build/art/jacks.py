"""The jacks: a village musician, a falconer, an archer and a guardsman."""

from build.art.figure import brocade, fist, fur, hand, jewel, man, neck, robe, smile
from build.art.ornament import berries, flower, grass, leaf, petals, rose
from build.art.svg import (
    BLUE,
    BRASS,
    GOLD,
    GREEN,
    INK,
    IVORY,
    LACQUER,
    LIME,
    NIGHT,
    RED,
    SKY,
    TEAL,
    WHITE,
    WINE,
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

_WOOD = "#96633a"


def _frogging(colour: str, reach: float) -> str:
    """The cords and buttons down the front of a kaftan."""
    cords = "".join(f"M{-reach} {y}H{reach}" for y in (22, 25.8, 29.6))
    return line("M0 18V33", INK, 0.5) + cord(cords, colour, 1.2) + dots(WHITE, 1.9, (0, 22), (0, 25.8), (0, 29.6))


def hearts() -> tuple[str, ...]:
    """A curly lad with a flower in his cap, and a balalaika."""
    hair = "#eab64f"
    return (
        robe(RED),
        beads("M-31 29Q-29 23-22 21.5M-26 30Q-25 27-21 26", IVORY, 1.2, 3.5),
        neck(),
        shape("M-9 14.7H9V34H-9z", RED),
        mirrored(
            shape("M8 14.5 19 17.5Q17 26 20 34H8.5Q11 24 8 14.5z", LACQUER), at(14, 26, flower(GOLD, RED), scale=0.85)
        ),
        shape("M-6.5 17H-2V30H-6.5z", GOLD),
        shape("M-5.5 13Q0 16.5 5.5 13L6.5 16.5Q0 21-6.5 16.5z", GOLD),
        beads("M-4.5 15.5Q0 18.2 5 15.2M-4.2 21V29", RED, 1.2, 2.3),
        at(
            0,
            0,
            at(0, -3, shape(petals(12.2, 11), hair)),
            man("#4f86b8", "#a8702a", 0.9),
            smile(0.9, wide=True),
            shape("M-11-9H11Q12-3 8.5-4.5 7-7 5-7 1-4.5-1-7-3-3.5-6-6-8-2-10.5-3.5z", hair),
            at(
                0,
                -1,
                shape("M-11-12C-23-19-9-25 2-24.5 14-25 21-18 11-12z", NIGHT),
                line("M-12-19Q-5-23 4-22.5", BLUE, 1),
                shape("M-11.3-13.5Q0-17 11.3-13.5V-9Q0-12-11.3-9z", RED),
                shape("M-11.3-9Q0-13 11.3-9 9-6.5 2-6.8-5-7.5-11.3-9z", LACQUER),
                at(-11, -14, at(0, 0, leaf(LIME, GREEN), turn=-50, scale=0.95), rose(RED, GOLD), scale=0.95),
                turn=-5,
            ),
            turn=4,
        ),
        shape("M28 8Q29 20 30 34H39Q42 18 35.5 8z", RED),
        shape("M27.5 5.5H35l1.5 3.5H27.5z", GOLD),
        at(
            28,
            22,
            shape("M-1.4-8V-36H1.4V-8z", "#5d3a26"),
            shape("M-1.4-36-2.8-44 2.8-46 1.4-36z", _WOOD),
            dots(INK, 1.4, (-3.4, -41), (3.4, -42.5), (3, -39.5)),
            shape("M-1.5-12H1.5Q6-2 12.5 8 0 11-12.5 8-6-2-1.5-12z", "#f3cd7d"),
            mirrored(flat("M12 7.8 7.5 8.6Q7 5 9.5 4z", RED), at(5, 4, berries(), scale=0.55)),
            dots(INK, 3.8, (0, -2)),
            line("M-.7-37V6M.7-37V6", IVORY, 0.25),
            line("M-2.2 5.5h4.4", INK, 1),
            turn=7,
        ),
        at(31, 1.5, fist(), turn=7),
    )


def diamonds() -> tuple[str, ...]:
    """A falconer, his bird on his glove."""
    hair, plumage = "#6b4226", "#8b6d55"
    return (
        mirrored(shape("M4 17 5 4 15 3 13 19z", TEAL), line("M14 4.5 12.2 17", GOLD, 1)),
        robe("#e9a53a"),
        brocade(WINE),
        neck(),
        shape("M-5 13.7Q0 20 5 13.7L12 15.6V34H-12V15.6z", TEAL),
        _frogging(GOLD, 8),
        at(
            0,
            0,
            shape("M-11-9Q-15 0-12 7H12Q15 0 11-9z", hair),
            man("#7a5426", hair, 1.2),
            smile(1.2),
            shape("M-10.5-9H10.5V-2Q8-4 7-7 3-5 1-7-4-4.5-7-6.5-8-3-10.5-2z", hair),
            shape("M10-12C10-24 2-29-7-27-15-25-20-19-20-11Q-16-16-11-17V-12z", TEAL),
            beads("M8-17Q5-26-5-24.5-13-23-17-17", GOLD, 1.3, 2.6),
            shape("M-20-11.5l2 6.5q-2 1.3-4.4 0z", GOLD),
            jewel(-20, -11.5, GOLD, 1.4),
            fur(
                "M-11.5-14Q0-17 11.5-14C15-13 14.5-6.5 11.5-6.5Q0-9.5-11.5-6.5C-14.5-6.5-15-13-11.5-14z",
                "#a9622f",
                "#e0a565",
                "M-11.5-10.2Q0-13.3 12-10.2",
            ),
            at(0, -12, shape(petals(2.8, 6), GOLD), jewel(0, 0, RED, 1.5)),
            turn=-3,
        ),
        at(
            30,
            5,
            shape("M3 5 10 19 6.5 20 1 9z", "#5d4636"),
            shape("M-4.5-13C-3-18 4-17.5 4.5-11 9-6 9 5 5 10 0 13-6 7-6-2Q-6-7-4.5-13z", plumage),
            flat("M-4.4-10Q-1-12 0-8 1 2 2 10.5C-6 10-7-2-4.4-10z", IVORY),
            shape("M1.5-7C8-9 10 3 9.5 13 3 9-1-1 1.5-7z", "#5d4636"),
            line("M3-3q2 2 3.5 0M4 1q2 2 3.5 0M5.5 5q1.5 1.5 3 0", "#c9b08f", 0.6),
            line("M-3.5-4v1M-1.5-2v1M-3.7 1v1M-1.2 3v1M-2.5 6v1", plumage, 0.8),
            shape("M-4.2-13.5Q-8.5-13-7.3-9-6-11-4-10.5z", GOLD),
            dots(GOLD, 2.8, (-1.4, -13)),
            dots(INK, 1.7, (-1.5, -13)),
            cord("M-1.5 10v3.5M2 10.5v3", GOLD, 0.8),
        ),
        hand(30, 21.5, "#e9a53a", RED, "#c9925a"),
    )


def clubs() -> tuple[str, ...]:
    """Ivan the archer, whose arrow has found the frog princess."""
    hair = "#cf6f2c"
    return (
        robe(GREEN),
        neck(),
        shape("M-6 16Q0 20 6 16V34H-6z", IVORY),
        beads("M0 21V32", RED, 1.4, 2.6),
        mirrored(
            shape("M5 13.5 14 16 11 24 7 22 4.5 34H2.5Q5.5 22 5 13.5z", GOLD),
            at(16, 28, leaf(LIME, GREEN), turn=25, scale=0.7),
        ),
        at(
            0,
            0,
            shape("M-11-9Q-16 2-13 10L-8 9H8L13 10Q16 2 11-9z", hair),
            man("#3f8a62", "#8f4318", -1.2),
            smile(-1.2, wide=True),
            dots("#c9825f", 0.5, (-7, 3), (-5.5, 3.8), (-4.5, 2.8), (4, 3), (5.2, 3.8), (6.4, 2.9)),
            shape("M-10.5-9H10.5V0L7.5-6.5 4-5.5 3-7-1-5.3-2-7-6-5.3-7.5-6.5-10.5 0z", hair),
            shape("M5-13C5-23 12-29 20-28 16-26 18-24 15-22Q16-19 12-17.5 12-14 5-13z", WHITE),
            line("M6-14Q9-23 17-27", BRASS, 0.5),
            shape("M-10.5-11Q-10-22-2-27.5 8-22 10.5-11z", GREEN),
            line("M-2-26.5Q-1-19 0-12", GOLD, 0.9),
            mirrored(
                shape("M0-8.5 2-15.5Q8-16 13.5-13.5L11.5-6.5Q6-9 0-8.5z", RED),
                beads("M3.5-13.5Q8-14 12-12", GOLD, 1.2, 2.1),
            ),
            turn=-4,
        ),
        at(
            -19,
            16.5,
            shape("M-7 3Q-9-2-5-2-5-7 0-7T5-2Q9-2 7 3z", LIME),
            mirrored(shape(oval(2.7, -6.7, 1.9), WHITE), dots(INK, 1.6, (2.5, -6.7)), line("M2.5 0v3h1.5", INK, 0.5)),
            line("M-3-3.3Q0-1.2 3-3.3", INK, 0.5),
            shape("M-1.5-8.3-2.2-12-.8-10.7 0-12.7.8-10.7 2.2-12 1.5-8.3z", GOLD),
            scale=0.95,
        ),
        line("M25.5-20 23 32", INK, 0.35),
        cord("M28-26Q23-22 27-17C35-9 39 0 35 12Q33 18 35 32", _WOOD, 1.8),
        beads("M28.5-15.4C35-8 38.6 0 35 12", GOLD, 1, 3.5),
        line("M29.5 26V-2", INK, 0.8),
        shape("M29.5-8.5l2.3 7-2.3-1.3-2.3 1.3z", GOLD),
        hand(32, 19, GREEN),
    )


def spades() -> tuple[str, ...]:
    """A guardsman with a curled moustache and a poleaxe."""
    hair, steel = "#2b2b3d", "#d5dfe8"
    return (
        robe(BLUE),
        at(-29, 32, grass(SKY), turn=-10, scale=0.6),
        at(16, 32, grass(SKY), scale=0.7),
        neck(),
        flat("M-10 15.6H10V27H-10z", BLUE),
        mirrored(shape("M0 19V15.5Q4 15 6.5 11.5L8.5 16Q5 19 0 19z", RED)),
        _frogging(GOLD, 10),
        shape("M-21 17.7-16.5 16.7-8 34H-13z", IVORY),
        beads("M-18 19-11 32", RED, 1.5, 3),
        at(
            0,
            0,
            shape("M-11-9Q-13-2-11 3H11Q13-2 11-9z", hair),
            man("#4f86b8", hair, 0.7, 1.2),
            smile(0.7),
            at(0.5, 0, mirrored(flat("M0 5.8C3 4.5 5 8 8 4.7 8 8.8 2.5 8.6 0 7z", hair))),
            shape("M-10.5-9H4Q0-4-5-6-8-5-10.3 0z", hair),
            shape("M-9-20Q-5-30 5-28 15-26 17-14L10-16z", RED),
            jewel(17, -12.5, GOLD, 1.7),
            fur(
                "M-11.5-6.5Q-14-14-12.5-21 0-24.5 12.5-21 14-14 11.5-6.5 0-9.5-11.5-6.5z",
                "#4a4e63",
                "#9aa3bb",
                "M-11-18.5Q0-21.5 11.5-18.5M-10.5-14.5Q0-17.5 11.5-14.5M-10.5-10.3Q0-13.3 11-10.3",
            ),
            at(0, -15, shape(petals(2.6, 6), GOLD), jewel(0, 0, BLUE, 1.4)),
            turn=3,
        ),
        cord("M28.5 31V-20", _WOOD, 1.6),
        shape("M29-29C42-22 43-4 30 4Q33.5-3 32-10H27.3V-15H32Q33-22 29-29z", steel),
        flat("M30.5-27.7C41-21 42-5 31.5 2.5 39-6 38.5-19 30.5-27.7z", WHITE),
        dots(NIGHT, 1, (34.3, -17), (34.7, -13), (34.5, -9)),
        line("M28 2h1M28 5h1", GOLD, 1.6),
        hand(28.5, 20, BLUE, RED),
    )
