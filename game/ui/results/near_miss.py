"""What a scoreless deal shows in place of a winner: the four that nearly was."""

from collections.abc import Sequence
from typing import NamedTuple

from game.play.near_miss import NearMiss
from game.rules.cards import cards_in, points
from game.text import Words
from game.text.cards import card_name, cards_name, points_name
from game.ui.kit import Box, Paragraph, Rect, Scene
from game.ui.kit.blocks import height_of, stack
from game.ui.kit.theme import CARD_SHAPE, GAP, GOLD, HAIRLINE, RADIUS, SMALL, STRONG, WELL

_CARD = 50
_LIFT = 8  # of the missing card
_PADDING = 10


def near_miss_text(words: Words, miss: NearMiss, names: Sequence[str], you: int | None) -> tuple[str, str]:
    """Who came near, and how."""
    name, worth = names[miss.seat], points_name(words, points(miss.had | 1 << miss.missing))
    if miss.seat == you:
        who = words("You were one card short of {points}", points=worth)
    else:
        who = words("{name} was one card short of {points}", name=name, points=worth)
    card, holder = card_name(words, miss.missing), "" if miss.holder is None else names[miss.holder]
    if miss.place == "row":
        where = words("The {card} lay in the row.", card=card)
    elif miss.place == "reserve":
        where = words("The {card} was still in the reserve.", card=card)
    elif miss.place == "three":
        where = words("The {card} lay in another three.", card=card)
    elif miss.holder == you:
        where = words("The {card} was still in your hand.", card=card)
    else:
        where = words("The {card} was still in {name}'s hand.", card=card, name=holder)
    if miss.is_laid:
        return who, f"{words('The three lay open.')} {where}"
    return who, f"{words('The other three cards came into one hand, sooner or later.')} {where}"


class NearMissBox(NamedTuple):
    miss: NearMiss
    who: str
    how: str

    def place(self, scene: Scene, at: Rect) -> float:
        inside, width, height = at.inset(_PADDING, 0).moved(0, _PADDING), 4 * (_CARD + 4), _CARD * CARD_SHAPE + _LIFT
        is_wide = inside.w >= width + 240 * scene.text_scale
        told = [
            Paragraph(self.who, STRONG, GOLD, "left" if is_wide else "centre"),
            Paragraph(self.how, SMALL, align="left" if is_wide else "centre"),
        ]
        if is_wide:
            cards, text = inside._replace(h=height).cut_left(width, 2 * GAP)
            text = text.middle(text.w, height_of(scene, text.w, told, 2))
            text = text._replace(y=max(text.y, inside.y))
        else:
            cards = inside._replace(h=height).middle(width, height)
            text = Rect(inside.x, cards.bottom + GAP, inside.w, height_of(scene, inside.w, told, 2))
        whole = at._replace(h=max(cards.bottom, text.bottom) + _PADDING - at.y)
        scene.add(Box(whole, WELL, RADIUS, HAIRLINE))
        stack(scene, text, told, 2)
        self._draw_cards(scene, cards)
        return whole.h

    def _draw_cards(self, scene: Scene, rect: Rect) -> None:
        four = self.miss.had | 1 << self.miss.missing
        for card, column in zip(cards_in(four), rect.columns(4), strict=True):
            slot = column.middle(_CARD, _CARD * CARD_SHAPE).moved(0, _LIFT / 2)
            if card == self.miss.missing:
                scene.card("small", slot.moved(0, -_LIFT), card, 4, "playable")
            else:
                scene.card("small", slot, card)
        scene.read(rect, cards_name(scene.words, four), "image")
