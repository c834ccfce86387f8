"""A celebration: suit signs thrown into the air."""

from functools import cache
from math import sin
from random import Random

from game.ui.kit import Item, Picture, Rect, clamp
from game.ui.kit.theme import ALERT, GOLD, GOOD, IVORY

SECONDS = 2.2
_COLOURS = (GOLD, ALERT, GOLD, IVORY, GOOD)
_FEWEST, _MOST = 10, 64


@cache
def _throws() -> list[tuple[float, float, float]]:
    random = Random(1).random
    return [(random() - 0.5, random(), random() * 0.35) for _ in range(_MOST)]


def confetti(screen: Rect, elapsed: float, points: float) -> list[Item]:
    """The more points were won, the more pieces fly, and the higher."""
    count = round(clamp(points * 0.6, _FEWEST, _MOST))
    least = 0.3 + 0.25 * count / _MOST
    items: list[Item] = []
    for number, (aside, force, delay) in enumerate(_throws()[:count] if elapsed < SECONDS else ()):
        share = (elapsed - delay) / (SECONDS - 0.35)
        if 0 < share < 1:
            side = 14 + number % 3 * 5
            x = screen.w / 2 + aside * min(screen.w, 900) * (0.25 + share) + 10 * sin(share * 9 + number)
            y = screen.h * (1 - (least + 0.42 * force) * 4 * share * (1 - share))
            items.append(Picture(Rect(x, y, side, side), "suit", str(number % 4), _COLOURS[number % 5]))
    return items
