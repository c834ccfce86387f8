"""What can be painted. Items are values, so the painter finds what changed by comparing two frames."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from .geometry import Rect
from .theme import Colour, Font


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


Look = Literal["face", "tile", "back"]  # a tile is a face with only its index, for where space is short
Ring = Literal["", "playable", "chosen"]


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

    @property
    def unmarked(self) -> "CardArt":
        """The card alone. Its ring and dot are laid on separately, so one picture serves with any of them."""
        return self._replace(ring="", fresh=False, focused=False) if self.ring or self.fresh or self.focused else self


class CardItem(NamedTuple):
    """A card. One in flight has its art stretched to `rect`."""

    rect: Rect
    art: CardArt


Item = Box | Text | Picture | Curve | CardItem


class Layer(NamedTuple):
    items: Sequence[Item]
    clip: Rect | None = None
    scroll: float = 0
