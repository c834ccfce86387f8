"""What the court figures share: the frame, faces, robes and hands.

A figure is drawn about the middle of its face. It has 31 above that, 33 below to the belt,
25 to the left before the index begins, and 42 to the right, where it holds something.
"""

from build.art.ornament import grass
from build.art.svg import (
    BRASS,
    GOLD,
    HALF,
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

SKIN = "#fad9bb"
_SHADE = "#e0a583"
_BLUSH = "#ee8277"

# The upper half of the frame, with a notch for the index. It runs past the middle, to leave no seam.
_FRAME = "M5 72V57q0-3 3-3H20q7.5 0 7.5-7.5V8q0-3 3-3H92q3 0 3 3V72"


def frame(ground: str) -> str:
    return flat(_FRAME + "H5z", ground) + line(_FRAME, BRASS, 0.6)


def court(ground: str, pattern: str, belt: str, *figure: str) -> str:
    """The upper half of a card. The game draws it a second time, upside down."""
    sash = shape("M5 68H95v6H5z", belt) + line("M5.5 69H94.5M5.5 73H94.5", GOLD, 0.6)
    studs = beads("M8 71H93", IVORY, 1.5, 6) + beads("M11 71H90", GOLD, 1, 6)
    wallpaper = beads("".join(f"M{31.5 + row % 2 * 5} {9 + row * 6}H93" for row in range(9)), pattern, 1.5, 10)
    return document(100, HALF, frame(ground), wallpaper, inked(0.5, at(53, 36, *figure), sash), studs)


def _eyes(iris: str, glance: float, lashes: str) -> str:
    left, right = (glance - 4.4, -0.3), (glance + 4.4, -0.3)
    return (
        mirrored(flat("M2 .4Q4.2-3.6 7-.1 4.6 2.2 2 .4z", WHITE))
        + dots(iris, 2.9, left, right)
        + dots(INK, 1.5, left, right)
        + dots(WHITE, 0.8, (glance - 4.9, -0.8), (glance + 3.9, -0.8))
        + mirrored(flat(f"M1.7 .6Q4-4.6 {lashes} 4.2-3.1 1.7 .6z", INK))
    )


def _shading(look: float) -> str:
    """The cheek that is turned from the light."""
    return at(0, 0, flat("M-9.5-6V-1C-9.5 6-6 11.5-1.5 12.5-8 8-8.5 0-7-8z", _SHADE, 0.5), flip=look < 0)


def woman(iris: str, brows: str, look: float) -> str:
    """`look` turns the face: 1 is a little to the right."""
    features = (
        mirrored(flat(oval(5.6, 4.6, 2.5, 2.1), _BLUSH, 0.55), flat("M2-3.6Q5-6.4 8-3.3 5-5.1 2-3.6z", brows)),
        _eyes(iris, look * 0.4, "7.2-.9L8.4-1.4Q7.8 0 7-.1"),
        line("M-1.1 4.4q1.1 1 2.2 0", "#c9825f", 0.55),
        flat("M-3.1 7.1Q-1 6.4 0 7 1 6.4 3.1 7.1 0 11.8-3.1 7.1z", RED),
        line("M-3.3 7Q0 8.8 3.3 7", "#7d1620", 0.4),
    )
    return (
        shape("M-9.7-4C-9.7-15 9.7-15 9.7-4 10.4 6 5.5 12.6 0 12.8-5.5 12.6-10.4 6-9.7-4z", SKIN)
        + _shading(look)
        + at(look * 0.6, 0, *features)
    )


def man(iris: str, brows: str, look: float, weight: float = 0.9) -> str:
    """A face with no mouth yet: add a `smile` or a beard. `weight` is the thickness of the brows."""
    nose = "M.9-.5Q1.2 2.5 2.1 4.1 1.6 5.7-.9 5.1"
    features = (
        mirrored(flat(oval(6, 4.2, 2.4, 1.9), _BLUSH, 0.45), line("M2.4-4Q5-5.5 7.4-3.8", brows, weight)),
        _eyes(iris, look * 0.4, "7.3-.1L7 .1Q7 0 6.8-.2"),
        at(0, 0, line(nose, "#b9714f", 0.6), flip=look < 0),
    )
    ears = mirrored(shape("M9-1C13-3 12.5 4 9 4.5z", SKIN))
    return (
        ears
        + shape("M-9.8-5C-9.8-15 9.8-15 9.8-5V3C9.5 9 5 13.2 0 13.2S-9.5 9-9.8 3z", SKIN)
        + _shading(look)
        + at(look * 0.6, 0, *features)
    )


def smile(look: float, wide: bool = False) -> str:
    grin = flat("M-3.8 7.2Q0 8.2 3.8 7.2C2.5 11.5-2.5 11.5-3.8 7.2z", "#9c2b2b") + flat(
        "M-3.2 7.5Q0 8.3 3.2 7.5L2.5 8.7Q0 9.4-2.5 8.7z", WHITE
    )
    closed = line("M-3.3 7.6Q0 9.8 3.4 7.4", "#9c3b32", 0.7) + line("M-1.1 10.1q1.1.5 2.2 0", _SHADE, 0.6)
    return at(look * 0.6, 0, grin if wide else closed)


def whiskers(colour: str, moustache: str) -> str:
    """A smiling mouth under a moustache, of which `moustache` is the right half."""
    return (
        shape("M-3.2 7.4H3.2C2.8 11.6-2.8 11.6-3.2 7.4z", "#d9605a")
        + flat("M-2.4 7.5H2.4V9Q0 9.7-2.4 9z", WHITE)
        + mirrored(shape(moustache, colour))
    )


def neck() -> str:
    """With the skin of a low neckline, for the clothes to cover as they will."""
    throat = shape("M-4 9V13.5Q-5 15.5-9 16L-7 25H7L9 16Q5 15.5 4 13.5V9z", SKIN)
    return throat + flat("M-3.8 10H3.8V13Q0 15.5-3.8 13z", _SHADE)


def robe(colour: str) -> str:
    cloth = shape("M-40 34C-39 23-30 19.5-19 17.5L-6 14H6L19 17.5C27 19 33 22 34 34z", colour)
    return cloth + flat(
        "M-40 34Q-39.3 26-33 22-36 28-33 34zM-25 23Q-28 29-27 34h3Q-25.5 29-25 23zM22 22Q20 28 17 34H33V24z", INK, 0.2
    )


def brocade(colour: str) -> str:
    """Curls on both shoulders."""
    return mirrored(at(20, 32, grass(colour), turn=22, scale=0.72))


def fist(skin: str = SKIN) -> str:
    """Closed round something upright at the origin."""
    outline = "M-3.6-1.5Q-3-3.6 0-3.4H2.4Q4.4-3 3.7-1.5 4.6 0 3.7.6 4.2 2 3 2.7L2.5 4.5H-2.5Q-4.6 2-3.6-1.5z"
    return shape(outline, skin) + line("M.4-1.5H3.5M.4.6H3.5M.6 2.6H2.8M-3-1.2Q-1-.8-.4-2.6", "#b9714f", 0.4)


def hand(x: float, y: float, sleeve: str, cuff: str = GOLD, skin: str = SKIN) -> str:
    """A forearm that rises from the belt to a fist at (x, y)."""
    arm = shape(f"M-5 4Q-8 8-9 {34 - y:g}H7Q7 8 4 4z", sleeve) + flat(f"M4 6Q7 9 7 {34 - y:g}H3z", INK, 0.2)
    return at(x, y, arm, fist(skin), shape("M-5.4 3.4Q0 4.4 4.4 4l.4 3Q0 7.6-6.4 6.2z", cuff))


def braid(x: float, y: float, colour: str, links: int, turn: float = 0) -> str:
    link = "M-2.6 {0:g}q-.8 3.4 3 5 2.8-2.2 2.2-5zM2.6 {0:g}q-.6 2.4-3.4 3.4"
    return at(x, y, *[shape(link.format(3.2 * n), colour) for n in reversed(range(links))], turn=turn)


def fur(d: str, colour: str, tufts: str, along: str) -> str:
    """A piece of fur, with tufts along a path."""
    return (
        shape(d, colour)
        + f'<path d="{along}" stroke="{tufts}" stroke-width="2.4" stroke-linecap="butt" stroke-dasharray=".45 1.7"/>'
    )


def jewel(x: float, y: float, colour: str, size: float = 2) -> str:
    return shape(oval(x, y, size * 0.85, size), colour) + dots(WHITE, size * 0.45, (x - size * 0.3, y - size * 0.35))
