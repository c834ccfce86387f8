"""The scene that a screen draws itself on: items to paint and controls to press."""

from collections.abc import Callable, Iterable, Sequence
from typing import Literal, NamedTuple

from game.text import Words

from . import typeset
from .controls import Control, Role, Scroller
from .geometry import Rect
from .items import CardArt, CardItem, Item, Layer, Look, Picture, Ring, Text
from .looks import DEFAULT_BACK
from .theme import BODY, IVORY, Colour, Font

Align = Literal["left", "centre", "right"]
_SHARE = {"left": 0, "centre": 0.5, "right": 1}


class _Part(NamedTuple):
    items: list[Item] | Callable[[], Sequence[Item]]
    clip: Rect | None


class CardStyle(NamedTuple):
    """How this player's cards look."""

    indices: Sequence[str]  # each card's rank, in the player's language
    four_colour: bool
    back: str = DEFAULT_BACK
    large_print: bool = False

    def art(
        self, look: Look, rect: Rect, card: int = 0, angle: float = 0, ring: Ring = "", fresh: bool = False
    ) -> CardArt:
        w, h = round(rect.w, 1), round(rect.h, 1)
        if look == "back":
            return CardArt(look, w, h, angle=angle, back=self.back)
        rank = self.indices[card]
        return CardArt(look, w, h, card, rank, self.four_colour, angle, ring, fresh, large_print=self.large_print)


class Scene:
    def __init__(self, words: Words, measure: typeset.Measure, cards: CardStyle) -> None:
        self.words = words
        self.measure = measure
        self.cards = cards
        self.text_scale = 1.0  # a screen that has room for larger text sets it before it draws
        self.floats_in: Rect | None = None  # if it covers only this much, and the screen beneath shows round it
        self.has_notice = False  # it has a place of its own for the notice, and draws it there
        self.controls: list[Control] = []
        self.scroller: Scroller | None = None
        self.moving: Iterable[Item] = ()  # what `live` is about to give, to be made ready before it starts
        self.coming: Iterable[Item] = ()  # worth drawing ahead, in frames that have time to spare
        self._parts: list[_Part] = []
        self._clip: Rect | None = None
        self._start_part()

    def layers(self, scroll: float) -> list[Layer]:
        """This frame's picture."""
        return [
            Layer(items() if callable(items) else items, clip, scroll if clip else 0) for items, clip in self._parts
        ]

    def add(self, *items: Item) -> None:
        self._items += items

    def live(self, items: Callable[[], Sequence[Item]]) -> None:
        """Add what moves. It is asked for in every frame, while the rest is drawn again only after a change."""
        self._parts.append(_Part(items, self._clip))
        self._start_part()

    def start_scrolling(self, rect: Rect) -> None:
        """What comes next lies in this window, and scrolls if it is too long for it."""
        self._clip = rect
        self._start_part()

    def stop_scrolling(self, height: float) -> None:
        assert self._clip
        self.scroller = Scroller(self._clip, height)
        self._clip = None
        self._start_part()

    def control(self, control: Control) -> None:
        self.controls.append(control._replace(scrolls=True) if self._clip else control)

    def read(self, rect: Rect, label: str, role: Role = "text", id: str = "") -> None:
        """Give a screen reader the words for what is painted in `rect`."""
        self.control(Control(id or f"text-{len(self.controls)}", role, label, rect))

    def enlarged(self, font: Font) -> Font:
        return font.enlarged(self.text_scale)

    def text_height(self, text: str, font: Font, width: float) -> float:
        """What `paragraph` would take."""
        font = self._unbroken(text, font, width)
        return len(typeset.wrap(self.measure, text, font, width)) * font.line if text else 0

    def label(self, rect: Rect, text: str, font: Font = BODY, colour: Colour = IVORY, align: Align = "left") -> Rect:
        """Paint text in the middle of `rect`'s height, smaller or wrapped if it must be. Returns the room it took."""
        lines, font = self.fitted(rect, text, self._largest_in(rect, text, font))
        return self.lines(rect.middle(rect.w, len(lines) * font.line), lines, font, colour, align)

    def fitted(self, rect: Rect, text: str, font: Font) -> tuple[Sequence[str], Font]:
        """The lines and the type in which text keeps within `rect`. What is too long for the smallest is cut short."""
        lines, font = typeset.fit(self.measure, text, font, rect.w, rect.h)
        room = max(1, int(rect.h // font.line))
        if len(lines) > room:
            lines = (*lines[: room - 1], typeset.shorten(self.measure, " ".join(lines[room - 1 :]), font, rect.w))
        return lines, font

    def paragraph(self, at: Rect, text: str, font: Font = BODY, colour: Colour = IVORY, align: Align = "left") -> Rect:
        """Paint text down from the top of `at`, however long it is. Returns the room it took."""
        font = self._unbroken(text, font, at.w)
        return self.lines(at, typeset.wrap(self.measure, text, font, at.w), font, colour, align)

    def lines(self, at: Rect, lines: Sequence[str], font: Font, colour: Colour, align: Align) -> Rect:
        """Paint lines as they are, down from the top of `at`. Returns the room they took."""
        widest = 0.0
        for number, line in enumerate(lines):
            width = self.measure(line, font)
            widest = max(widest, width)
            if line:
                rect = Rect(at.x + (at.w - width) * _SHARE[align], at.y + number * font.line, width, font.line)
                self.add(Text(rect, line, font, colour))
        return Rect(at.x + (at.w - widest) * _SHARE[align], at.y, widest, len(lines) * font.line)

    def icon(self, rect: Rect, name: str, colour: Colour = IVORY, size: float = 22) -> None:
        self.add(Picture(rect.middle(size, size), "icon", name, colour))

    def card(self, look: Look, rect: Rect, card: int = 0, angle: float = 0, ring: Ring = "") -> None:
        self.add(CardItem(rect, self.cards.art(look, rect, card, angle, ring)))

    def tiles(self, rect: Rect, cards: Sequence[int]) -> None:
        """Paint cards side by side, filling `rect`."""
        for card, place in zip(cards, rect.columns(len(cards), 1), strict=True):
            self.card("tile", place, card)

    def _unbroken(self, text: str, font: Font, width: float) -> Font:
        """A paragraph is enlarged only as far as its longest word stays whole."""
        larger = self.enlarged(font)
        while larger.size > font.size and any(self.measure(word, larger) > width for word in text.split()):
            larger = larger.sized(larger.size - 1)
        return max(font, larger)

    def _largest_in(self, rect: Rect, text: str, font: Font) -> Font:
        """A label is enlarged only as far as its place allows."""
        if self.text_scale == 1:
            return font
        lines, larger = typeset.fit(self.measure, text, self.enlarged(font), rect.w, rect.h)
        while larger.size > font.size and len(lines) * larger.line > rect.h:
            larger = larger.sized(larger.size - 1)
        return max(font, larger)

    def _start_part(self) -> None:
        self._items: list[Item] = []
        self._parts.append(_Part(self._items, self._clip))
