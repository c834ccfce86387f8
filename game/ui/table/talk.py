"""What the table tells the player: its message, a notice and the goal. Each keeps within its own place."""

from game.ui.kit import Box, Rect, Scene, clamp, fit, wrap
from game.ui.kit.theme import BODY, EDGE, GOLD, INK, IVORY, MUTED, PANEL, SMALL, Colour, Font

from .model import Goal, TableModel
from .places import Places


def notice_place(scene: Scene, at: Places, model: TableModel, notice: str) -> Rect | None:
    """That of the message, unless the message matters too and the notice can do with that of the outs."""
    if not notice:
        return None
    inside = at.outs.inset(8, 0)
    lines, font = fit(scene.measure, notice, BODY, inside.w, inside.h)
    return at.outs if model.is_stressed and len(lines) * font.line <= inside.h else at.message


def draw_notice(scene: Scene, rect: Rect, text: str) -> None:
    _draw_text(scene, rect, text, INK, IVORY)


def draw_message(scene: Scene, rect: Rect, text: str, is_stressed: bool) -> None:
    _draw_text(scene, rect, text, IVORY, PANEL if is_stressed else None)


def draw_aside(scene: Scene, rect: Rect, text: str) -> None:
    scene.label(rect, text, SMALL, GOLD, "centre")
    scene.read(rect, text, id="aside")


def draw_goal(scene: Scene, rect: Rect, goal: Goal) -> None:
    words, width = scene.words, scene.measure(goal.text, scene.enlarged(SMALL))
    box, text = rect.middle(min(rect.w, width + 22), rect.h).cut_left(16, 5)
    scene.add(Box(box.middle(16, 16), GOLD if goal.is_done else None, 8, None if goal.is_done else EDGE, 1.5))
    if goal.is_done:
        scene.icon(box, "check", INK, 12)
    scene.label(text, goal.text, SMALL, GOLD if goal.is_done else MUTED)
    told = words("Done: {goal}", goal=goal.text) if goal.is_done else words("Goal: {goal}", goal=goal.text)
    scene.read(rect, told, id="goal")


def _draw_text(scene: Scene, rect: Rect, text: str, ink: Colour, paper: Colour | None) -> None:
    inside = rect.inset(8 if paper else 1, 0)
    lines, font = scene.fitted(inside, text, _font(scene, rect))
    if len(lines) == 2:  # of even length, so that no word stands alone
        even = wrap(scene.measure, text, font, min(inside.w, scene.measure(text, font) * 0.6))
        lines = even if len(even) == 2 else lines
    height = len(lines) * font.line
    if paper:
        width = min(rect.w, max(scene.measure(line, font) for line in lines) + 24)
        scene.add(Box(rect.middle(width, clamp(height + 12, 0, rect.h)), paper, 10, GOLD))
    scene.lines(inside.middle(inside.w, height), lines, font, ink, "centre")


def _font(scene: Scene, rect: Rect) -> Font:
    return scene.enlarged(BODY.sized(18 if rect.w > 440 else 16))
