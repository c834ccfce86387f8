"""The backs, each in a folk craft and with the ladder. Each has a small variant, for where ornament would be noise."""

from build.art.ladder import firebird
from build.art.ornament import berries, flower, grass, ladder, leaf, petals, rose
from build.art.svg import (
    AMBER,
    GOLD,
    GREEN,
    IVORY,
    LACQUER,
    LIME,
    RED,
    SKY,
    WHITE,
    WINE,
    around,
    at,
    beads,
    both_ways,
    box,
    document,
    dots,
    flat,
    line,
    mirrored,
    oval,
)

_COBALT, _DEEP = "#2450b0", "#16307a"
_SEA, _PINE, _BLUSH = "#0f6470", "#0a3940", "#f6aeb4"
_VIOLET, _PLUM, _MIST = "#5b3591", "#36205e", "#cdb8ec"


def _khokhloma() -> str:
    quarter = (
        at(11, -2, grass(GOLD), turn=42, scale=1.3),
        at(12, -27, grass(GOLD), turn=32, scale=1.2),
        at(34, -25, leaf(LIME, WINE), turn=-12, scale=0.95),
        at(21, -49, leaf(GOLD, WINE), turn=-25, scale=0.9),
        at(31, -52, rose(RED, GOLD), scale=1.05),
        at(20, -27, berries(RED)),
        at(34, -40, berries(RED), scale=0.85),
    )
    field = (
        flat(box(-45, -66, 90, 132, 4.5), WINE),
        flat(box(-40, -61, 80, 122, 2), LACQUER),
        line(box(-40, -61, 80, 122, 2), GOLD, 0.7),
        beads(box(-42.5, -63.5, 85, 127, 3), GOLD, 1.4, 3.49),
        both_ways(mirrored(*quarter), at(32, 0, rose(RED, GOLD), scale=0.95)),
        flat("M-9-46H9V46H-9z", RED),
        ladder(9, 55, 8, 2.6),
        dots(IVORY, 2.6, *[(0, round(n * 13.1, 1)) for n in range(-3, 4)]),
    )
    return document(100, 142, at(50, 71, *field))


def _small_khokhloma() -> str:
    studs = mirrored(dots(GOLD, 6, (28, -38), (28, 0), (28, 38)), dots(RED, 8, (28, -19), (28, 19)))
    field = flat(box(-44, -65, 88, 130, 5), WINE) + flat(box(-38, -59, 76, 118, 2), LACQUER)
    return document(100, 142, at(50, 71, field, flat("M-14-37H14V37H-14z", RED), ladder(14, 50, 5, 5), studs))


def _gzhel() -> str:
    """White on cobalt, the reverse of the pottery, so that a back is never taken for a face."""
    bloom = (
        flat(petals(9, 9), WHITE) + flat(petals(6, 7), SKY) + flat(petals(3.4, 5), _COBALT) + dots(WHITE, 2.6, (0, 0))
    )
    quarter = (
        at(4, -29, grass(WHITE), turn=68, scale=1.5),
        at(8, -45, leaf(SKY, _DEEP), turn=62, scale=1.35),
        at(27, -5, grass(SKY), turn=8, scale=1.25),
        at(30, -51, flower(WHITE, _COBALT), scale=1.6),
        at(33, -38, berries(WHITE, SKY)),
        at(17, -56, berries(SKY, WHITE), scale=0.8),
    )
    field = (
        flat(box(-45, -66, 90, 132, 4.5), _DEEP),
        beads(box(-40, -61, 80, 122, 2), WHITE, 4.6, 5.01),
        flat(box(-40, -61, 80, 122, 2), _COBALT),
        both_ways(mirrored(*quarter), at(0, -45, bloom, scale=1.1), at(31, 0, flower(WHITE, _COBALT), scale=1.5)),
        flat(petals(21.5, 18), WHITE),
        line(oval(0, 0, 19.5), SKY, 1.4),
        ladder(6.5, 14, 4, 2.6, _COBALT, WHITE),
    )
    return document(100, 142, at(50, 71, *field))


def _small_gzhel() -> str:
    field = flat(box(-44, -65, 88, 130, 5), _DEEP) + flat(box(-38, -59, 76, 118, 2), _COBALT)
    sprigs = both_ways(at(0, -44, flower(WHITE, _COBALT), scale=3.4), mirrored(dots(SKY, 9, (26, -46), (28, -29))))
    medallion = flat(petals(25, 10), WHITE) + ladder(9, 16, 3, 4.5, _COBALT, WHITE)
    return document(100, 142, at(50, 71, field, sprigs, medallion))


