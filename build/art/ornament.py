"""Khokhloma motifs: berries, leaves, curls of grass and flowers. Each grows up from the origin."""

from build.art.svg import GOLD, IVORY, LACQUER, RED, around, dots, flat, line, number, oval


def berries(colour: str = RED, glint: str = IVORY) -> str:
    """Three rowan berries, about 6 across."""
    return dots(colour, 2.9, (-1.6, 0.9), (1.6, 0.9), (0, -1.8)) + dots(glint, 0.8, (-2, 0.6), (1.2, 0.6), (-0.4, -2.1))


def leaf(colour: str, vein: str) -> str:
    """A toothed leaf, 10 long."""
    outline = "M0 0Q-4.5-1-4.2-4.6l1.6.5Q-4-6-2.6-8l1.2 1Q-1.4-9 0-10.5 1.4-9 1.4-7l1.2-1Q4-6 2.6-4.1l1.6-.5Q4.5-1 0 0z"
    return flat(outline, colour) + line("M0-1v-6M-2-3.2l2 1.4 2-1.4", vein, 0.45)


def grass(colour: str = GOLD) -> str:
    """A curl with blades along its back, 14 tall and leaning right: each blade is one stroke of a brush."""
    return flat(
        "M0 0C-2-6-1-13 4.5-13.5 9.5-13.5 9.5-7 5.5-7 3-7.2 3.2-10.2 5.4-9.8 5-8 7.4-8.4 7.2-10.4 "
        "6.5-14-2-13 0 0zM-.6-2Q-6-3-6.5-8-3.5-7-.6-2zM-.9-5Q-5-8-4-12.5-1.8-10-.9-5z"
        "M0-9.5Q-2-14 1-17 1.5-13.5 0-9.5zM0-1Q2-6 6.5-4.5 4-2 0-1z",
        colour,
    )


def petals(radius: float, count: int) -> str:
    """The path of a scalloped disc."""
    first, *rest = [f"{number(x)} {number(y)}" for x, y in around(radius, count, 180 / count)]
    bulge = number(radius * 3.2 / count)
    return f"M{first}A" + " ".join(f"{bulge} {bulge} 0 0 1 {point}" for point in [*rest, first]) + "z"


def flower(colour: str, heart: str) -> str:
    """A daisy, about 6 across."""
    return dots(colour, 2.1, *around(2, 5)) + dots(heart, 1.9, (0, 0))


def rose(colour: str, heart: str, glint: str = IVORY) -> str:
    """A full-blown flower, about 12 across."""
    return (
        flat(petals(4.6, 8), colour)
        + dots(glint, 0.9, *around(4.3, 8))
        + flat(oval(0, 0, 2.7), heart)
        + dots(colour, 2, (0, 0))
    )


def ladder(
    half_width: float, half_height: float, rungs: int, weight: float, colour: str = GOLD, edge: str = LACQUER
) -> str:
    """The game's own sign, about the origin."""
    step = 2 * half_height / (rungs + 0.4)
    d = "".join(f"M{-half_width} {(n - (rungs - 1) / 2) * step:.1f}H{half_width}" for n in range(rungs))
    d += f"M{-half_width} {-half_height}V{half_height}M{half_width} {-half_height}V{half_height}"
    return line(d, edge, weight * 1.5) + line(d, colour, weight)
