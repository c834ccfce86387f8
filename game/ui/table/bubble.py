"""The speech bubble of a rival's remark."""

from typing import NamedTuple

from game.ui.kit import Box, Rect, Scene, clamp, fit
from game.ui.kit.theme import BODY, INK, IVORY, Font


class Bubble(NamedTuple):
    rect: Rect
    lines: tuple[str, ...]
    font: Font
    face: Rect  # the speaker's

    @classmethod
    def of(cls, scene: Scene, text: str, room: Rect, face: Rect) -> "Bubble":
        """Within its room, as near to the face as it can be."""
        font = scene.enlarged(BODY.sized(15))
        font = font.sized(min(font.size, int(room.h / 1.3)))
        lines, font = fit(scene.measure, text, font, room.w - 18, room.h)
        w, h = max(scene.measure(line, font) for line in lines) + 18, min(room.h, len(lines) * font.line + 9)
        x, y = clamp(face.x - 4, room.x, room.right - w), clamp(face.centre[1] - h / 2, room.y, room.bottom - h)
        return cls(Rect(x, y, w, h), lines, font, face)

    def draw(self, scene: Scene) -> None:
        rect, (x, y) = self.rect, self.face.centre
        tail = Rect(clamp(x, rect.x, rect.right), clamp(y, rect.y, rect.bottom), 0, 0).middle(10, 10)
        scene.add(Box(tail, IVORY, 5), Box(rect, IVORY, min(12, rect.h / 2)))
        scene.lines(rect.middle(rect.w, len(self.lines) * self.font.line), self.lines, self.font, INK, "centre")
