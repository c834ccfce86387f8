"""A small pen for SVG, kept to what pygame's loader draws: no <use>, text or clipping."""

from math import cos, radians, sin

INK = "#322"
IVORY = "#fbf6e9"
WHITE = "#fff"
GOLD = "#f2c14e"
BRASS = "#c98f2c"
RED = "#c62b2b"
WINE = "#8c1a26"
GREEN = "#2f7d4f"
LIME = "#8db84e"
BLUE = "#2c56a0"
NIGHT = "#1f2c55"
SKY = "#8fc1e3"
TEAL = "#1d8791"
AMBER = "#e67f26"
LACQUER = "#241a1c"

HALF = 75  # how much of a card's 142 a drawing covers if the game repeats it upside down

Point = tuple[float, float]


def number(value: float) -> str:
    text = f"{round(value, 2) + 0.0:g}"
    return text.replace("0.", ".", 1) if 0 < abs(float(text)) < 1 else text


def document(width: float, height: float, *parts: str) -> str:
    drawn = "".join(parts).replace(" -", "-")
    if "<g stroke=" not in drawn:  # no outline to switch off
        drawn = drawn.replace(' stroke="none"', "")
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" height="{height}">'
        f'<g fill="none" stroke-linecap="round" stroke-linejoin="round">{drawn}</g></svg>\n'
    )


def inked(
    width: float,
    *parts: str,
) -> str:
    """Gives every `shape` inside an outline."""
    join = "round" if width > 1 else "bevel"  # quicker to draw, and the same on a hairline
    return f'<g stroke="{INK}" stroke-width="{number(width)}" stroke-linejoin="{join}">{"".join(parts)}</g>'


def shape(d: str, fill: str) -> str:
    """A filled path, outlined if it is inside `inked`."""
    return f'<path d="{d}" fill="{fill}"/>'


def flat(d: str, fill: str, opacity: float = 1) -> str:
    """A filled path that is never outlined."""
    faint = f' opacity="{number(opacity)}"' if opacity < 1 else ""
    return f'<path d="{d}" fill="{fill}" stroke="none"{faint}/>'


def line(d: str, colour: str, width: float) -> str:
    return f'<path d="{d}" stroke="{colour}" stroke-width="{number(width)}"/>'


def cord(d: str, colour: str, width: float) -> str:
    """A thick line with an outline of its own."""
    return line(d, INK, width + 0.9) + line(d, colour, width)


def beads(d: str, colour: str, size: float, step: float) -> str:
    """Round beads along a path: dashes of next to no length, with round ends."""
    return line(d, colour, size).replace("/>", f' stroke-dasharray=".1 {number(step - 0.1)}"/>')


def dots(colour: str, size: float, *points: Point) -> str:
    return line("".join(f"M{number(x)} {number(y)}h.1" for x, y in points), colour, size)


def oval(x: float, y: float, across: float, down: float | None = None) -> str:
    """The path of an ellipse with these radii, or of a circle."""
    radii = f"{number(across)} {number(down or across)}"
    return (
        f"M{number(x - across)} {number(y)}a{radii} 0 0 0 {number(2 * across)} 0 {radii} 0 0 0-{number(2 * across)} 0z"
    )


def box(x: float, y: float, width: float, height: float, radius: float) -> str:
    """The path of a rectangle with round corners."""
    r, w, h = number(radius), number(width - 2 * radius), number(height - 2 * radius)
    arc = f"a{r} {r} 0 0 1"
    return f"M{number(x + radius)} {number(y)}h{w}{arc} {r} {r}v{h}{arc}-{r} {r}h-{w}{arc}-{r}-{r}v-{h}{arc} {r}-{r}z"


def around(radius: float, count: int, start: float = 0) -> list[Point]:
    """Points evenly round a circle about the origin, clockwise from `start` degrees past the top."""
    angles = [radians(start + 360 * n / count) for n in range(count)]
    return [(round(radius * sin(angle), 1), round(-radius * cos(angle), 1)) for angle in angles]


def at(x: float, y: float, *parts: str, turn: float = 0, scale: float = 1, flip: bool = False) -> str:
    steps = [f"translate({number(x)} {number(y)})"] if x or y else []
    if turn:
        steps.append(f"rotate({number(turn)})")
    if flip or scale != 1:
        steps.append(f"scale({number(-scale)} {number(scale)})" if flip else f"scale({number(scale)})")
    inside, transform = "".join(parts), f' transform="{"".join(steps)}"'
    if not steps:
        return inside
    if inside.count("<") == 1 and "transform" not in inside:  # a lone path needs no group
        return inside.replace("/>", f"{transform}/>")
    return f"<g{transform}>{inside}</g>"


def mirrored(*parts: str) -> str:
    """The parts, and their reflection in the line x = 0."""
    return "".join(parts) + at(0, 0, *parts, flip=True)


def both_ways(*parts: str) -> str:
    """The parts, and the same upside down about the origin."""
    return "".join(parts) + at(0, 0, *parts, turn=180)
