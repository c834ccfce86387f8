"""A seat's plate: who sits there, what they hold and what they have banked."""

from functools import lru_cache
from typing import NamedTuple

from game.ui.kit import Box, Picture, Rect, Scene, clamp
from game.ui.kit.theme import ALERT, CARD_SHAPE, EDGE, GOLD, HAIRLINE, INK, IVORY, MUTED, SMALL, STRONG, WELL, Font

from .places import SeatPlace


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


def draw_plate(scene: Scene, plate: Plate, name: str, portrait: str, to_move: bool, last_card: bool) -> None:
    edge, width = (GOLD, 2) if to_move else (ALERT, 1.5) if last_card else (HAIRLINE, 1)
    scene.add(Box(plate.rect, (4, 24, 18, 150) if to_move else WELL, min(12, plate.rect.h / 4), edge, width))
    if plate.portrait:
        scene.add(Picture(plate.portrait, "portrait", portrait))
    font = STRONG.sized(clamp(round(plate.name.h * 0.7), 13, 18))
    scene.label(plate.name, name, font, GOLD if to_move else IVORY)
    scene.add(Box(plate.bank, (*MUTED, 34), 2))
    scene.icon(plate.bank, "star", EDGE, plate.bank.w * 0.72)


def draw_detail(scene: Scene, plate: Plate, text: str) -> None:
    if scene.measure(text, SMALL.sized(12)) <= plate.detail.w:
        scene.label(plate.detail._replace(h=SMALL.line).moved(0, (plate.detail.h - SMALL.line) / 2), text, SMALL, MUTED)


def draw_dealer_chip(scene: Scene, plate: Plate) -> None:
    side = clamp(plate.rect.h * 0.33, 15, 20)
    chip = Rect(plate.rect.right - side + 3, plate.rect.y - 4, side, side)
    scene.add(Box(chip, IVORY, side / 2, INK))
    scene.label(
        chip, scene.words.within("one letter on the dealer's chip", "D"), STRONG.sized(side * 0.68), INK, "centre"
    )


def draw_last_card_sign(scene: Scene, beside: Rect) -> None:
    sign = Rect(beside.right + 3, beside.y, min(beside.h, 24), beside.h)
    scene.icon(sign, "warning", ALERT, sign.w - 3)
