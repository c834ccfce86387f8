"""The screen as the device has it, and as layouts see it."""

from functools import lru_cache
from math import sqrt
from typing import NamedTuple

from .geometry import Rect

SMALLEST = (320, 568)  # every layout fits this, either way up; a smaller window is zoomed out
MOST_RATIO = 3
MOST_PIXELS = 3840 * 2160  # beyond this a picture costs more memory than its sharpness is worth

# A browser's zoom shows as a smaller window. If the picture kept pace with the window, zooming would change nothing.
# At this rate a zoom to 150% still enlarges by a quarter.
_GROWTH = 0.44


class Viewport(NamedTuple):
    width: float  # in CSS pixels
    height: float
    ratio: float = 1  # device pixels to a CSS pixel
    insets: tuple[float, float, float, float] = (0, 0, 0, 0)  # top, right, bottom, left: notches and home bars

    @property
    def density(self) -> float:
        """Canvas pixels to a CSS pixel."""
        return min(self.ratio, MOST_RATIO, sqrt(MOST_PIXELS / (self.width * self.height)))

    @property
    def pixels(self) -> tuple[int, int]:
        return max(1, round(self.width * self.density)), max(1, round(self.height * self.density))

    @property
    def upright(self) -> bool:
        return self.height > self.width

    @property
    def is_low(self) -> bool:
        """As a phone on its side is."""
        return self.safe.h < 480

    @property
    @lru_cache(maxsize=1)  # noqa: B019 - a value, and asked for in every frame
    def zoom(self) -> float:
        """CSS pixels to a point, so that a large screen gets a larger picture."""
        short, long = sorted(self._safe_pixels()[2:])
        roomy = min(short / 480, long / 860) if self.upright else min(short / 720, long / 1180)
        return max(roomy**_GROWTH if roomy > 1 else 0, min(1, short / SMALLEST[0], long / SMALLEST[1]))

    @property
    def whole(self) -> Rect:
        return Rect(0, 0, self.width, self.height).scaled(1 / self.zoom)

    @property
    @lru_cache(maxsize=1)  # noqa: B019
    def safe(self) -> Rect:
        return self._safe_pixels().scaled(1 / self.zoom)

    def _safe_pixels(self) -> Rect:
        top, right, bottom, left = self.insets
        return Rect(left, top, max(1, self.width - left - right), max(1, self.height - top - bottom))
