"""What can be painted. Items are values, so the painter finds what changed by comparing two frames."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from .geometry import Rect
from .looks import DEFAULT_BACK
from .theme import TOUCH, Colour, Font


class Box(NamedTuple):
    rect: Rect
    fill: Colour | None
    radius: float = 0
    edge: Colour | None = None
    edge_width: float = 1


class Text(NamedTuple):
    """One line, in a rectangle of its own size."""

    rect: Rect
    text: str
    font: Font
    colour: Colour


class Picture(NamedTuple):
    rect: Rect
    kind: Literal["icon", "portrait", "emblem", "suit"]
    name: str = ""
    colour: Colour = (0, 0, 0)


class Curve(NamedTuple):
    rect: Rect
    points: tuple[tuple[float, float], ...]  # from (0, 0), the top left of `rect`, to (1, 1)
    colour: Colour
    width: float


# A small card is made to be overlapped: its left edge tells it. A tile is only an index, for where space is short.
Look = Literal["face", "small", "tile", "back"]
Ring = Literal["", "playable", "layable", "chosen"]

_FULL_FACE_FROM = 56  # a small card this wide has room for the pips and the courts


class CardArt(NamedTuple):
    """How a card looks at rest."""

    look: Look
    w: float
    h: float
    card: int = 0
    rank: str = ""  # as the index shows it, in the player's language
    four_colour: bool = False
    angle: float = 0  # degrees, clockwise
    ring: Ring = ""
    fresh: bool = False  # just drawn or just discarded
    focused: bool = False
    back: str = DEFAULT_BACK  # one of looks.BACKS
    large_print: bool = False
    faded: bool = False  # it no longer matters

    @property
    def unmarked(self) -> "CardArt":
        """The card alone. Its ring and dot are laid on separately, so one picture serves with any of them."""
        return self._replace(ring="", fresh=False, focused=False) if self.ring or self.fresh or self.focused else self

    @property
    def bold(self) -> bool:
        """Whether it has a large index, and beside it less of a picture."""
        return self.look in ("face", "small") if self.large_print else self.look == "small" and self.w < _FULL_FACE_FROM

    @property
    def strip(self) -> float:
        """How much of a face's or small card's left edge must show. Its index and sign are 1.8 times as tall."""
        if not self.bold:
            return self.w * 0.3
        # A fan shows a finger's width of each card, and overlapped rows show 30 of each card's height.
        widest = TOUCH - 2 if self.look == "face" else 24 if self.large_print else 16.5
        return min(max(self.w * 0.45, 14), self.w * 0.5, widest)


class CardItem(NamedTuple):
    """A card. One in flight has its art stretched to `rect`."""

    rect: Rect
    art: CardArt


Item = Box | Text | Picture | Curve | CardItem


class Layer(NamedTuple):
    items: Sequence[Item]
    clip: Rect | None = None
    scroll: float = 0
