"""The banks of a finished deal, in order of place, turned over and counted."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.play.setup import Player
from game.rules.cards import Cards, cards_in, mask_of, points
from game.rules.view import View
from game.text import Words
from game.text.cards import cards_name, points_name
from game.ui.kit import Beside, Block, Box, CardItem, Item, Picture, Rect, Scene, Text, around
from game.ui.kit.blocks import SPACING, height_of
from game.ui.kit.motion import Flight
from game.ui.kit.theme import (
    CARD_SHAPE,
    EDGE,
    GAP,
    GOLD,
    HAIRLINE,
    INK,
    IVORY,
    MUTED,
    PANEL,
    RADIUS,
    SMALL,
    STRONG,
    TITLE,
    WELL,
)
from game.ui.players import portrait_of

TURNING = 0.3  # seconds for one card
_CARD = 34
_FACE = 48
_FIGURE = TITLE.sized(28)


class Standing(NamedTuple):
    """A match's totals, with this deal in them."""

    totals: Sequence[int]
    is_final: bool  # then they decide the places, and not this deal


def banks(
    view: View,
    names: Sequence[str],
    players: Sequence[Player],
    own_face: str = "",
    standing: Standing | None = None,
    counting: float = 0,
    elapsed: Callable[[], float] = lambda: TURNING,
    in_pairs: bool = False,
) -> list[Block]:
    """The richest takes `counting` seconds to turn over. While they are being counted, no winner is marked."""
    scores = standing.totals if standing and standing.is_final else view.scores()
    scored = [_scored(view, seat) for seat in range(len(scores))]
    between = counting / max(1, *(sum(melds).bit_count() for melds in scored))
    lines = []
    for seat in sorted(range(len(scores)), key=lambda seat: -scores[seat]):
        place = 1 + sum(score > scores[seat] for score in scores) if any(scores) and not counting else 0
        mood = "happy" if place == 1 else "upset" if place and scores[seat] == min(scores) else "calm"
        portrait = f"{portrait_of(players, seat, own_face)}:{mood}"
        lines.append(_Bank(view, seat, names[seat], portrait, scored[seat], place, standing, elapsed, between))
    return [_Pair(lines[:2]), _Pair(lines[2:])] if in_pairs else [*lines]


def _scored(view: View, seat: int) -> list[Cards]:
    threes = [three.cards for three in view.threes if three.owner == seat and view.options.threes_score]
    return [*view.banked_by(seat), *threes]


def _spread(scene: Scene, at: Rect, melds: Sequence[Cards]) -> dict[int, Rect]:
    """Each meld's cards overlap. A run too long for one line goes on in the next."""
    card = Rect(0, 0, _CARD, round(_CARD * CARD_SHAPE))
    stride = scene.cards.art("small", card).strip + 1
    found, x, y = {}, at.x, at.y
    for meld in melds:
        for number, each in enumerate(cards_in(meld)):
            needs = _CARD + (0 if number else stride * (meld.bit_count() - 1))
            if x > at.x and x + needs > at.right:
                x, y = at.x, y + card.h + 4
            found[each] = card.moved(x, y)
            x += stride
        x += _CARD - stride + 6
    return found


