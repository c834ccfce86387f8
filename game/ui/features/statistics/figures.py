"""The large figures of the statistics."""

from collections.abc import Sequence
from typing import NamedTuple

from game.ui.kit import Box, Rect, Scene
from game.ui.kit.theme import GAP, GOLD, MUTED, RADIUS, SMALL, TITLE, WELL


class Figure(NamedTuple):
    value: str
    caption: str


class Figures(NamedTuple):
    figures: Sequence[Figure]

    def place(self, scene: Scene, at: Rect) -> float:
        lines = 1 if at.w > 125 * len(self.figures) or len(self.figures) % 2 else 2
        columns = at.columns(len(self.figures) // lines, GAP)
        height = 49 + max(scene.text_height(it.caption, SMALL, columns[0].w - 8) for it in self.figures)
        whole = at._replace(h=lines * (height + GAP) - GAP)
        cells = [cell for line in whole.lines(lines, GAP) for cell in line.columns(len(columns), GAP)]
        for (value, caption), cell in zip(self.figures, cells, strict=True):
            scene.add(Box(cell, WELL, RADIUS))
            top, bottom = cell.inset(4, 6).cut_top(35)
            scene.label(top, value, TITLE.sized(28), GOLD, "centre")
            scene.paragraph(bottom, caption, SMALL, MUTED, "centre")
            scene.read(cell, f"{caption}: {value}")
        return whole.h
