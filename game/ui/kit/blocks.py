"""The blocks that a panel stacks: things to read. `inputs` has the things to press."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from .geometry import Rect
from .items import Box
from .scene import Align, Scene
from .theme import BODY, GAP, GOLD, HAIRLINE, HEADING, IVORY, MUTED, SMALL, STRONG, WELL, Colour, Font

SPACING = 12


class Block(Protocol):
    def place(self, scene: Scene, at: Rect) -> float:
        """Draw the block down from the top of `at`, as wide as `at`, and return its height."""


def stack(scene: Scene, at: Rect, blocks: Sequence[Block], spacing: float = SPACING) -> float:
    """Place blocks one below another, and return their height."""
    y = 0.0
    for block in blocks:
        y += block.place(scene, at.moved(0, y)) + spacing
    return max(0, y - spacing)


def height_of(scene: Scene, width: float, blocks: Sequence[Block], spacing: float = SPACING) -> float:
    scrap = Scene(scene.words, scene.measure, scene.cards)
    scrap.text_scale = scene.text_scale
    return stack(scrap, Rect(0, 0, width, 0), blocks, spacing)


class Heading(NamedTuple):
    text: str

    def place(self, scene: Scene, at: Rect) -> float:
        used = scene.paragraph(at.moved(0, GAP), self.text, HEADING, GOLD)
        scene.read(used, self.text, "heading")
        return used.h + GAP - 4


class Paragraph(NamedTuple):
    text: str
    font: Font = BODY
    colour: Colour = IVORY
    align: Align = "left"

    def place(self, scene: Scene, at: Rect) -> float:
        used = scene.paragraph(at, self.text, self.font, self.colour, self.align)
        scene.read(used, self.text)
        return used.h


def note(text: str, align: Align = "left") -> Paragraph:
    return Paragraph(text, SMALL, MUTED, align)


class Grid(NamedTuple):
    """A table whose first column names its lines. A screen reader gets each line as a sentence."""

    head: Sequence[str]
    lines: Sequence[Sequence[str]]
    first_share: float = 0.3  # of the width
    totals: bool = False  # the last line sums up

    def place(self, scene: Scene, at: Rect) -> float:
        y = at.y
        for number, cells in enumerate([self.head, *self.lines]):
            rect = Rect(at.x, y, at.w, 32)
            is_total = self.totals and number == len(self.lines)
            font, colour = (STRONG, GOLD) if is_total else (BODY, IVORY) if number else (SMALL, MUTED)
            first, rest = rect.cut_left(at.w * self.first_share)
            scene.label(first, cells[0], font, colour)
            for cell, column in zip(cells[1:], rest.columns(len(cells) - 1, 4), strict=True):
                scene.label(column, cell, font, colour, "centre")
            if number:
                scene.add(Box(rect._replace(h=1), HAIRLINE))
                pairs = (f"{name}: {cell}" for name, cell in zip(self.head[1:], cells[1:], strict=True) if cell)
                title = f"{self.head[0]} {cells[0]}" if cells[0].isdigit() else cells[0]  # "Deal 2", but "Total"
                scene.read(rect, f"{title}. {', '.join(pairs)}".strip())
            y = rect.bottom
        return y - at.y


class ProgressBar(NamedTuple):
    share: float
    label: str

    def place(self, scene: Scene, at: Rect) -> float:
        height = note(self.label).place(scene, at) + GAP
        bar = Rect(at.x, at.y + height, at.w, 10)
        scene.add(Box(bar, WELL, 5, HAIRLINE), Box(bar._replace(w=max(10, bar.w * self.share)), GOLD, 5))
        return height + bar.h


class Column(NamedTuple):
    """Several blocks as one, to stand beside another."""

    blocks: Sequence[Block]

    def place(self, scene: Scene, at: Rect) -> float:
        return stack(scene, at, self.blocks)


class Beside(NamedTuple):
    """Blocks in columns of equal width, or one below another where a column would be narrower than `least`."""

    blocks: Sequence[Block]
    least: float = 0

    def place(self, scene: Scene, at: Rect) -> float:
        columns = at.columns(len(self.blocks), SPACING)
        if columns[0].w < self.least * scene.text_scale:
            return stack(scene, at, self.blocks)
        return max(block.place(scene, column) for block, column in zip(self.blocks, columns, strict=True))
