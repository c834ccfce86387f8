"""A seat's plate: who sits there, what they hold, what they have banked and what they did last."""

from functools import lru_cache
from typing import NamedTuple

from game.rules.cards import cards_in
from game.ui.kit import Box, Item, Picture, Rect, Scene, Text, clamp
from game.ui.kit.theme import (
    ALERT,
    CARD_SHAPE,
    GOLD,
    HAIRLINE,
    INK,
    IVORY,
    MUTED,
    SMALL,
    STRONG,
    WELL,
    Font,
)

from .places import SeatPlace
from .reactions import LastTurn


class Plate(NamedTuple):
    rect: Rect
    portrait: Rect | None
    name: Rect
    detail: Rect  # the cards held, or a word about the player if those lie elsewhere
    bank: Rect
    score: Rect
    score_font: Font


@lru_cache(maxsize=16)
def plate_of(place: SeatPlace, is_bottom: bool, face_up: bool) -> Plate:
    """Cards that lie face up on a plate need the whole of its second line."""
    rect, crowded = place.plate, face_up and not is_bottom and place.hand is None
    inside = rect.inset(clamp(rect.h * 0.09, 3, 6), clamp(rect.h * 0.09 - 1, 2, 5))
    portrait = None
    if rect.w >= rect.h * 2.9 + (40 if crowded else 0) or is_bottom or (place.hand and rect.w > 110):
        portrait, inside = inside.cut_left(inside.h, 7)
    name, detail = inside.lines(2, 1)
    if not portrait and not crowded:
        portrait, name = name.cut_left(name.h, 4)
    width = detail.h / CARD_SHAPE + 3 + clamp(detail.h * 1.35, 24, 36)
    if crowded:
        _, name = name.cut_right(clamp((rect.w - 100) / 3, 0, 14))  # the dealer's chip lies there
        banked, name = name.cut_right(width, 2)
    elif is_bottom or (place.hand and detail.w < 100):
        banked, detail = detail.cut_left(width, 4)
    else:
        banked, detail = detail.cut_right(width, 4)
    bank, score = banked.cut_left(banked.h / CARD_SHAPE, 3)
    return Plate(rect, portrait, name, detail, bank, score, STRONG.sized(clamp(round(score.h * 0.86), 15, 22)))


def draw_plate(scene: Scene, plate: Plate, name: str, portrait: str, to_move: bool) -> None:
    edge, width = (GOLD, 2) if to_move else (HAIRLINE, 1)
    scene.add(Box(plate.rect, (4, 24, 18, 150) if to_move else WELL, min(12, plate.rect.h / 4), edge, width))
    if plate.portrait:
        scene.add(Picture(plate.portrait, "portrait", portrait))
    font = STRONG.sized(clamp(round(plate.name.h * 0.7), 13, 18))
    scene.label(plate.name, name, font, GOLD if to_move else IVORY)
    scene.add(Box(plate.bank, (*MUTED, 34), 2))


def draw_detail(scene: Scene, plate: Plate, text: str) -> None:
    if scene.measure(text, SMALL.sized(12)) <= plate.detail.w:
        scene.label(plate.detail._replace(h=SMALL.line).moved(0, (plate.detail.h - SMALL.line) / 2), text, SMALL, MUTED)


def chip_place(plate: Plate) -> Rect:
    side = clamp(plate.rect.h * 0.36, 17, 22)
    rise = 4 if plate.rect.w > 200 or plate.rect.y < side else 8  # a narrow plate has a name or a score in that corner
    return Rect(plate.rect.right - side + 4, plate.rect.y - rise, side, side)


def dealer_chip(scene: Scene, chip: Rect) -> list[Item]:
    text = scene.words.within("one letter on the dealer's chip", "D")
    font = STRONG.sized(round(chip.h * (0.58 if text[1:] else 0.66)))
    return [Box(chip, IVORY, chip.h / 2, INK), Text(chip.middle(scene.measure(text, font), font.line), text, font, INK)]


def draw_news(scene: Scene, area: Rect, turn: LastTurn) -> None:
    """In words and cards, or as much of that as there is room for."""
    words, font = scene.words, (STRONG if turn.points else SMALL).sized(round(area.h * 0.62))
    if turn.kind == "three":
        return  # it lies on the stage for all to see
    text = {
        "take": words.within("a rival's last turn", "Took +{points}", points=turn.points),
        "bank": words.within("a rival's last turn", "Banked +{points}", points=turn.points),
        "discard": words.within("a rival's last turn", "Discarded"),
    }[turn.kind]
    card = area.h * 1.6 if turn.kind == "discard" else 0
    if scene.measure(text, font) + card + 14 > area.w:
        text = f"+{turn.points}" if turn.points else "↓"
    pill = area.middle(scene.measure(text, font) + card + 14, area.h)
    scene.add(Box(pill, WELL, area.h / 2.5, GOLD if turn.points else None))
    tile, label = pill.inset(6, 0).cut_right(card)
    scene.label(label, text, font, GOLD if turn.points else MUTED, "left" if card else "centre")
    if card:
        scene.tiles(tile.moved(3, 0).inset(0, 1), cards_in(turn.cards))


def draw_last_card_sign(scene: Scene, beside: Rect) -> None:
    side = min(beside.h, 22)
    sign = Rect(beside.right + 3, beside.centre[1] - side / 2, side, side)
    scene.add(Box(sign, ALERT, side / 2))
    scene.icon(sign.moved(0, -1), "warning", INK, side * 0.72)
