"""Paints layers of items, and only where they differ from the last frame's."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import Surface

from game.ui.geometry import Rect
from game.ui.items import Box, CardItem, Curve, Item, Layer, Picture, Text
from game.ui.theme import Font

from .felt import felt
from .stamps import BAND, Stamps

_MOST_PATCHES = 8


class _Laid(NamedTuple):
    layer: Layer
    bounds: list[pygame.Rect]  # of each item, before scrolling
    clip: pygame.Rect
    scroll: int


class Painter:
    def __init__(self) -> None:
        self._stamps = Stamps(1)
        self._last: list[_Laid] = []

    def reset(self, scale: float) -> None:
        """Start afresh, at `scale` device pixels to a point."""
        if scale != self._stamps.scale:
            self._stamps = Stamps(scale)
        self._last = []

    def measure(self, text: str, font: Font) -> float:
        return self._stamps.measure(text, font)

    def paint(self, canvas: Surface, layers: Sequence[Layer]) -> list[pygame.Rect]:
        """Returns the parts of the canvas that changed."""
        whole = canvas.get_rect()
        if len(layers) == len(self._last):
            laid = [self._lay(layer, whole, old) for layer, old in zip(layers, self._last, strict=True)]
            changes = [rect for new, old in zip(laid, self._last, strict=True) for rect in _changes(new, old)]
            patches = _merged(changes)
        else:
            laid, patches = [self._lay(layer, whole, None) for layer in layers], [whole]
        self._last = laid

        for patch in patches:
            canvas.set_clip(patch)
            canvas.blit(felt(canvas.size), patch, patch)
            for layer, bounds, clip, scroll in laid:
                canvas.set_clip(shown := patch.clip(clip))
                for number in shown.move(0, scroll).collidelistall(bounds):
                    self._paint(canvas, layer.items[number], scroll)
        canvas.set_clip(None)
        return patches

    def _lay(self, layer: Layer, whole: pygame.Rect, old: _Laid | None) -> _Laid:
        same = old is not None and (layer.items is old.layer.items or layer.items == old.layer.items)
        bounds = old.bounds if old and same else [self._bounds(item) for item in layer.items]
        clip = self._pixels(layer.clip).clip(whole) if layer.clip else whole
        return _Laid(layer, bounds, clip, round(layer.scroll * self._stamps.scale))

    def _pixels(self, rect: Rect) -> pygame.Rect:
        scale = self._stamps.scale
        x, y, w, h = rect
        left, top = round(x * scale), round(y * scale)
        return pygame.Rect(left, top, max(1, round(w * scale)), max(1, round(h * scale)))

    def _bounds(self, item: Item) -> pygame.Rect:
        rect = item.rect
        if isinstance(item, CardItem):
            # Room for the shadow, the ring and a tilt.
            return self._pixels(rect.inset(-6 - rect.h * (0.1 + abs(item.art.angle) / 100)))
        if isinstance(item, Curve):
            return self._pixels(rect.inset(-item.width - 2))
        return self._pixels(rect.inset(-4) if isinstance(item, Text) else rect)

    def _paint(self, canvas: Surface, item: Item, scroll: int) -> None:
        stamps = self._stamps
        rect = self._pixels(item.rect).move(0, -scroll)
        if isinstance(item, CardItem):
            across, down = item.rect.w / item.art.w, item.rect.h / item.art.h
            if abs(across - 1) + abs(down - 1) < 0.02:
                stamp = stamps.card(item.art)
                canvas.blit(stamp, stamp.get_rect(center=rect.center))
            else:
                stamp = stamps.stretched_card(item.art, across, down)
                canvas.blit(stamp, stamp.get_rect(center=rect.center), special_flags=pygame.BLEND_ALPHA_SDL2)
        elif isinstance(item, Text):
            # Capitals are two thirds of the type's size, and it is they that should look centred.
            baseline = rect.centery + round(item.font.size * stamps.scale / 3)
            canvas.blit(stamps.text(item), (rect.x, baseline - stamps.font(item.font).get_ascent()))
        elif isinstance(item, Box):
            self._paint_box(canvas, item, rect)
        elif isinstance(item, Picture):
            canvas.blit(stamps.picture(item, min(rect.size)), rect)
        else:
            stamp = stamps.curve(item, rect.size)
            canvas.blit(stamp, stamp.get_rect(center=rect.center))

    def _paint_box(self, canvas: Surface, box: Box, rect: pygame.Rect) -> None:
        scale = self._stamps.scale
        radius, width = round(box.radius * scale), max(1, round(box.edge_width * scale))
        cap = max(radius, width)
        stamp = self._stamps.box((rect.w, min(rect.h, 2 * cap + BAND)), box.fill, radius, box.edge, width)
        if stamp.height == rect.h:
            canvas.blit(stamp, rect)
            return
        end = rect.bottom - cap
        canvas.blit(stamp, rect, (0, 0, rect.w, cap))
        for y in range(rect.y + cap, end, BAND):
            canvas.blit(stamp, (rect.x, y), (0, cap, rect.w, min(BAND, end - y)))
        canvas.blit(stamp, (rect.x, end), (0, cap + BAND, rect.w, cap))


def _changes(new: _Laid, old: _Laid) -> list[pygame.Rect]:
    if (new.clip, new.scroll) != (old.clip, old.scroll):
        return [*_shown(new, new.bounds), *_shown(old, old.bounds)]
    if new.bounds is old.bounds:
        return []
    kept = set(new.layer.items).intersection(old.layer.items)
    # Items that stayed have still changed if they now lie in another order.
    if [item for item in new.layer.items if item in kept] != [item for item in old.layer.items if item in kept]:
        kept.clear()
    pairs = (*zip(new.layer.items, new.bounds, strict=True), *zip(old.layer.items, old.bounds, strict=True))
    return _shown(new, [rect for item, rect in pairs if item not in kept])


def _shown(laid: _Laid, bounds: list[pygame.Rect]) -> list[pygame.Rect]:
    return [shown for rect in bounds if (shown := rect.move(0, -laid.scroll).clip(laid.clip))]


def _merged(rects: list[pygame.Rect]) -> list[pygame.Rect]:
    patches: list[pygame.Rect] = []
    for rect in rects:
        while (hit := rect.collidelist(patches)) >= 0:
            rect = rect.union(patches.pop(hit))
        patches.append(rect)
    return patches if len(patches) <= _MOST_PATCHES else [patches[0].unionall(patches[1:])]
