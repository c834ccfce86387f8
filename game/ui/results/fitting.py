"""A result's blocks in one column, or on a phone on its side in two."""

from collections.abc import Sequence
from typing import NamedTuple

from game.ui.kit import Block, Rect, Scene
from game.ui.kit.blocks import height_of, stack
from game.ui.kit.theme import GAP

_BETWEEN = 16


class Columns(NamedTuple):
    columns: Sequence[Sequence[Block]]
    heights: Sequence[float]

    @classmethod
    def of(cls, blocks: Sequence[tuple[Block, float]], count: int, together: int) -> "Columns":
        """From blocks with their heights, as level as can be. The first few stay `together`."""
        cuts = range(together, len(blocks)) if count == 2 else ()
        splits = [[blocks[:cut], blocks[cut:]] for cut in cuts] or [[blocks]]
        found = (
            cls([[block for block, _ in it] for it in split], [sum(h + GAP for _, h in it) - GAP for it in split])
            for split in splits
        )
        return min(found, key=lambda it: max(it.heights))

    def place(self, scene: Scene, at: Rect) -> float:
        tallest = max(self.heights)
        for blocks, height, rect in zip(
            self.columns, self.heights, at.columns(len(self.columns), _BETWEEN), strict=True
        ):
            stack(scene, rect.moved(0, (tallest - height) / 2), blocks, GAP)
        return tallest


def measured(scene: Scene, width: float, count: int, blocks: Sequence[Block]) -> list[tuple[Block, float]]:
    """Those that take any room, each with its height in one of `count` columns."""
    column = Rect(0, 0, width, 0).columns(count, _BETWEEN)[0]
    return [(block, height) for block in blocks if (height := height_of(scene, column.w, [block]))]


class Withheld(NamedTuple):
    """It keeps the room of a block that would give the verdict away, so nothing moves when that appears."""

    height: float

    def place(self, scene: Scene, at: Rect) -> float:
        return self.height