def _rhomb(x: float, y: float, radius: float) -> str:
    return f"M{x:g} {y - radius:g}l{radius:g} {radius:g}-{radius:g} {radius:g}-{radius:g}-{radius:g}z"


def _star(colour: str) -> str:
    """The eight-pointed star of an embroidered towel, 20 across."""
    pair = "M.6-1.4V-6L4.6-10v4.6zM1.4-.6H6L10-4.6H5.4z"
    return flat(pair, colour) + "".join(at(0, 0, flat(pair, colour), turn=turn) for turn in (90, 180, 270))


def _embroidery() -> str:
    def stitches(d: str, colour: str) -> str:
        return line(d, colour, 1.8).replace("/>", ' stroke-linecap="butt" stroke-dasharray="1.8 .9"/>')

    quarter = (
        stitches("M0-31 31 0M0-31 19-50 9-60M19-50 38-31 19-12", IVORY),
        flat(_rhomb(19, -31, 9), WINE),
        flat(_rhomb(19, -31, 5.5) + _rhomb(32, -53, 4), IVORY),
        flat(_rhomb(19, -31, 2.4), RED),
        flat(_rhomb(33, -14, 3), GOLD),
    )
    field = (
        flat(box(-45, -66, 90, 132, 4.5), WINE),
        flat(box(-40, -61, 80, 122, 0), RED),
        stitches("M-42.5-63.5h85v127h-85z", IVORY),
        flat(_rhomb(0, 0, 27), WINE),
        both_ways(mirrored(*quarter), at(0, -49.5, _star(IVORY), scale=0.95)),
        ladder(6, 14, 4, 2.6, GOLD, WINE),
        mirrored(flat(_rhomb(16, 0, 3.5), IVORY)),
    )
    return document(100, 142, at(50, 71, *field))


def _small_embroidery() -> str:
    field = flat(box(-44, -65, 88, 130, 5), WINE) + flat(box(-38, -59, 76, 118, 2), RED)
    corners = both_ways(flat(_rhomb(0, -48, 8), GOLD), mirrored(flat(_rhomb(24, -40, 9), IVORY)))
    middle = flat(_rhomb(0, 0, 35), WINE) + line(_rhomb(0, 0, 35), IVORY, 3) + ladder(8, 16, 3, 4.5, GOLD, WINE)
    return document(100, 142, at(50, 71, field, corners, middle))


def _bloom(colour: str, light: str) -> str:
    """A rose of a painted tray, 24 across."""
    rings = flat(petals(10, 7), colour), flat(petals(7, 6), light), flat(petals(5.2, 5), colour)
    return "".join(rings) + dots(GOLD, 1.6, (0, 0), *around(1.8, 5))


def _zhostovo() -> str:
    red, cream = _bloom(RED, _BLUSH), _bloom(AMBER, IVORY)
    quarter = (
        at(7, -44, leaf(LIME, GREEN), turn=55, scale=1.7),
        at(22, -26, leaf(LIME, GREEN), turn=20, scale=1.6),
        at(27, -20, leaf(GREEN, LIME), turn=160, scale=1.4),
        at(24, -44, grass(GOLD), turn=5, scale=1.05),
        at(21, -24, cream, scale=0.85),
        at(12, -55, flower(SKY, IVORY), scale=1.1),
        at(34, -38, berries(IVORY, RED), scale=0.9),
    )
    field = (
        flat(box(-45, -66, 90, 132, 4.5), _PINE),
        beads(box(-42.5, -63.5, 85, 127, 3), GOLD, 1.6, 3.49),
        flat(box(-40, -61, 80, 122, 8), _SEA) + line(box(-40, -61, 80, 122, 8), GOLD, 0.9),
        both_ways(mirrored(*quarter), at(0, -39, red, scale=1.25), at(29, 0, red, scale=0.7)),
        flat(oval(0, 0, 15, 20), _PINE) + beads(oval(0, 0, 15, 20), GOLD, 1.8, 3.07),
        ladder(6, 13, 4, 2.4, GOLD, _PINE),
    )
    return document(100, 142, at(50, 71, *field))


def _small_zhostovo() -> str:
    field = flat(box(-44, -65, 88, 130, 5), _PINE) + flat(box(-38, -59, 76, 118, 8), _SEA)
    leaves = mirrored(at(10, -38, leaf(LIME, LIME), turn=105, scale=2.4))
    roses = both_ways(leaves, at(0, -40, _bloom(RED, _BLUSH), scale=1.4))
    return document(100, 142, at(50, 71, field, roses, ladder(9, 16, 3, 4.5, GOLD, _PINE)))


