"""Open threes. Each lies on a red tray, with an empty place for the fourth card, so none looks like a hand."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from game.ui.kit import Box, Rect, Scene, around
from game.ui.kit.items import Look
from game.ui.kit.scene import CardStyle
from game.ui.kit.theme import CARD_SHAPE, GOLD

from .places import SeatPlace

_CLOTH, _HEM = (122, 22, 34), (196, 92, 84)
_WIDTHS = (54, 42, 32, 26, 22, 20)  # few, since each needs its own pictures
_RIM, _APART = 2, 4


class Tray(NamedTuple):
    rect: Rect
    look: Look
    cards: list[Rect]
    socket: Rect | None  # where the fourth card would go


@lru_cache(maxsize=16)
def trays(place: SeatPlace, count: int, style: CardStyle) -> list[Tray]:
    """As large as they fit. A crowd takes the room of the seat's news too, and in the end gives up being real cards."""
    centred = place.threes.y != place.plate.y and not (place.news and place.news.y == place.threes.y)
    upwards, whole = place.threes.y < place.plate.y, around([place.threes, place.news or place.threes])
    for area in (place.threes, whole):
        for w in _WIDTHS if count else ():
            card = Rect(0, 0, w, w * CARD_SHAPE)
            stride, socket = max(style.art("small", card).strip + 0.5, w * 0.44), w * 0.42 if w > 26 else 0
            size = w + 2 * stride + socket + 2 * _RIM, card.h + 2 * _RIM
            columns = int((area.w + _APART) // (size[0] + _APART))
            if columns and -(-count // columns) * (size[1] + _APART) - _APART <= area.h:
                return [
                    _tray(rect, card, stride, socket) for rect in _pack(area, count, columns, size, centred, upwards)
                ]
    return [Tray(rect, "tile", rect.inset(1).columns(3, 0.5), None) for rect in _tiled(whole, count, centred, upwards)]


def _tray(rect: Rect, card: Rect, stride: float, socket: float) -> Tray:
    cards = [card.moved(rect.x + _RIM + number * stride, rect.y + _RIM) for number in range(3)]
    return Tray(rect, "small", cards, rect.inset(_RIM).cut_right(socket)[0] if socket else None)


def _tiled(area: Rect, count: int, centred: bool, upwards: bool) -> list[Rect]:
    """In as many columns as make the indices largest."""

    def tile(columns: int) -> tuple[float, float]:
        w = min(36, ((area.w + _APART) / columns - _APART) / 3)
        return w, min((area.h + _APART) / -(-count // columns) - _APART + 1, max(24, w * 1.36))

    def legibility(columns: int) -> tuple[float, int]:
        w, h = tile(columns)
        return round(max(min(w * 1.25, h), min(w * 0.9, h * 1.4))), columns

    columns = max(range(1, count + 1), key=legibility, default=0)
    w, h = tile(columns) if count else (0, 0)
    w = 3 * (min(w, h * 1.5) if w > h * 1.1 else min(w, max(19, h * 0.8)))
    return [rect.inset(-1) for rect in _pack(area, count, columns, (w, h), centred, upwards)]


def _pack(area: Rect, count: int, columns: int, size: tuple[float, float], centred: bool, upwards: bool) -> list[Rect]:
    (w, h), found = size, []
    for number in range(count):
        line, column = divmod(number, columns)
        spare = area.w + _APART - min(columns, count - line * columns) * (w + _APART)
        y = area.bottom - h - line * (h + _APART) if upwards else area.y + line * (h + _APART)
        found.append(Rect(area.x + column * (w + _APART) + spare / 2 * centred, y, w, h))
    return found


def draw_trays(scene: Scene, laid: Iterable[Tray]) -> None:
    for tray in laid:
        scene.add(Box(tray.rect, _CLOTH, 6 if tray.look == "small" else 4, _HEM))
        if tray.socket:
            scene.icon(tray.socket.moved(1, 0), "plus", GOLD, min(16, tray.socket.w - 1))
