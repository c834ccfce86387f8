"""The cards that the player is waiting for, each with the points that it would bring."""

from game.play import hope
from game.rules.cards import Card, Cards
from game.rules.view import View
from game.ui.kit import Box, CardItem, Rect, Scene
from game.ui.kit.theme import ALERT, GOLD, MUTED, SMALL, STRONG, TITLE, WELL

_GAP = 4


def draw_outs(scene: Scene, area: Rect, view: View, thrown: Cards, is_drawing: bool) -> None:
    """Those that the throw of a card would lose are struck out."""
    outs, kept = hope.outs(view), hope.outs(view, thrown)
    if not outs or (not thrown and any(move.banked for move in view.legal())):  # then there is no need to wait
        return
    inside, title = area.inset(8, 3), scene.words.within("before the cards that would score", "Waiting for")
    font, slot = STRONG.sized(13 if area.h < 52 else 15), max(28, inside.h * 0.76)
    title_width = scene.measure(title, SMALL) + 8
    if title_width + len(outs) * (slot + _GAP) > inside.w:
        title_width = 0
    shown = _those_that_fit(outs, kept, int((inside.w + _GAP) // (slot + _GAP)))
    count = len(shown) + (len(shown) < len(outs))
    inside = inside.middle(title_width + count * (slot + _GAP) - _GAP, inside.h)
    scene.add(Box(inside.inset(-8, -3), WELL, 10, GOLD if is_drawing else None, 2))
    label, slots = inside.cut_left(title_width)
    if title_width:
        scene.label(label, title, SMALL, MUTED)
    cells = slots.columns(count, _GAP)
    for card, cell in zip(shown, cells, strict=False):
        figure, tile = cell.cut_bottom(font.size + 1)
        tile, is_lost = tile.middle(tile.w, min(tile.h, tile.w * 0.85)), card not in kept
        scene.add(CardItem(tile, scene.cards.art("tile", tile, card)._replace(faded=is_lost)))
        colour = GOLD if kept.get(card) == outs[card] else ALERT
        figure = figure.middle(figure.w, font.line).moved(0, 1)
        figure = scene.lines(figure, [f"+{kept.get(card, outs[card])}"], font, colour, "centre")
        if is_lost:
            scene.add(Box(figure.middle(figure.w + 4, 2), ALERT))
    if count > len(shown):
        scene.label(cells[-1], "···", font, MUTED, "centre")


def draw_hit(scene: Scene, area: Rect, card: Card) -> None:
    text, font = scene.words.within("before the card that was waited for", "Got it!"), TITLE.sized(20)
    tile, label = area.middle(min(area.w, scene.measure(text, font) + 38), 38).cut_right(28, 8)
    scene.label(label, text, font, GOLD)
    scene.card("tile", tile, card, ring="playable")


def _those_that_fit(outs: dict[Card, int], kept: dict[Card, int], room: int) -> list[Card]:
    """The richest, but before all those that a throw would change."""
    if len(outs) <= room:
        return list(outs)
    chosen = sorted(outs, key=lambda card: kept.get(card) == outs[card])[: room - 1]
    return [card for card in outs if card in chosen]
