"""The banks of a finished deal, turned over and counted."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.play.setup import Player
from game.rules.cards import Cards, cards_in, points
from game.rules.scoring import winners
from game.rules.view import View
from game.text.cards import cards_name, points_name
from game.ui.kit import Block, Box, CardItem, Item, Picture, Rect, Scene, Text
from game.ui.kit.motion import Flight
from game.ui.kit.theme import GOLD, HAIRLINE, IVORY, MUTED, RADIUS, SMALL, STRONG, TITLE, WELL
from game.ui.players import portrait_of

TURNING = 0.3  # seconds for one card


def banks(
    view: View,
    names: Sequence[str],
    players: Sequence[Player],
    counting: float = 0,
    elapsed: Callable[[], float] = lambda: TURNING,
) -> list[Block]:
    """The richest takes `counting` seconds to turn over. While they are being counted, no winner is marked."""
    scores = view.scores()
    best = winners(scores) if any(scores) and not counting else ()
    scored = [_scored(view, seat) for seat in range(len(scores))]
    between = counting / max(1, *(sum(melds).bit_count() for melds in scored))
    return [
        _Bank(name, portrait_of(players, seat), scored[seat], seat in best, elapsed, between)
        for seat, name in enumerate(names)
    ]


def _scored(view: View, seat: int) -> list[Cards]:
    threes = [three.cards for three in view.threes if three.owner == seat and view.options.threes_score]
    return [*view.banked_by(seat), *threes]


class _Bank(NamedTuple):
    name: str
    portrait: str
    melds: Sequence[Cards]
    has_won: bool
    elapsed: Callable[[], float]
    between: float  # seconds from one card to the next

    def place(self, scene: Scene, at: Rect) -> float:
        words, score = scene.words, points(sum(self.melds))
        portrait, rest = at._replace(h=44).moved(0, 6).inset(8, 0).cut_left(44, 10)
        total, rest = rest.cut_right(50, 4)
        cards = self._spread(Rect(rest.x, rest.y + 22, rest.w, 0))
        rect = at._replace(h=max([58, *(slot.bottom - at.y + 8 for slot in cards.values())]))
        scene.add(Box(rect, WELL, RADIUS, GOLD if self.has_won else HAIRLINE, 2 if self.has_won else 1))
        scene.add(Picture(portrait, "portrait", self.portrait))
        name = scene.label(rest._replace(w=rest.w - 24, h=20), self.name, STRONG, GOLD if self.has_won else IVORY)
        if self.has_won:
            scene.icon(Rect(name.right + 4, name.y, 20, 20), "trophy", GOLD, 17)
        if not cards:
            scene.label(rest._replace(y=rest.y + 22, h=20), words("Nothing banked"), SMALL, MUTED)
        melds = "; ".join(cards_name(words, meld) for meld in self.melds)
        scene.read(rect, f"{self.name}: {points_name(words, score)}. {melds}".strip())

        flights = []
        for number, (card, slot) in enumerate(cards.items()):
            back, face = (CardItem(slot, scene.cards.art(look, slot, card)) for look in ("back", "tile"))
            flights.append(Flight(back, face, number * self.between, TURNING))
        scene.live(lambda: self._counted(scene, flights, total))
        return rect.h

    def _spread(self, at: Rect) -> dict[int, Rect]:
        found, x, y = {}, at.x, at.y
        for meld in self.melds:
            w = min(22, at.w / meld.bit_count())
            if x > at.x and x + w * meld.bit_count() > at.right:
                x, y = at.x, y + 31
            for card in cards_in(meld):
                found[card] = Rect(x, y, w - 1, 28)
                x += w
            x += 7
        return found

    def _counted(self, scene: Scene, flights: list[Flight], total: Rect) -> list[Item]:
        now, font = self.elapsed(), TITLE.sized(28)
        score = str(sum(points(1 << it.target.art.card) for it in flights if now >= it.start + TURNING / 2))
        rect, _ = total.cut_right(scene.measure(score, font))
        return [*(flight.at(now) for flight in flights), Text(rect, score, font, GOLD if self.has_won else IVORY)]
