"""What lies in the middle of the felt and is no card: the counting aid and the reserve's number."""

from functools import lru_cache

from game.rules.cards import DECKS, Card, cards_in, rank_of, suit_of
from game.rules.view import View
from game.text import Words
from game.text.cards import index
from game.ui.kit import Box, Item, Picture, Rect, Scene, Text, clamp
from game.ui.kit.theme import EDGE, HAIRLINE, INK, IVORY, MUTED, SMALL, STRONG, WELL, Colour
from game.ui.kit.typeset import Measure

from .places import Middle
from .row import grid_cell

GRID = (*WELL[:3], 140)
EMPTY_CELL = (251, 246, 233, 11)


def draw_aid(scene: Scene, middle: Middle, view: View) -> None:
    """A cell names its card while that is unseen, is outlined while it is held, and is bare once it has gone."""
    scene.add(Box(middle.grid.inset(-2), GRID, 8))
    for card in cards_in(DECKS[view.options.deck] & (view.hand | view.unseen())):
        cell, is_held = grid_cell(middle.grid, view.options.deck, card), bool(view.hand >> card & 1)
        scene.add(*_named_cell(scene.words, scene.measure, cell, card, is_held))
    words, font = scene.words, SMALL.sized(12)
    keys: list[tuple[str, Colour | None, Colour | None]] = [
        (words.within("the counting aid's legend", "row"), IVORY, IVORY),
        (words.within("the counting aid's legend", "unseen"), GRID, None),
        (words.within("the counting aid's legend", "yours"), None, MUTED),
        (words.within("the counting aid's legend", "played"), GRID, HAIRLINE),
    ]
    widths = [scene.measure(text, font) + 24 for text, _, _ in keys]
    line = middle.legend.middle(sum(widths) - 8, middle.legend.h).moved(0, 2)
    for (text, fill, edge), width in zip(keys, widths, strict=True):
        sample, label = line.cut_left(10, 4)
        scene.add(Box(sample.middle(9, 11), fill, 2, edge))
        if not edge:
            scene.add(Picture(sample.middle(9, 9), "suit", "3", EDGE))
        scene.label(label._replace(w=width - 23), text, font, MUTED)
        _, line = line.cut_left(width)


@lru_cache(maxsize=128)
def _named_cell(words: Words, measure: Measure, cell: Rect, card: Card, is_held: bool) -> tuple[Item, ...]:
    is_wide, colour = cell.w > cell.h * 1.4, MUTED if is_held else EDGE
    size = clamp(round(cell.h * (0.55 if is_wide else 0.32)), 10, 16)
    rank, sign = cell.middle(size * 2.1, size).columns(2) if is_wide else cell.middle(cell.w, size * 1.9).lines(2)
    text, font = index(words, rank_of(card)), STRONG.sized(size)
    return (
        Box(cell, None, cell.w * 0.1, MUTED) if is_held else Box(cell, EMPTY_CELL, cell.w * 0.1),
        Text(rank.middle(measure(text, font), font.line), text, font, colour),
        Picture(sign.middle(size * 0.75, size * 0.75), "suit", str(suit_of(card)), colour),
    )


@lru_cache(maxsize=1)
def reserve_count(measure: Measure, pile: Rect, left: int, is_face_up: bool) -> list[Item]:
    font, text = STRONG.sized(clamp(round(pile.w * 0.3), 14, 20)), str(left)
    badge = pile.middle(font.size * 1.65, font.line + 1)
    if is_face_up and left:
        badge = badge._replace(x=pile.right - badge.w + 5, y=pile.bottom - badge.h + 3)
    ground = Box(badge, IVORY, badge.h / 2, INK) if left else Box(pile, WELL, pile.w * 0.08, HAIRLINE)
    return [
        ground,
        Text(badge.middle(measure(text, font), font.line), text, font, INK if left else MUTED),
    ]
