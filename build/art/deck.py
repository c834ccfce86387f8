"""Suit signs, the aces' ornament and the emblem. A card is 100 by 142 and a sign 100 square."""

from build.art.ornament import berries, flower, grass, ladder, leaf, petals, rose
from build.art.svg import (
    AMBER,
    BLUE,
    BRASS,
    GOLD,
    GREEN,
    HALF,
    IVORY,
    LACQUER,
    LIME,
    RED,
    SKY,
    TEAL,
    WINE,
    around,
    at,
    beads,
    box,
    document,
    dots,
    flat,
    line,
    mirrored,
    oval,
)

SIGNS = {
    "clubs": "M50 2C70 2 78 23 65 39 82 30 98 41 98 58 98 82 66 88 54 66 55 82 59 91 68 98H32C41 91 45 82 46 66"
    " 34 88 2 82 2 58 2 41 18 30 35 39 22 23 30 2 50 2z",
    "diamonds": "M50 0Q67 28 91 50 67 72 50 100 33 72 9 50 33 28 50 0z",
    "hearts": "M50 97C38 76 3 57 3 30 3 1 42-4 50 25 58-4 97 1 97 30 97 57 62 76 50 97z",
    "spades": "M50 0C62 22 94 37 94 61 94 83 65 88 54 69 55 83 59 91 68 98H32C41 91 45 83 46 69"
    " 35 88 6 83 6 61 6 37 38 22 50 0z",
}
# Each ace's leaves and fruit.
_WREATHS = {"clubs": (GREEN, RED), "diamonds": (TEAL, AMBER), "hearts": (GREEN, RED), "spades": (BLUE, SKY)}


def _wreath(suit: str) -> str:
    """The upper half of an ace, drawn twice like a court."""
    leaves, fruit = _WREATHS[suit]
    crest = (
        mirrored(
            at(3, -32, grass(BRASS), turn=48, scale=1.05),
            at(1, -41, leaf(leaves, IVORY), turn=48, scale=0.95),
        )
        + at(0, -44, leaf(leaves, IVORY), scale=1.1)
        + at(0, -59, berries(fruit))
        + at(0, -40, rose(fruit, GOLD))
    )
    ring = (
        flat(petals(30, 24), GOLD)
        + flat(oval(0, 0, 28.5), "#fffdf6")
        + dots(WINE, 1.3, *around(31, 24))
        + line(oval(0, 0, 26.8), BRASS, 0.5)
    )
    return document(100, HALF, at(50, 71, crest, ring))


def _inlay(suit: str) -> str:
    """Gold work to lay over the ace's sign, whatever its colour."""
    x, y, turn, scale, heart = {
        "clubs": (7, 62, 72, 1.9, 25),
        "diamonds": (5, 53, 75, 1.4, 33),
        "hearts": (3, 62, 26, 2.3, 66),
        "spades": (5, 58, 68, 1.9, 36),
    }[suit]
    curls = mirrored(at(x, y, grass(GOLD), turn=turn, scale=scale))
    return document(100, 100, at(50, 0, curls, at(0, heart, flower(GOLD, IVORY), scale=2.6)))


def _mark() -> str:
    """A ladder before a fan of two cards, about the origin and some 80 across."""

    def card(suit: str, colour: str, x: float) -> str:
        edge = flat(box(-19.7, -27.7, 39.4, 55.4, 4.6), LACQUER)
        return edge + flat(box(-19, -27, 38, 54, 4), IVORY) + at(x - 8, -22, flat(SIGNS[suit], colour), scale=0.16)

    middle = (
        flat(box(-21.7, -30.7, 43.4, 61.4, 4.6), LACQUER),
        flat(box(-21, -30, 42, 60, 4), IVORY),
        flat(box(-18.5, -27.5, 37, 55, 2.5), RED),
        beads(box(-15.8, -24.8, 31.6, 49.6, 1.5), GOLD, 1.2, 3.074),
        ladder(7.5, 19, 4, 3.2),
    )
    return (
        at(-19, 3, card("spades", LACQUER, -7), turn=-17)
        + at(19, 3, card("hearts", RED, 7), turn=17)
        + at(0, -2, *middle)
    )


def _emblem() -> str:
    garland = mirrored(
        at(7, 39, grass(GOLD), turn=80, scale=1.25),
        at(29, 38, leaf(LIME, GREEN), turn=58, scale=1.15),
        at(29, 37.5, berries(RED), scale=1.2),
        at(4, -35, grass(GOLD), turn=66, scale=0.95),
    )
    top = at(0, -39, leaf(LIME, GREEN)) + at(0, -37.5, berries(RED), scale=1.2)
    return document(
        100, 100, at(50, 50, garland, top, at(0, 3, _mark(), scale=0.98), at(0, 38, rose(RED, GOLD), scale=1.45))
    )


def badge() -> str:
    """For a tab or a title bar: the ladder alone, which still reads at 16 pixels."""
    rungs = line("M31.250 15V85M68.750 15V85", GOLD, 11) + line("M32 28H68M32 50H68M32 72H68", GOLD, 8)
    return document(100, 100, flat(box(0, 0, 100, 100, 20), WINE), flat(box(5, 5, 90, 90, 15), RED), rungs)


def app_icon() -> str:
    """A phone cuts its own shape out of an icon, so this is square, with the mark well inside."""
    glow = (
        '<radialGradient id="g" gradientUnits="userSpaceOnUse" cx="50" cy="42" r="70">'
        '<stop offset="0" stop-color="#2a7a5c"/><stop offset="1" stop-color="#12382c"/></radialGradient>'
    )
    return document(
        100, 100, f"<defs>{glow}</defs>", flat(box(0, 0, 100, 100, 0), "url(#g)"), at(50, 50, _mark(), scale=0.88)
    )


def drawings() -> dict[str, str]:
    made = {"emblem": _emblem(), "badge": badge()}
    for suit, sign in SIGNS.items():
        made[suit] = document(100, 100, flat(sign, "#000"))
        made[f"ace-{suit}"] = _wreath(suit)
        made[f"inlay-{suit}"] = _inlay(suit)
    return {f"cards/{name}": svg for name, svg in made.items()}