class _Bank(NamedTuple):
    view: View
    seat: int
    name: str
    portrait: str
    melds: Sequence[Cards]
    rank: int  # its place, or 0 while there is none to show
    standing: Standing | None
    elapsed: Callable[[], float]
    between: float  # seconds from one card to the next
    least_height: float = 0

    @property
    def _carried(self) -> int | None:
        """What the figure counts up from, or None if there is no figure worth showing."""
        if self.standing and self.standing.is_final:
            return self.standing.totals[self.seat] - points(sum(self.melds))
        return 0 if any(self.view.scores()) else None

    def _facts(self, words: Words) -> list[str]:
        view, score = self.view, points(sum(self.melds))
        facts = [] if view.held[self.seat] else [words("Went out")]
        if self.standing and self.standing.is_final:
            return [*facts, words("+{points} in this deal", points=score)]
        if self.standing and tuple(self.standing.totals) != view.scores():
            return [*facts, words("{points} in the match", points=self.standing.totals[self.seat])]
        if not any(view.scores()):
            return facts or [words.n("{n} card left", "{n} cards left", view.held[self.seat])]
        return facts if self.melds else [*facts, words("Nothing banked")]

    def place(self, scene: Scene, at: Rect) -> float:
        words, has_won, carried = scene.words, self.rank == 1, self._carried
        facts = " · ".join(self._facts(words))
        portrait, rest = Rect(at.x + GAP, at.y + 6, at.w - 2 * GAP, _FACE).cut_left(_FACE, GAP)
        left = self._left_in_hand(scene, rest) if carried is None else {}
        total, beside = rest.cut_right(self._figure_width(scene, left), 2)
        name, said = self._head(scene, beside, facts)
        below = Rect(rest.x, max(name.bottom, said.bottom) + 3, rest.w, 0)
        cards = _spread(scene, below._replace(w=beside.w), self.melds)
        is_crowded = any(slot.y > below.y for slot in cards.values())
        if is_crowded:  # then the cards pass under the figure
            cards = _spread(scene, below._replace(y=max(below.y, total.y + 29)), self.melds)
        bottom = max(portrait.bottom, said.bottom, *(slot.bottom + 2 for slot in cards.values()))
        rect = at._replace(h=max(self.least_height, bottom + 6 - at.y))
        total = total._replace(h=26) if is_crowded else total._replace(y=rect.y, h=rect.h)

        scene.add(Box(rect, (*GOLD, 30), RADIUS, GOLD, 2) if has_won else Box(rect, WELL, RADIUS, HAIRLINE))
        self._draw_portrait(scene, portrait.moved(0, (rect.h - 12 - _FACE) / 2))
        scene.label(name, self.name, STRONG, GOLD if has_won else IVORY)
        scene.paragraph(said, facts, SMALL, MUTED)
        scene.read(rect, self._spoken(words, facts))

        for card, slot in left.items():
            scene.card("small", slot, card)
        if left:
            scene.read(around([*left.values()]), cards_name(words, mask_of(left)), "image")
        flights = []
        for number, (card, slot) in enumerate(cards.items()):
            back, face = (CardItem(slot, scene.cards.art(look, slot, card)) for look in ("back", "small"))
            flights.append(Flight(back, face, number * self.between, TURNING))
        if carried is not None:
            scene.live(lambda: self._counted(scene, flights, carried, total))
        return rect.h

    def _figure_width(self, scene: Scene, left: dict[int, Rect]) -> float:
        if self._carried is None:
            return around([*left.values()]).w if left else 0
        return max(44, scene.measure(str(self._carried + points(sum(self.melds))), _FIGURE) + 4)

    def _left_in_hand(self, scene: Scene, at: Rect) -> dict[int, Rect]:
        """In place of a nought, if the name keeps room enough."""
        hand = self.view.secrets.hands[self.seat] if self.view.secrets else 0
        cards = _spread(scene, at, [hand])
        spare = at.right - max((slot.right for slot in cards.values()), default=at.x)
        needs = max(100 * scene.text_scale, scene.measure(self.name, scene.enlarged(STRONG)) + GAP)
        return {card: slot.moved(spare, 0) for card, slot in cards.items()} if spare >= needs else {}

    def _head(self, scene: Scene, at: Rect, facts: str) -> tuple[Rect, Rect]:
        """The places of the name and of the facts: on one line if cards follow and both fit."""
        strong, small = scene.enlarged(STRONG), scene.enlarged(SMALL)
        name = at._replace(h=strong.line)
        after = scene.measure(self.name, strong) + GAP
        if self.melds and after + scene.measure(facts, small) + 4 <= at.w:
            return name, Rect(at.x + after, name.bottom - small.line - 0.5, at.w - after, small.line)
        said = Rect(at.x, name.bottom, at.w, scene.text_height(facts, SMALL, at.w))
        down = 0 if self.melds else max(0, (at.h - name.h - said.h) / 2)
        return name.moved(0, down), said.moved(0, down)

    def _spoken(self, words: Words, facts: str) -> str:
        melds = "; ".join(cards_name(words, meld) for meld in self.melds)
        score = points_name(words, points(sum(self.melds)) + (self._carried or 0))
        place = words("Place {place}", place=self.rank) if self.rank else ""
        return ". ".join(filter(None, [f"{self.name}: {score}", melds, facts, place]))

    def _draw_portrait(self, scene: Scene, rect: Rect) -> None:
        scene.add(Picture(rect, "portrait", self.portrait))
        badge = Rect(rect.x - 4, rect.bottom - 19, 21, 21)
        if self.rank == 1:
            scene.add(Box(badge, GOLD, badge.h / 2, PANEL))
            scene.icon(badge, "trophy", INK, 14)
        elif self.rank:
            scene.add(Box(badge, PANEL, badge.h / 2, EDGE))
            scene.lines(badge.middle(badge.w, 17), [str(self.rank)], STRONG.sized(13), IVORY, "centre")

    def _counted(self, scene: Scene, flights: list[Flight], carried: int, total: Rect) -> list[Item]:
        now, font = self.elapsed(), _FIGURE
        score = str(carried + sum(points(1 << it.target.art.card) for it in flights if now >= it.start + TURNING / 2))
        rect, _ = total.middle(total.w, font.line).cut_right(scene.measure(score, font))
        colour = GOLD if self.rank == 1 else IVORY if score != "0" else MUTED
        return [*(flight.at(now) for flight in flights), Text(rect, score, font, colour)]


class _Pair(NamedTuple):
    """Banks side by side, equally tall."""

    banks: Sequence[_Bank]

    def place(self, scene: Scene, at: Rect) -> float:
        width = at.columns(len(self.banks), SPACING)[0].w
        tallest = max(height_of(scene, width, [bank]) for bank in self.banks)
        return Beside([bank._replace(least_height=tallest) for bank in self.banks]).place(scene, at)
