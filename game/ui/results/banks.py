"""The banks of a finished deal, card by card and in order of place."""

from collections.abc import Sequence
from typing import NamedTuple

from game.play.setup import Player
from game.rules.cards import Cards, cards_in, mask_of, points
from game.rules.view import View
from game.text import Words
from game.text.cards import cards_name, points_name
from game.ui.kit import Box, Picture, Rect, Scene, around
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
    is_placed: bool = True,
) -> list["Bank"]:
    scores = standing.totals if standing and standing.is_final else view.scores()
    lines = []
    for seat in sorted(range(len(scores)), key=lambda seat: -scores[seat]):
        place = 1 + sum(score > scores[seat] for score in scores) if any(scores) and is_placed else 0
        mood = "happy" if place == 1 else "upset" if place and scores[seat] == min(scores) else "calm"
        portrait = f"{portrait_of(players, seat, own_face)}:{mood}"
        lines.append(Bank(view, seat, names[seat], portrait, _scored(view, seat), place, standing))
    return lines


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


class Bank(NamedTuple):
    view: View
    seat: int
    name: str
    portrait: str
    melds: Sequence[Cards]
    rank: int  # its place, or 0 while there is none to show
    standing: Standing | None

    @property
    def score(self) -> int:
        return points(sum(self.melds))

    def aside(self, words: Words) -> str:
        """In a match, the figure that is not the main one."""
        if not self.standing:
            return ""
        total = words("Total {points}", points=self.standing.totals[self.seat])
        return f"+{self.score}" if self.standing.is_final else total

    @property
    def carried(self) -> int | None:
        """What the figure counts up from, or None if there is no figure worth showing."""
        if self.standing and self.standing.is_final:
            return self.standing.totals[self.seat] - self.score
        return 0 if any(self.view.scores()) else None

    def _facts(self, words: Words) -> list[str]:
        view, score = self.view, self.score
        facts = [] if view.held[self.seat] else [words("Went out")]
        if self.standing and self.standing.is_final:
            return [*facts, words("+{points} in this deal", points=score)]
        if self.standing and tuple(self.standing.totals) != view.scores():
            return [*facts, words("{points} in the match", points=self.standing.totals[self.seat])]
        if not any(view.scores()):
            return facts or [words.n("{n} card left", "{n} cards left", view.held[self.seat])]
        return facts if self.melds else [*facts, words("Nothing banked")]

    def place(self, scene: Scene, at: Rect) -> float:
        words, has_won, carried = scene.words, self.rank == 1, self.carried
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
        rect = at._replace(h=bottom + 6 - at.y)
        total = total._replace(h=26) if is_crowded else total._replace(y=rect.y, h=rect.h)

        scene.add(Box(rect, (*GOLD, 30), RADIUS, GOLD, 2) if has_won else Box(rect, WELL, RADIUS, HAIRLINE))
        self.draw_portrait(scene, portrait.moved(0, (rect.h - 12 - _FACE) / 2))
        scene.label(name, self.name, STRONG, GOLD if has_won else IVORY)
        scene.paragraph(said, facts, SMALL, MUTED)
        scene.read(rect, self.spoken(words))

        for card, slot in (left | cards).items():
            scene.card("small", slot, card)
        if left:
            scene.read(around([*left.values()]), cards_name(words, mask_of(left)), "image")
        if carried is not None:
            score = carried + self.score
            colour = GOLD if has_won else IVORY if score else MUTED
            scene.lines(total.middle(total.w, _FIGURE.line), [str(score)], _FIGURE, colour, "right")
        return rect.h

    def _figure_width(self, scene: Scene, left: dict[int, Rect]) -> float:
        if self.carried is None:
            return around([*left.values()]).w if left else 0
        return max(44, scene.measure(str(self.carried + self.score), _FIGURE) + 4)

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

    def spoken(self, words: Words) -> str:
        melds = "; ".join(cards_name(words, meld) for meld in self.melds)
        score = points_name(words, self.score + (self.carried or 0))
        place = words("Place {place}", place=self.rank) if self.rank else ""
        return ". ".join(filter(None, [f"{self.name}: {score}", melds, " · ".join(self._facts(words)), place]))

    def draw_portrait(self, scene: Scene, rect: Rect) -> None:
        scene.add(Picture(rect, "portrait", self.portrait))
        badge = Rect(rect.x - 4, rect.bottom - 19, 21, 21)
        if self.rank == 1:
            scene.add(Box(badge, GOLD, badge.h / 2, PANEL))
            scene.icon(badge, "trophy", INK, 14)
        elif self.rank:
            scene.add(Box(badge, PANEL, badge.h / 2, EDGE))
            scene.lines(badge.middle(badge.w, 17), [str(self.rank)], STRONG.sized(13), IVORY, "centre")
