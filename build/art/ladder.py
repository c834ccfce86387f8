"""The Ladder's ornaments: a vine for each animal's stretch of its rails, the grass at its foot, the Firebird on top."""

from build.art.ornament import berries, flower, grass, leaf, petals, rose
from build.art.svg import (
    AMBER,
    BLUE,
    GOLD,
    GREEN,
    INK,
    IVORY,
    LACQUER,
    LIME,
    RED,
    SKY,
    TEAL,
    WINE,
    at,
    beads,
    document,
    dots,
    flat,
    line,
    mirrored,
    oval,
)

_SPARK = "M0-5Q1-1 5 0 1 1 0 5-1 1-5 0-1-1 0-5z"
_MOON = "M2-6A6.3 6.3 0 1 0 6 2.5 5.2 5.2 0 0 1 2-6z"


def _rail(top: float, bottom: float) -> str:
    return flat(f"M-11 {top}H11V{bottom}H-11z", LACQUER) + mirrored(line(f"M11 {top}V{bottom}", GOLD, 1.8))


def _vine(on_rail: str, fruit: str, small: str, green: str) -> str:
    """From one rung to the next. The rail is 22 wide, and a rung hides the lowest 40 of the square."""
    sprig = (
        at(10, 4, grass(GOLD), turn=24, scale=2.5),
        at(11, 8, leaf(green, WINE if green == AMBER else GREEN), turn=82, scale=1.9),
        at(11, -34, leaf(green, WINE if green == AMBER else GREEN), turn=40, scale=1.6),
        at(36, -36, fruit),
        at(37, -3, small),
    )
    painted = (
        at(0, -24, on_rail),
        at(0, -35, leaf(GOLD, WINE), scale=1.2),
        at(0, -13, leaf(GOLD, WINE), turn=180, scale=1.2),
        dots(IVORY, 3, (0, -54), (0, 6)),
    )
    return document(120, 120, at(60, 60, at(0, 4, mirrored(*sprig)), _rail(-60, 60), *painted))


def _foot() -> str:
    tuft = (
        at(8, 0, grass(GOLD), turn=16, scale=3.6),
        at(14, 0, leaf(LIME, GREEN), turn=62, scale=3),
        at(5, 2, leaf(GREEN, LIME), turn=24, scale=2.6),
        at(46, -30, flower(IVORY, GOLD), scale=2.2),
    )
    return document(120, 120, at(60, 104, mirrored(*tuft), _rail(-70, 0), at(0, -6, rose(RED, GOLD), scale=2.5)))


def _feather(length: float, colour: str, eye: str) -> str:
    """It grows up from the origin, and ends in a flame with an eye."""
    flame = "M0 18C-15 6-12-6 0-18 12-6 15 6 0 18z"
    tip = flat(flame, GOLD), at(0, 0, flat(flame, colour), scale=0.78), dots(GOLD, 10, (0, 1)), dots(eye, 6.5, (0, 1))
    return line(f"M0 0V{-length}", GOLD, 1.6) + at(0, -length, *tip)


def firebird() -> str:
    """About 190 across and 160 high. It stands on the origin."""
    long = [at(0, 0, _feather(80, RED, TEAL), turn=turn) for turn in (11, 33, 55, 77)]
    short = [at(0, 0, _feather(62, AMBER, WINE), turn=turn, scale=0.86) for turn in (22, 44, 66)]
    quills = [at(0, 0, leaf(GOLD if turn % 40 else RED, WINE), turn=turn, scale=4.2) for turn in (100, 80, 60, 40)]
    body = "M0 24C-16 14-17-4-8-16Q0-26-5-40C-9-55 10-57 10-45Q10-41 6-38C3-32 6-24 10-16 17-4 15 14 0 24z"
    bird = (
        mirrored(*long, *short),
        at(0, 0, _feather(62, AMBER, WINE), scale=0.86),
        at(0, -14, flat(petals(36, 16), WINE), beads(oval(0, 0, 33), GOLD, 2.4, 6.28)),
        mirrored(at(6, 10, *quills), line("M5 24v20l-5 4m5-4 5 4", GOLD, 2.4)),
        at(
            0,
            10,
            line("M2-51l-7-9M2-51V-63M2-51l7-9", IVORY, 1.4) + dots(IVORY, 4.4, (-5, -60), (2, -63), (9, -60)),
            flat("M9-48l9 4-9 2z", IVORY) + flat(body, GOLD) + line(body, WINE, 1.2),
            dots(INK, 3.2, (4, -46)) + beads("M-5-20Q1-16 8-19", RED, 3, 3.7),
            at(0, 2, rose(RED, GOLD), scale=1.7),
        ),
    )
    return at(0, -48, *bird)


def drawings() -> dict[str, str]:
    daisy, rowan = at(0, 0, flower(IVORY, GOLD), scale=2.6), at(0, 0, berries(RED), scale=2.6)
    bloom, spark = at(0, 0, rose(RED, GOLD), scale=1.35), flat(_SPARK, IVORY)
    vines = {
        "beginner": _vine(daisy, daisy, at(0, 0, flower(SKY, IVORY), scale=1.5), LIME),
        "amateur": _vine(bloom, rowan, at(0, 0, berries(RED), scale=1.6), LIME),
        "expert": _vine(at(0, 0, rose(AMBER, WINE), scale=1.35), bloom, at(0, 0, berries(GOLD), scale=1.6), AMBER),
        "master": _vine(at(0, 0, rose(SKY, BLUE), scale=1.35), at(0, 0, flat(_MOON, GOLD), scale=1.5), spark, SKY),
    }
    return {
        **{f"cards/ladder-{level}": svg for level, svg in vines.items()},
        "cards/ladder-foot": _foot(),
        "cards/firebird": document(200, 200, at(100, 198, firebird())),
    }
