"""Colours and type. tests/ui/test_theme.py holds each pair to its contrast."""

from typing import NamedTuple

Colour = tuple[int, int, int] | tuple[int, int, int, int]


class Font(NamedTuple):
    face: str
    size: float

    @property
    def line(self) -> float:
        return round(self.size * 1.28)

    def sized(self, size: float) -> "Font":
        return Font(self.face, size)

    def enlarged(self, scale: float) -> "Font":
        """For a player's text size. Type larger than body text gains only as much as that does."""
        return self if scale == 1 else self.sized(round(self.size + min(self.size, BODY.size) * (scale - 1)))


IVORY = (251, 246, 233)
MUTED = (200, 220, 206)
GOLD = (242, 193, 78)
INK = (38, 30, 14)  # on gold and on ivory
ALERT = (255, 176, 156)
GOOD = (150, 226, 170)
PANEL = (17, 48, 39)
RAISED = (31, 72, 59)  # buttons
EDGE = (132, 172, 152)
WELL = (4, 24, 18, 84)  # a hollow in the felt
SHADE = (*WELL[:3], 180)  # over the screen behind a panel
HAIRLINE = (251, 246, 233, 36)

TITLE = Font("serif-bold", 22)
HEADING = Font("serif-bold", 19)
BODY = Font("sans", 16)
STRONG = Font("sans-bold", 16)
SMALL = Font("sans", 14)
SMALLEST_TEXT = 12

TOUCH = 44  # the least size of anything to press
GAP = 8
RADIUS = 12
CARD_SHAPE = 1.42  # height over width
