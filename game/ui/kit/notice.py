"""The note that hangs over the top of any screen."""

from .geometry import Rect
from .items import Box
from .scene import Scene
from .theme import BODY, GAP, GOLD, INK, IVORY, RADIUS
from .typeset import fit

_BELOW_TOOLS = 52


def draw_notice(scene: Scene, safe: Rect, text: str) -> None:
    """The box is made for these very lines, so they must not be wrapped again."""
    scale = scene.text_scale
    width = min(520 * scale, safe.w - 2 * GAP) - 28
    lines, font = fit(scene.measure, text, scene.enlarged(BODY), width, safe.h / 4 * scale**2)
    width = max(scene.measure(line, font) for line in lines)
    inside = Rect(safe.centre[0] - width / 2, safe.y + _BELOW_TOOLS + 10, width, len(lines) * font.line)
    paper = inside.inset(-14, -10)
    scene.add(Box(paper.moved(0, 3), (0, 0, 0, 90), RADIUS), Box(paper, IVORY, RADIUS, GOLD, 2))
    scene.lines(inside, lines, font, INK, "centre")
