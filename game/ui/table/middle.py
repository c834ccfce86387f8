"""What lies on the felt and does not move: the row's grid, the reserve, the message."""

from collections.abc import Iterable
from functools import lru_cache

from game.rules.cards import DECKS, Card, Cards, cards_in, points, rank_of, suit_of
from game.rules.view import View
from game.text import Words
from game.text.cards import index
from game.ui.kit import Box, Item, Picture, Rect, Scene, Text, clamp, fit
from game.ui.kit.theme import BODY, GOLD, HAIRLINE, INK, IVORY, MUTED, PANEL, STRONG, TITLE, WELL
from game.ui.kit.typeset import Measure

from .spreads import row_cell, spotlight

ROW = (4, 24, 18, 140)
BARE = (251, 246, 233, 11)  # an empty place in the row,
UNSEEN = (134, 172, 152)  # and the name of its card
_TRAY = (122, 22, 34)
_HELD = (214, 232, 220)


def draw_row(scene: Scene, row: Rect, view: View, aid: bool, is_target: bool) -> None:
    """With the aid, a cell names its card while that is unseen, is outlined while it is held, and is bare once gone."""
    scene.add(Box(row.inset(-3), ROW, 8, GOLD if is_target else None, 2))
    deck = view.options.deck
    if not view.row and len(view.history) < len(view.held):
        # Until the first discard, a newcomer would see only a grid.
        scene.add(*(_bare_cell(row_cell(row, deck, card)) for card in cards_in(DECKS[deck])))
        font = BODY.sized(clamp(round(row.h / 10), 15, 20))
        scene.label(row.inset(8), scene.words("The row: discards go here"), font, MUTED, "centre")
        return
    for card in cards_in((view.hand | view.unseen()) if aid else DECKS[deck] & ~view.row):
        cell, is_held = row_cell(row, deck, card), bool(view.hand >> card & 1)
        scene.add(*_named_cell(scene.words, scene.measure, cell, card, is_held) if aid else [_bare_cell(cell)])


@lru_cache(maxsize=128)
def _named_cell(words: Words, measure: Measure, cell: Rect, card: Card, is_held: bool) -> tuple[Item, ...]:
    size, colour = clamp(round(cell.h * 0.32), 10, 16), _HELD if is_held else UNSEEN
    rank, sign = cell.middle(cell.w, size * 1.9).lines(2)
    text, font = index(words, rank_of(card)), STRONG.sized(size)
    return (
        Box(cell, None, cell.w * 0.1, _HELD) if is_held else _bare_cell(cell),
        Text(rank.middle(measure(text, font), font.line), text, font, colour),
        Picture(sign.middle(size * 0.75, size * 0.75), "suit", str(suit_of(card)), colour),
    )


def _bare_cell(cell: Rect) -> Box:
    return Box(cell, BARE, cell.w * 0.1)


def draw_trays(scene: Scene, threes: Iterable[Rect]) -> None:
    """A three lies in a tray, which parts it from the next one and from the row."""
    scene.add(*(Box(three.inset(-2), _TRAY, 4) for three in threes))


def draw_reserve(scene: Scene, rect: Rect, view: View) -> None:
    if not view.reserve:
        scene.add(Box(rect, WELL, rect.w * 0.08, HAIRLINE))
    step = rect.w / 60
    for depth in reversed(range(min(4, -(-view.reserve // 6)))):
        scene.card("back", rect.moved(depth * step, depth * step))
    font = STRONG.sized(clamp(round(rect.w * 0.3), 14, 20))
    badge = rect.middle(font.size * 1.65, font.line + 1)
    if view.secrets and view.secrets.reserve:
        scene.card("face", rect, view.secrets.reserve[0])
        badge = badge._replace(x=rect.right - badge.w + 5, y=rect.bottom - badge.h + 3)
    if view.reserve:
        scene.add(Box(badge, IVORY, badge.h / 2, INK))
    scene.label(badge, str(view.reserve), font, INK if view.reserve else MUTED, "centre")


def draw_message(scene: Scene, rect: Rect, text: str, stressed: bool) -> None:
    """A text too long for its place hangs down from it on a plate of its own, clear of the row."""
    font = BODY.sized(18 if rect.w > 440 else 16)
    inside = rect.inset(8, 1) if stressed else rect
    lines, font = fit(scene.measure, text, font, inside.w, inside.h)
    height = len(lines) * font.line
    top = inside.y + max(0, inside.h - height) / 2
    if stressed or height > rect.h + 4:
        width = min(rect.w, max(scene.measure(line, font) for line in lines) + 24)
        plate = Rect(rect.centre[0] - width / 2, top, width, height).inset(0, -clamp((rect.h - height) / 2, 2, 6))
        scene.add(Box(plate, PANEL, 10, GOLD))
    scene.paragraph(inside._replace(y=top), "\n".join(lines), font, IVORY, "centre")


def draw_spotlight(scene: Scene, row: Rect, meld: Cards, name: str) -> None:
    """The row dims behind a meld that is held up, and its worth stands beneath."""
    scene.add(Box(row.inset(-3), (6, 28, 21, 232), 8, GOLD))
    _, caption = spotlight(row)
    font = TITLE.sized(clamp(round(caption.h * 0.7), 16, 28))
    scene.label(caption.moved(0, 1).inset(8, 0), f"{name}  +{points(meld)}", font, GOLD, "centre")
