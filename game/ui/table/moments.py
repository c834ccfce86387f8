"""What the table makes an occasion of: the lot, a draw that hits, and a meld on its way to a bank."""

from collections.abc import Sequence
from math import cos, sin, tau

from game.rules.cards import cards_in, suit_of
from game.text import capital
from game.text.cards import cards_name
from game.ui.kit import Box, Item, Picture, Rect, Scene, clamp
from game.ui.kit.geometry import blend
from game.ui.kit.motion import ease
from game.ui.kit.theme import CARD_SHAPE, GOLD, IVORY, PANEL, TITLE

from . import plates
from .beats import Beat

_SPARKS = 16  # for the richest meld
_GLINTS = 7
_GRAND = 0.65  # from this richness, four tens and up, a meld is called by its name


def held_up(middle: Rect, beat: Beat) -> tuple[list[Rect], Rect]:
    """Where the meld's cards are shown, the richer the larger, and where its caption goes."""
    count, caption = beat.unbanked.bit_count(), min(middle.h * 0.26, 40)
    h = min(middle.h - caption - 8, 124 if beat.richness >= _GRAND else 92)
    w = h / CARD_SHAPE
    stride = min(w * 0.8, (middle.w - w - 24) / (count - 1))
    cards, below = middle.middle(w + stride * (count - 1), h + caption).cut_top(h)
    return [Rect(cards.x + number * stride, cards.y, w, h) for number in range(count)], below


def draw_banner(scene: Scene, middle: Rect, beat: Beat, name: str) -> None:
    cards, caption = held_up(middle, beat)
    is_grand = beat.richness >= _GRAND
    text = f"{capital(cards_name(scene.words, beat.unbanked)) + '!' if is_grand else name}  +{beat.points}"
    font = TITLE.sized(clamp(round(caption.h * blend(0.52, 0.72, beat.richness)), 16, 28))
    caption = caption.middle(clamp(scene.measure(text, font) + 4, caption.w, middle.w - 20), caption.h)
    plate = Rect(caption.x, cards[0].y, caption.w, caption.bottom - cards[0].y).inset(-10, -5).moved(0, -2)
    scene.add(Box(plate, PANEL, 14, GOLD, 3 if is_grand else 1))
    scene.label(caption, text, font, GOLD, "centre")


def sparks(middle: Rect, beat: Beat, share: float) -> list[Item]:
    """The meld's suits fly out from behind it. `share` is how much of the beat has passed."""
    count, (x, y) = round(_SPARKS * beat.richness), middle.centre
    suits, flown = [suit_of(card) for card in cards_in(beat.unbanked)], ease((share - 0.15) / 0.75)
    items: list[Item] = []
    for number in range(count if count > 3 and 0.15 < share < 0.9 else 0):
        angle, reach, side = (
            tau * (number + 0.5) / count,
            blend(0.55, 1 - number % 2 * 0.14, flown),
            14 + number % 2 * 6,
        )
        at = Rect(
            x + cos(angle) * reach * min(middle.w * 0.48, 260),
            y + sin(angle) * reach * clamp(middle.h * 0.75, 110, 170),
            0,
            0,
        )
        suit = str(suits[number % len(suits)])
        items.append(Picture(at.middle(side, side), "suit", suit, IVORY if number % 2 else GOLD))
    return items


def glints(outs: Rect, suit: int, share: float) -> list[Item]:
    """They spring from the outs when one of them is drawn."""
    (x, y), reach = outs.centre, blend(0.6, 1, ease(share))
    items: list[Item] = []
    for number in range(_GLINTS):
        angle, side = tau * (0.5 + 0.5 * number / (_GLINTS - 1)), 18 - number % 2 * 6
        at = Rect(x + cos(angle) * reach * min(outs.w / 2 - 10, 96), y + sin(angle) * reach * 36, 0, 0)
        items.append(Picture(at.middle(side, side), "suit", str(suit), GOLD))
    return items


def running_chip(scene: Scene, seats: Sequence[plates.Plate], dealer: int, share: float) -> list[Item]:
    """The lot: the dealer's chip runs round the table, ever slower, to the seat that it falls on."""
    passed, between = divmod(dealer + len(seats) * ease(share / 0.85), 1)
    start, end = (plates.chip_place(seats[(int(passed) + ahead) % len(seats)]) for ahead in (0, 1))
    return plates.dealer_chip(scene, end._replace(x=blend(start.x, end.x, between), y=blend(start.y, end.y, between)))
