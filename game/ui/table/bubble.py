"""The speech bubble of a rival's remark."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from game.ui.kit import Box, Rect, Scene, clamp, wrap
from game.ui.kit.theme import BODY, INK, IVORY, Font

from .plates import Plate


class _Bubble(NamedTuple):
    rect: Rect
    tail: Rect
    lines: Sequence[str]


def draw_bubble(
    scene: Scene, text: str, speaker: Plate, plates: Sequence[Plate], threes: Collection[Rect], safe: Rect
) -> None:
    """Where it hides least: a take is told by the victim's face and by the three that the card flies to."""
    font = scene.enlarged(BODY.sized(15))
    faces = [plate.portrait for plate in plates if plate.portrait]

    def hidden(bubble: _Bubble) -> list[bool]:
        return [any(map(bubble.rect.overlaps, rects)) for rects in ([_face(speaker)], threes, faces)]

    rect, tail, lines = min(_bubbles(scene, text, font, speaker, safe.inset(2, 0)), key=hidden)
    scene.add(Box(tail, IVORY, 5), Box(rect.moved(0, 2), (0, 0, 0, 70), 12), Box(rect, IVORY, 12))
    scene.lines(rect.inset(8, 4), lines, font, INK, "centre")


def _bubbles(scene: Scene, text: str, font: Font, speaker: Plate, room: Rect) -> Iterator[_Bubble]:
    """Under the plate, beside the face, and above the plate."""
    plate, face = speaker.rect, _face(speaker)

    def fitted(x: float, widest: float) -> tuple[Rect, Sequence[str]]:
        lines = wrap(scene.measure, text, font, widest - 18)
        w = max(scene.measure(line, font) for line in lines) + 18
        return Rect(clamp(x, room.x, room.right - w), 0, w, len(lines) * font.line + 9), lines

    def standing_on(y: float, rect: Rect) -> Rect:
        return rect._replace(y=max(room.y, y - rect.h))

    width = clamp(plate.w, 150, 230) + 2
    rect, lines = fitted(plate.x, width)
    yield _Bubble(rect._replace(y=plate.bottom + 5), Rect(face.centre[0], plate.bottom - 1, 10, 10), lines)
    rect, lines = fitted(face.right + 4, width)
    rect = standing_on(plate.bottom, rect)
    yield _Bubble(rect, Rect(rect.x - 6, rect.centre[1], 10, 10), lines)
    rect, lines = fitted(plate.x, room.w)  # there is height for one line only
    rect = standing_on(plate.y - 4, rect)
    yield _Bubble(rect, Rect(face.centre[0], rect.bottom - 4, 10, 10), lines)


def _face(plate: Plate) -> Rect:
    return plate.portrait or plate.rect