def _snowflake(weight: float) -> str:
    """Six loops of bobbin lace, 60 across."""
    loop = line("M0-9C-14-18-7-26 0-30 7-26 14-18 0-9", WHITE, weight) + dots(WHITE, weight * 1.8, (0, -20))
    return "".join(at(0, 0, loop, turn=turn) for turn in range(0, 360, 60))


def _lace() -> str:
    flake = _snowflake(2.6) + line(oval(0, 0, 5), WHITE, 2.6)
    corner = at(27, -48, line(petals(6, 6), WHITE, 1), dots(WHITE, 3, (0, 0)))
    quarter = corner, at(17, -28, grass(_MIST), turn=50, scale=1.25), dots(WHITE, 1.8, (17, -55), (34, -20))
    field = (
        flat(box(-45, -66, 90, 132, 4.5), _PLUM),
        beads(box(-40, -61, 80, 122, 2), WHITE, 6, 6.46) + beads(box(-40, -61, 80, 122, 2), _PLUM, 4, 6.46),
        flat(box(-40, -61, 80, 122, 2), _VIOLET) + line(box(-40, -61, 80, 122, 2), WHITE, 1),
        both_ways(mirrored(*quarter), at(0, -45, flake, scale=0.45)),
        line(petals(27, 14), WHITE, 1.6) + beads(oval(0, 0, 24), _MIST, 2.4, 5.38),
        flat(oval(0, 0, 20), _PLUM) + line(oval(0, 0, 20), WHITE, 1.2),
        ladder(6.5, 14, 4, 2.4, WHITE, _PLUM),
    )
    return document(100, 142, at(50, 71, *field))


def _small_lace() -> str:
    field = flat(box(-44, -65, 88, 130, 5), _PLUM) + flat(box(-38, -59, 76, 118, 2), _VIOLET)
    knots = both_ways(at(0, -44, line(petals(7, 6), WHITE, 3.5)), mirrored(dots(_MIST, 8, (25, -44))))
    return document(
        100, 142, at(50, 71, field, knots, line(petals(26, 10), WHITE, 4), ladder(8, 15, 3, 4, WHITE, _PLUM))
    )


def _firebird() -> str:
    """As on a lacquer box from Palekh."""
    curls = mirrored(at(9, -1, grass(GOLD), turn=58, scale=1.35), at(32, 0, berries(RED), scale=0.9))
    field = (
        flat(box(-45, -66, 90, 132, 4.5), LACQUER),
        line(box(-43, -64, 86, 128, 3), GOLD, 1.2) + beads(box(-40.5, -61.5, 81, 123, 2), AMBER, 1.2, 3.01),
        both_ways(at(0, -6, firebird(), scale=0.36), curls),
        flat(oval(0, 0, 8), RED) + line(oval(0, 0, 8), GOLD, 1),
        ladder(2.6, 5, 3, 1.2, GOLD, RED),
    )
    return document(100, 142, at(50, 71, *field))


def _small_firebird() -> str:
    flame = "M0-16C-15-28-12-42 0-55 12-42 15-28 0-16z"
    feather = flat(flame, AMBER) + dots(GOLD, 12, (0, -35)) + dots(RED, 6, (0, -35))
    tail = feather + mirrored(at(0, 0, feather, turn=42, scale=0.85))
    field = flat(box(-44, -65, 88, 130, 5), LACQUER) + line(box(-40, -61, 80, 122, 3), GOLD, 3)
    return document(100, 142, at(50, 71, field, both_ways(tail), ladder(7, 12, 3, 3.6)))


def drawings() -> dict[str, str]:
    return {
        "cards/back": _khokhloma(),
        "cards/back-small": _small_khokhloma(),
        "cards/back-gzhel": _gzhel(),
        "cards/back-gzhel-small": _small_gzhel(),
        "cards/back-embroidery": _embroidery(),
        "cards/back-embroidery-small": _small_embroidery(),
        "cards/back-zhostovo": _zhostovo(),
        "cards/back-zhostovo-small": _small_zhostovo(),
        "cards/back-lace": _lace(),
        "cards/back-lace-small": _small_lace(),
        "cards/back-firebird": _firebird(),
        "cards/back-firebird-small": _small_firebird(),
    }
