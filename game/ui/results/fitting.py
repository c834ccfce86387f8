"""Fitting a result on the screen: in one column, or on a phone on its side in two."""

from collections.abc import Sequence
from typing import NamedTuple

from game.ui.kit import Block, Rect, Scene
from game.ui.kit.blocks import height_of, stack
from game.ui.kit.theme import GAP
from game.ui.shell import Shell

_BETWEEN = 16
_FRAME = 140  # of a panel's height: its head, its footer and its margins

_Measured = Sequence[tuple[Block, float]]


class Columns(NamedTuple):
    columns: Sequence[_Measured]

    @property
    def height(self) -> float:
        return max(map(_height, self.columns))

    def place(self, scene: Scene, at: Rect) -> float:
        for column, rect in zip(self.columns, at.columns(len(self.columns), _BETWEEN), strict=True):
            stack(scene, rect.moved(0, (self.height - _height(column)) / 2), [block for block, _ in column], GAP)
        return self.height


class Withheld(NamedTuple):
    """It keeps the room of a block that would give the verdict away, so nothing moves when that appears."""

    block: Block

    def place(self, scene: Scene, at: Rect) -> float:
        return height_of(scene, at.w, [self.block])


def fitted(
    shell: Shell,
    width: float,
    count: int,
    heads: Sequence[Sequence[Block]],
    body: Sequence[Block],
    spare: Sequence[Block],
    foot: Sequence[Block],
) -> tuple[Columns, int]:
    """The blocks in `count` columns of a panel, and how many of the `spare` ones are among them.

    It takes the first of the `heads` with which all fits. Only then does it leave out spare blocks, from the last.
    """
    safe, scene = shell.viewport.safe, Scene(shell.words, shell.measure, shell.cards)
    scene.text_scale = shell.text_scale
    inside = min(width * shell.text_scale, safe.w - 2 * GAP) - (28 if safe.w < 400 else 44)
    room = safe.h - _FRAME - (0 if min(safe.w, safe.h) < 480 else 48)

    def measured(blocks: Sequence[Block]) -> _Measured:
        return [(block, height_of(scene, (inside + _BETWEEN) / count - _BETWEEN, [block])) for block in blocks]

    def arranged(head: _Measured, shown: int) -> Columns:
        rest = [*middle, *spares[:shown], *end]
        splits = [[[*head, *rest[:cut]], rest[cut:]] for cut in range(len(rest))] if count == 2 else [[[*head, *rest]]]
        found = (Columns([[it for it in column if it[1]] for column in split]) for split in splits)
        return min(found, key=lambda it: it.height)

    middle, spares, end = measured(body), measured(spare), measured(foot)
    for head in map(measured, heads):
        if (whole := arranged(head, len(spare))).height <= room:
            return whole, len(spare)
    fewer = ((arranged(head, shown), shown) for shown in reversed(range(len(spare))))
    return next((it for it in fewer if it[0].height <= room), (whole, len(spare)))  # what scrolls anyway keeps all


def _height(column: _Measured) -> float:
    return sum(height + GAP for _, height in column) - GAP
