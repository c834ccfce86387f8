"""The faces that climbing the Ladder earns, from the fairy tales."""

from build.art.moods import PINK, Parts, eyes, mouth, paw, shoulders
from build.art.ornament import flower
from build.art.svg import (
    BLUE,
    GOLD,
    INK,
    IVORY,
    RED,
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


def kolobok(mood: str) -> Parts:
    """The round loaf that ran away, on its towel."""
    crust = "#f6b93f"
    return (
        shoulders(IVORY) + beads("M-24 36Q0 50 24 36", RED, 3.4, 5.7),
        shape(oval(0, -1, 35, 34), crust),
        flat("M-27-20C-16-38 16-38 27-20Q0-29-27-20z", "#d9832b"),
        line("M-12-30l4 4M-2-32l4 4M8-31l4 4", "#fbe3a2", 2.2),
        mirrored(flat(oval(21, 11, 7, 6), "#ee6f55", 0.75)),
        eyes(mood, 12, -2, 4.8),
        shape(oval(0, 8, 4.2, 3.4), "#ee9346"),
        mouth(mood, 14, 1.25),
        paw(mood, crust, RED),
    )


def cat(mood: str) -> Parts:
    """The learned cat, with its golden chain."""
    fur, stripe = "#a9aebd", "#5b6076"
    return (
        mirrored(shape("M7-20Q16-34 28-35 33-20 28-5z", fur), flat("M14-19Q19-27 25-29 27-20 25-13z", PINK)),
        shoulders(BLUE) + beads("M-21 33Q0 51 21 33", GOLD, 4.6, 4.8),
        shape("M0-23C18-23 28-13 30 2l5 7-5 1 3 7-6 0Q18 31 0 31T-27 17l-6 0 3-7-5-1 5-7C-28-13-18-23 0-23z", fur),
        mirrored(line("M0-21v9M7-20l-1 6", stripe, 3)),
        flat(oval(0, 19, 14, 10.5), WHITE),
        eyes(mood, 12, 1, 4.6),
        mouth(mood, 17, 0.95, line("M0-3v4M-8 1q4 5 8 0 4 5 8 0", INK, 1.7)),
        shape("M-4 10q4-2 8 0Q2.5 15 0 15t-4-5z", "#e8737a"),
        mirrored(line("M15 15l20-2M15 19l19 4", INK, 1.1)),
        paw(mood, WHITE, BLUE),
    )


def frog(mood: str) -> Parts:
    """The frog princess."""
    skin = "#7cc152"
    head = "M-6-11C-6-27-28-27-27-8-41 6-33 30 0 30S41 6 27-8C28-27 6-27 6-11z"
    crown = shape("M-9-14-13-37-5-29 0-41 5-29 13-37 9-14z", GOLD) + dots(RED, 4.4, (0, -24))
    return (
        shoulders(WINE) + beads("M-19 33Q0 48 19 33", IVORY, 4, 5),
        crown,
        shape(head, skin),
        flat("M-24 19Q0 26 24 19 17 29 0 29T-24 19z", "#dcefa8"),
        mirrored(flat(oval(16.5, -8, 8.4), "#f3f7d8"), flat(oval(24, 10, 5, 4), "#ee6f68", 0.7)),
        eyes(mood, 16.5, -7, 4.8, lashes=True),
        dots(INK, 2, (-3, 4), (3, 4)),
        mouth(mood, 10, 1.4, line("M-11 .5Q0 10 11 .5", INK, 1.6)),
        at(-30, -14, flower(WHITE, GOLD), scale=2.2),
        paw(mood, skin, WINE),
    )
