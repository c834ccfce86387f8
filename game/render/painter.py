"""Paints layers of items, and only where they differ from the last frame's."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import pygame
from pygame import Surface

from game.ui.kit.items import CardArt, Item, Layer
from game.ui.kit.looks import DEFAULT_FELT, FELTS

from .felt import felt as cloth
from .marks import Mark, pixels
from .stamps import Stamps

_MOST_PATCHES = 24


class _Laid(NamedTuple):
    items: Sequence[Item]
    marks: dict[Item, Mark]
    order: list[Mark]
    bounds: list[pygame.Rect]  # of each mark, before scrolling
    clip: pygame.Rect
    scroll: int


class Painter:
    def __init__(self) -> None:
        self.stamps = Stamps(1, FELTS[DEFAULT_FELT])
        self._last: list[_Laid] = []
        self._coming: Iterable[CardArt] = ()
        self._steps: Iterator[object] = iter(())

    def reset(self, scale: float, felt: str = DEFAULT_FELT) -> None:
        """Start afresh, at `scale` device pixels to a point, on one of `FELTS`."""
        if (scale, FELTS[felt]) != (self.stamps.scale, self.stamps.felt):
            self.stamps = Stamps(scale, FELTS[felt])
        self._last = []

    def paint(self, canvas: Surface, layers: Sequence[Layer]) -> list[pygame.Rect]:
        """Returns the parts of the canvas that changed."""
        whole, last = canvas.get_rect(), self._last
        if len(layers) == len(last):
            laid = [self._lay(layer, whole, old) for layer, old in zip(layers, last, strict=True)]
            patches = _merged([rect for new, old in zip(laid, last, strict=True) for rect in _changes(new, old)])
        else:
            laid, patches = [self._lay(layer, whole, None) for layer in layers], [whole]
        self._last = laid

        for patch in patches:
            canvas.set_clip(patch)
            canvas.blit(cloth(whole.size, self.stamps.felt), patch, patch)
            for _, _, order, bounds, clip, scroll in laid:
                shown = patch.clip(clip)
                if touched := shown.move(0, scroll).collidelistall(bounds):
                    canvas.set_clip(shown)
                    blits = [blit for number in touched for blit in order[number].blits()]
                    if scroll:
                        blits = [(stamp, (x, y - scroll), area) for stamp, (x, y), area in blits]
                    canvas.blits(blits, False)
        canvas.set_clip(None)
        return patches

    def prepare(self, coming: Iterable[CardArt]) -> bool:
        """Take one more step towards having these cards ready, and return whether there was one."""
        if coming is not self._coming:
            self._coming, self._steps = coming, (step for art in coming for step in self.stamps.prepare(art))
        return next(self._steps, None) is not None

    def _lay(self, layer: Layer, whole: pygame.Rect, old: _Laid | None) -> _Laid:
        items, scale = layer.items, self.stamps.scale
        clip = pixels(layer.clip, scale).clip(whole) if layer.clip else whole
        scroll = round(layer.scroll * scale)
        if old and (items is old.items or items == old.items):
            return _Laid(items, old.marks, old.order, old.bounds, clip, scroll)
        known = old.marks if old else {}
        marks = {item: known.get(item) or Mark(item, self.stamps) for item in items}
        order = list(marks.values())
        return _Laid(items, marks, order, [mark.bounds for mark in order], clip, scroll)


def _changes(new: _Laid, old: _Laid) -> list[pygame.Rect]:
    if new.scroll != old.scroll or new.clip != old.clip:
        return [laid.clip for laid in (new, old) if laid.order]
    if new.order is old.order:
        return []
    kept = set(new.order).intersection(old.order)
    # Marks that stayed have still changed if they now lie in another order.
    if [mark for mark in new.order if mark in kept] != [mark for mark in old.order if mark in kept]:
        kept.clear()
    changed = (mark.bounds for mark in (*new.order, *old.order) if mark not in kept)
    return [shown for rect in changed if (shown := rect.move(0, -new.scroll).clip(new.clip))]


def _merged(rects: list[pygame.Rect]) -> list[pygame.Rect]:
    """No two overlap, and there are few, since each patch is a pass over all the layers."""
    patches: list[pygame.Rect] = []
    for rect in rects:
        while (hit := rect.collidelist(patches)) >= 0:
            rect = rect.union(patches.pop(hit))
        patches.append(rect)
    return patches if len(patches) <= _MOST_PATCHES else [patches[0].unionall(patches[1:])]
