"""What every portrait shares: shoulders, and the eyes, mouth and corner sign of each mood.

A portrait is drawn about the middle of a disc of radius 48. At 40 pixels a line under 2 wide is lost.
"""

from build.art.svg import INK, WHITE, WINE, at, dots, flat, line, mirrored, number, oval, shape

PINK = "#f09a94"
_TEAR = "#58b7f0"
_DROP = "M0-6Q5 1 4.5 3.5C3.5 9-3.5 9-4.5 3.5Q-5 1 0-6z"

Parts = tuple[str, ...]


def shoulders(colour: str) -> str:
    """The lower edge follows the rim, since nothing can be clipped."""
    return shape("M-33 33.5Q-26 22 0 22T33 33.5A47 47 0 0 1-33 33.5z", colour)


def tears(x: float, y: float) -> str:
    return mirrored(at(x, y, shape(_DROP, _TEAR), turn=-14, scale=0.9))


def eyes(mood: str, x: float, y: float, size: float = 4.2, *, lashes: bool = False, brows: str = INK) -> str:
    """A pair at `x` to each side, with their brows. They are drawn at a radius of 4 and scaled to `size`."""
    apart = round(x * 4 / size, 1)

    def both(*parts: str) -> str:
        return mirrored(at(apart, 0, *parts))

    def glinting(down: float) -> str:
        glints = dots(WHITE, 2.9, (-apart - 1, down - 1.7), (apart - 1, down - 1.7))
        return both(flat(oval(0, down, 4, 4.7), INK), line("M2.5-2.5l3.7-2", INK, 1.7) * lashes) + glints

    if mood == "happy":
        drawn = both(line("M-5 2Q0-7 5 2" + "l2-1.5" * lashes, INK, 3))
    elif mood == "upset":
        drawn = glinting(1) + both(line("M-5-9.5Q-2-5 6-4.5", brows, 2.8)) + tears(apart + 4.5, 11)
    elif mood == "thinking":
        pupils = dots(INK, 6.2, (1.9 - apart, -2), (1.9 + apart, -2))
        raised = f"M{number(-apart - 5)}-7.5l10 1M{number(apart - 5)}-9q5-5 10.5-.5"
        drawn = both(shape(oval(0, 0, 5.4, 5.6), WHITE)) + pupils + line(raised, brows, 2.6)
    else:
        drawn = glinting(0) + both(line("M-3.5-8.3q3.5-2.2 7.5 0", brows, 1.7))
    return at(0, y, drawn, scale=size / 4)


def mouth(mood: str, y: float, scale: float = 1, calm: str = "") -> str:
    """It hangs from `y`. `calm` replaces the plain smile."""
    drawn = {
        "calm": calm or line("M-6.5 1.5Q0 7.5 6.5 1.5", INK, 2),
        "happy": shape("M-10-.5Q0 2 10-.5C9 15-9 15-10-.5z", WINE) + flat("M-5 8Q0 4 5 8 0 12.5-5 8z", PINK),
        "upset": line("M-7 7Q0-1.5 7 7", INK, 2.6),
        "thinking": line("M-2 4.5l8.5-2", INK, 2.4),
    }[mood]
    return at(0, y, drawn, scale=scale)


def paw(mood: str, colour: str, sleeve: str) -> str:
    """Under the chin of whoever is thinking."""
    if mood != "thinking":
        return ""
    fist = shape("M-8 1C-10-10 7-11 8-2 9 7-6 10-8 1z", colour) + line("M-2.5-7v4.5M2.5-6.5v4", INK, 1.1)
    return at(-13, 31, shape("M-7 2-8 9Q0 14 8 13.5L7 1z", sleeve), fist, turn=12)


def sign(mood: str) -> str:
    """Over the rim: it tells the mood even where the face is too small to."""
    if mood == "happy":
        sparkle = shape("M0-15Q3-3 14 0 3 3 0 15-3 3-14 0-3-3 0-15z", "#ffe873") + dots(WHITE, 5, (0, 0))
        return at(35, -34, sparkle) + at(-38, -37, sparkle, scale=0.72)
    if mood == "upset":
        cloud = shape("M-9 6C-18 6-17-5-9-4-9-14 5-14 6-6 16-8 18 6 9 6z", "#a9bcdc")
        return at(33, -37, line("M-6 10l-2 6M1.5 10l-2 6M9 10l-2 6", _TEAR, 3), cloud)
    if mood == "thinking":
        bubble = shape(oval(-6, 14, 3), WHITE) + shape(oval(0, 0, 16, 11), WHITE)
        return at(32.5, -37.5, bubble, dots(INK, 5, (-8, 0), (0, 0), (8, 0)))
    return ""
