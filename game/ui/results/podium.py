"""The players side by side, each over a score that counts up, and what a rival says to it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.rules.cards import cards_in, points
from game.ui.kit import Box, CardItem, Item, Rect, Scene, Text, clamp
from game.ui.kit.motion import Flight
from game.ui.kit.theme import BODY, CARD_SHAPE, GOLD, HAIRLINE, INK, IVORY, MUTED, RADIUS, SMALL, STRONG, TITLE, WELL

from .banks import Bank

FORMS = ((72, True), (72, False), (48, False))  # a podium's last two fields, the roomiest first
TURNING = 0.3  # seconds for one card
_CARD, _MELD = 34, 31  # a card's width, and how much of a meld's height the next one leaves in sight
_PADDING = 6


class Podium(NamedTuple):
    banks: Sequence[Bank]  # in order of place, as a screen reader gets them. They stand in the order of the seats
    counting: float  # seconds for the richest
    elapsed: Callable[[], float]
    face: float
    shows_melds: bool

    def place(self, scene: Scene, at: Rect) -> float:
        columns = at.columns(len(self.banks), 6)
        face = min(self.face, columns[0].w - 2 * _PADDING)
        figure = TITLE.sized(34 if face > 60 else 28)
        name, has_aside = scene.enlarged(STRONG).line + 2, bool(self.banks[0].standing)
        melds = max(len(bank.melds) for bank in self.banks) * self.shows_melds
        cards = (melds - 1) * _MELD + _CARD * CARD_SHAPE + 4 if melds else 0
        digits = 0 if self.banks[0].carried is None else figure.line  # a row of noughts tells nothing
        height = face + name + digits + has_aside * SMALL.line + cards + 2 * _PADDING
        for bank in self.banks:
            rect, has_won = columns[bank.seat]._replace(h=height), bank.rank == 1
            scene.add(Box(rect, (*GOLD, 30), RADIUS, GOLD, 2) if has_won else Box(rect, WELL, RADIUS, HAIRLINE))
            portrait, rest = rect.inset(3, _PADDING).cut_top(face)
            title, rest = rest.cut_top(name)
            score, rest = rest.cut_top(digits)
            aside, rest = rest.cut_top(has_aside * SMALL.line, 3)
            bank.draw_portrait(scene, portrait.middle(face, face))
            scene.label(title, bank.name, STRONG, GOLD if has_won else IVORY, "centre")
            told = bank.aside(scene.words)
            fits = scene.measure(told, SMALL.sized(12)) <= aside.w
            scene.label(aside, told if fits else told.split()[-1], SMALL, MUTED, "centre")
            scene.read(rect, bank.spoken(scene.words))
            flights = self._flights(scene, bank, rest.inset(2, 0)) if melds else []
            if digits:
                scene.live(partial(self._counted, scene, bank, flights, score, figure.size))
        return height

    @property
    def _pace(self) -> float:
        """Seconds for a point. All count alike, so the winner's figure is the last to stop."""
        return self.counting / max(1, *(bank.score for bank in self.banks))

    def _flights(self, scene: Scene, bank: Bank, at: Rect) -> list[Flight]:
        card, flights, counted = Rect(0, 0, _CARD, round(_CARD * CARD_SHAPE)), [], 0
        for line, meld in enumerate(map(cards_in, bank.melds)):
            stride = min(scene.cards.art("small", card).strip + 1, (at.w - _CARD) / (len(meld) - 1))
            x = at.centre[0] - (_CARD + stride * (len(meld) - 1)) / 2
            for number, each in enumerate(meld):
                slot = card.moved(x + number * stride, at.y + line * _MELD)
                back, face = (CardItem(slot, scene.cards.art(look, slot, each)) for look in ("back", "small"))
                flights.append(Flight(back, face, counted * self._pace, TURNING))
                counted += points(1 << each)
        return flights

    def _counted(self, scene: Scene, bank: Bank, flights: list[Flight], at: Rect, size: float) -> list[Item]:
        now, font = self.elapsed(), TITLE.sized(size)
        score = str((bank.carried or 0) + (min(bank.score, int(now / self._pace)) if self.counting else bank.score))
        colour = GOLD if bank.rank == 1 else IVORY if score != "0" else MUTED
        figure = Text(at.middle(scene.measure(score, font), font.line), score, font, colour)
        return [*(flight.at(now) for flight in flights), figure]


class Saying(NamedTuple):
    """A speech bubble over one seat of the podium."""

    text: str
    name: str
    seat: int
    seats: int

    def place(self, scene: Scene, at: Rect) -> float:
        font, x = BODY.sized(14 if at.w < 320 else 15), at.columns(self.seats, 6)[self.seat].centre[0]
        width = min(at.w, scene.measure(self.text, scene.enlarged(font)) + 26)
        height = scene.text_height(self.text, font, width - 24) + 9
        rect = Rect(clamp(x - width / 2, at.x, at.right - width), at.y, width, height)
        scene.add(Box(Rect(x - 5, rect.bottom - 4, 10, 10), IVORY, 5), Box(rect, IVORY, RADIUS))
        scene.paragraph(rect.inset(12, 4), self.text, font, INK, "centre")
        scene.read(rect, f"{self.name}: {self.text}", id="saying")
        return height
