"""The kings: a tsar, a boyar, the lord of the forest and a warrior prince."""

from build.art.figure import brocade, fur, hand, jewel, man, robe, whiskers
from build.art.ornament import berries, leaf, petals
from build.art.svg import (
    BLUE,
    BRASS,
    GOLD,
    GREEN,
    IVORY,
    LIME,
    NIGHT,
    RED,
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

_SABLE, _SABLE_LIGHT = "#5d3a26", "#9a6a44"
_CHEEKS = "M-10 0Q-9 7-3.5 6.5H3.5Q9 7 10 0"  # where every beard begins


def hearts() -> tuple[str, ...]:
    """The tsar, in a jewelled cap and collar, with a sceptre."""
    hair, strand = "#f7f3ea", "#b5aca0"
    return (
        robe(RED),
        brocade(GOLD),
        shape("M-10 14-23 18C-22 38 22 38 23 18L10 14z", GOLD),
        beads("M-21 19.5C-18 35 18 35 21 19.5", WINE, 1.1, 2.2),
        mirrored(jewel(15.5, 21.5, GREEN, 2.3)),
        mirrored(shape("M9-8C15-6 13 1 15 5 17 11 12 14 7 13z", hair)),
        man("#4f86b8", "#a79d92", 0.6, 1.5),
        shape(_CHEEKS + "C14 8 13 15 9 20Q7 26 0 30-7 26-9 20C-13 15-14 8-10 0z", hair),
        mirrored(line("M9.5 11Q10 16 6.5 19M5.5 14Q6.5 20 3 25M1.8 14Q2.5 18 1 22", strand, 0.5)),
        at(0.4, 0, whiskers(hair, "M0 5.7C3 4 5 7.5 9.5 6 8 10.5 2.5 9.5 0 7.5z")),
        shape("M-11.5-12C-11-20-5-24 0-24.5 5-24 11-20 11.5-12z", GOLD),
        mirrored(line("M1-24Q4.5-20 4.5-13", BRASS, 0.7), jewel(7.3, -16.5, GREEN, 1.5)),
        jewel(0, -18, RED, 2.3),
        shape("M0-30.2l2.2 3-2.2 3-2.2-3z", RED),
        shape(oval(0, -24.4, 2.4, 1), GOLD),
        fur(
            "M-12-13Q0-16 12-13C16-12 15.5-5.5 12-5.5Q0-9-12-5.5C-15.5-5.5-16-12-12-13z",
            _SABLE,
            _SABLE_LIGHT,
            "M-12.5-9.2Q0-12.5 13-9.2",
        ),
        cord("M31 30V-10", GOLD, 1.8),
        at(
            31,
            -15,
            mirrored(shape("M0 6C7 4 8-3 4.5-4 2.5-4 2.5-1 0 1z", GOLD)),
            shape("M0-11C5-6 3 0 0 6-3 0-5-6 0-11z", GOLD),
            jewel(0, -3.5, RED, 1.9),
        ),
        jewel(31, -7.5, RED),
        jewel(31, 6, GREEN),
        hand(31, 20, RED),
    )


def diamonds() -> tuple[str, ...]:
    """A boyar in a tall fur hat, raising a goblet."""
    hair, strand = "#cf6f2c", "#8f4318"
    return (
        robe(TEAL),
        brocade(GOLD),
        shape("M-9 15H9V34H-9z", GOLD),
        line("M-6 28H6M-6 31H6", RED, 1),
        mirrored(
            fur("M6 11Q15 5 20 12 25 18 19 24L13 34H6Q11 22 6 11z", _SABLE, _SABLE_LIGHT, "M15 11Q21 17 15 23L10 33")
        ),
        mirrored(shape("M9-8Q15-4 13 6L8 8z", hair)),
        man("#4c8a55", strand, -0.8, 1.3),
        shape(
            _CHEEKS
            + "C13 5 15 13 12 18Q12 22 8 22.5 6 26 2.5 25 0 27-2.5 25-6 26-8 22.5-12 22-12 18C-15 13-13 5-10 0z",
            hair,
        ),
        mirrored(line("M10 11q1.5 5-2 7.5M5.5 14q2 5-1.5 8M1.5 14.5q1 3 0 5.5", strand, 0.5)),
        at(-0.5, 0, whiskers("#e08a3c", "M0 5.7C4 4 6 8.5 9.5 4 11 10 3 10.5 0 7.5z")),
        shape("M-10-26Q0-34 10-26z", RED),
        fur(
            "M-11-6-14.5-26Q0-29.5 14.5-26L11-6Q0-9-11-6z",
            _SABLE,
            _SABLE_LIGHT,
            "M-12.5-23.5Q0-26.5 13-23.5M-11-19Q0-22 12-19M-11-14.5Q0-17.5 11-14.5",
        ),
        shape("M-11.6-9.5Q0-12.5 11.6-9.5L11-6Q0-9-11-6z", GOLD),
        beads("M-9.6-8Q0-10.5 10-8", RED, 1.3, 2.75),
        at(0, -16, shape(petals(3.4, 8), GOLD), jewel(0, 0, TEAL, 2.1)),
        cord("M31.5 8V24", GOLD, 1.8),
        shape("M23.5-6H39.5C39.5 3 37 8 31.5 9.5 26 8 23.5 3 23.5-6z", GOLD),
        flat("M36-5H39.2C39 3 37 7.5 32 9Q36.5 4 36-5z", BRASS),
        shape(oval(31.5, -6, 8, 1.8), WINE),
        beads("M25.3-2.8Q31.5-.8 38.5-3", WHITE, 1, 2.1),
        jewel(31.5, 3, RED, 2.2),
        shape(oval(31.5, 11, 2.8, 1.5), GOLD),
        hand(31.5, 19, TEAL),
    )


def clubs() -> tuple[str, ...]:
    """The lord of the forest, with a living staff."""
    hair, strand = "#7b4d2b", "#bb8b58"
    return (
        robe(GREEN),
        brocade(LIME),
        shape("M-8 15H8V34H-8z", RED),
        mirrored(
            shape("M7 13 21 17.5Q23 26 13 34H6z", IVORY), flat("M17 19l1.2 3.5h-2.4zM13 26l1.2 3.5h-2.4z", _SABLE)
        ),
        mirrored(shape("M8-10C16-8 13 0 16 6 19 13 14 17 7 15z", hair), line("M12-3Q12 4 14 9", strand, 0.5)),
        man("#7a5426", "#5a361d", 0.9, 1.3),
        shape(
            _CHEEKS + "C13 9 11 15 9.5 19Q8.5 25 5.5 30 1.5 27 0 22-1.5 27-5.5 30-8.5 25-9.5 19C-11 15-13 9-10 0z", hair
        ),
        mirrored(line("M8.5 13Q8 19 5.8 25M4 14Q5 19 3.5 22", strand, 0.5)),
        at(0.5, 0, whiskers("#96633a", "M0 5.7C4 4 8 7 8 14 5.5 9.5 2 9 0 7.5z")),
        shape("M-11-12C-13-28 13-28 11-12z", GREEN),
        shape(
            "M-11-7-16-21Q-11-19-9-15-9.5-21-7.5-24-4-20-4-15.5-3.5-22 0-26.5"
            " 3.5-22 4-15.5 4-20 7.5-24 9.5-21 9-15 11-19 16-21L11-7z",
            GOLD,
        ),
        mirrored(jewel(16, -22, RED, 1.6), jewel(7.5, -25, RED, 1.6)),
        jewel(0, -27.5, RED, 1.8),
        shape("M-12.2-11Q0-14.5 12.2-11L11-6Q0-9-11-6z", RED),
        beads("M-9.5-9Q0-11.8 10-9", WHITE, 1.6, 2.75),
        dots(GREEN, 1.9, (0, -18), (-6.7, -17.5), (6.7, -17.5)),
        cord("M31 31Q30 10 31.5-2T31-14", "#96633a", 2),
        at(
            31,
            -12,
            mirrored(at(0, 1, leaf(GREEN, LIME), turn=58)),
            at(0, -3, leaf(GREEN, LIME), scale=1.25),
            at(0, 0, berries(), scale=1.3),
        ),
        at(31.5, 6, leaf(LIME, GREEN), turn=52, scale=0.85),
        hand(31, 20, GREEN),
    )


def spades() -> tuple[str, ...]:
    """A prince in helm and mail, with sword and shield."""
    hair, steel, dull = "#41404d", "#d5dfe8", "#8496ab"
    return (
        robe(NIGHT),
        shape("M-15 16H15L17 34H-17z", dull),
        line("M-15 27" + "q1.9 3 3.8 0" * 8 + "M-13 30" + "q1.9 3 3.8 0" * 7, steel, 0.7),
        mirrored(shape("M7 13 24 18.5Q25 28 19 34H15Q15 22 7 13z", BLUE), line("M9 15Q16 23 16.5 33", GOLD, 1.2)),
        shape("M-11-9C-16 0-17 10-15 16Q0 22 15 16C17 10 16 0 11-9z", dull),
        mirrored(beads("M12-3Q15.5 7 14 15M11.8 5Q13 11 11.5 16", steel, 1.1, 1.9)),
        man("#4f86b8", hair, -0.7, 1.4),
        shape(_CHEEKS + "C12.5 10 9 20 0 25-9 20-12.5 10-10 0z", hair),
        mirrored(line("M7.5 12.5Q6.5 17 4 19.5M2.5 14Q2.5 18 1 21", "#9b9cab", 0.5)),
        at(-0.4, 0, whiskers("#6b6b7b", "M0 5.7C4 4 6 8 11.5 8.5 7 11.5 2.5 9.5 0 7.5z")),
        shape("M-11.5-9C-12-20-2-20 0-30 2-20 12-20 11.5-9z", steel),
        flat("M.3-27C3-20 11.5-19.5 11.2-10H5Q6-18 .3-27z", dull, 0.6),
        shape("M.5-29.5Q5-31 9-28L5.5-27 7-24.5Q4-27 1-26.5z", RED),
        shape(
            "M-11.5-6-13.5-16-8.5-12.5-6.5-18-3.5-13.5 0-20 3.5-13.5 6.5-18 8.5-12.5 13.5-16 11.5-6Q0-9-11.5-6z", GOLD
        ),
        jewel(0, -11.5, RED, 2.1),
        mirrored(jewel(7, -10, BLUE, 1.4)),
        at(
            -29,
            32,
            shape("M-12.5 1A12.5 12.5 0 1 1 12.5 1z", GOLD),
            shape("M-10 1A10 10 0 1 1 10 1z", RED),
            beads("M-7.5 0A7.5 7.5 0 0 1 7.5 0", GOLD, 1.3, 2.9),
            shape("M-5 1-6-2.5-3-2.5-3-5.5-.8-3.8 0-6 .8-3.8 3-5.5 3-2.5 6-2.5 5 1z", GOLD),
        ),
        shape("M28.3 13V-21L31-28l2.7 7V13z", steel),
        flat("M31-27l2.4 6V13H31z", dull, 0.7),
        cord("M31 14V26", WINE, 2),
        cord("M24.5 12Q31 16 37.5 12", GOLD, 2),
        jewel(31, 13.8, RED, 1.8),
        hand(31, 21, BLUE),
    )
