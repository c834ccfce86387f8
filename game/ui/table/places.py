"""Where each part of the table lies: one layout for an upright phone, one for a phone on its side, one for a desk."""

from functools import lru_cache
from typing import NamedTuple

from game.rules.options import Options
from game.ui.kit import Rect, clamp
from game.ui.kit.theme import CARD_SHAPE, TOUCH
from game.ui.kit.viewport import SMALLEST


class SeatPlace(NamedTuple):
    plate: Rect
    threes: Rect
    hand: Rect | None = None  # without it, the cards held are shown small on the plate


class Places(NamedTuple):
    menu: Rect
    tools: list[Rect]  # four, the easiest to reach first
    caption: Rect | None
    seats: list[SeatPlace]  # clockwise from the bottom
    row: Rect
    reserve: Rect
    message: Rect
    offers: Rect
    hand: Rect


@lru_cache(maxsize=4)
def places(safe: Rect, options: Options, long_messages: bool = False) -> Places:
    """`long_messages` gives the message more room and the rivals' threes less, as a lesson needs."""
    if safe.w >= 900 and safe.h >= 600:
        return _desk(safe.middle(min(safe.w, 1400), min(safe.h, 900)).inset(16, 12), options, long_messages)
    if safe.h >= SMALLEST[1] - 1:
        return _upright(safe.middle(min(safe.w, 680), safe.h).inset(6, 4), options, long_messages)
    return _sideways(safe.middle(min(safe.w, 1100), safe.h).inset(4), options)


def _upright(area: Rect, options: Options, long_messages: bool) -> Places:
    cell = min(area.w / (options.deck // 4), 46)
    talk = 44 if long_messages else 0
    heights = [
        (TOUCH, TOUCH),
        (120 - talk, 204 - talk),
        (108, 4 * cell * 1.45),
        (46 + talk, 62 + talk),
        (50, 56),
        (50, 58),
        (92, 150),
    ]
    top, rivals, row, news, mine, offers, hand = area.bands(heights, 6)

    menu, top = top.cut_left(TOUCH, 6)
    tools, caption = top.cut_right(4 * TOUCH, 2)
    reserve, message = news.cut_left(46, 6)
    plate, threes = mine.cut_left(clamp(area.w * 0.36, 112, 190), 8)
    seats = [_upright_seat(seat, mine.h) for seat in rivals.columns(options.players - 1, 6)]
    return Places(
        menu,
        tools.columns(4)[::-1],
        caption,
        [SeatPlace(plate, threes), *seats],
        row.middle(cell * (options.deck // 4), row.h),
        _card_in(reserve.inset(2), 58),
        message,
        offers,
        hand,
    )


def _upright_seat(rect: Rect, plate_height: float) -> SeatPlace:
    plate, rest = rect.cut_top(plate_height, 5)
    if rest.h < (116 if rect.w < 170 else 98):  # five threes need the room more than a fan does
        return SeatPlace(plate, rest)
    hand, threes = rest.cut_top(46, 2)
    return SeatPlace(plate, threes, hand)


def _sideways(area: Rect, options: Options) -> Places:
    tools, area = area.cut_right(TOUCH, 4)
    rivals, middle, mine, bottom = area.bands([(84, 124), (94, 190), (34, 48), (88, 130)], 4)
    ranks = options.deck // 4
    row, news = middle.cut_right(min(area.w * 0.6, ranks * middle.h / 4 * 1.25), 8)
    reserve, message = news.cut_left(clamp(news.w * 0.22, 42, 64), 6)
    plate, threes = mine.cut_left(clamp(area.w * 0.26, 150, 200), 8)
    hand, offers = bottom.cut_left(max(6 * TOUCH + 20, area.w * 0.52), 6)
    seats = [SeatPlace(*seat.cut_top(mine.h + 3, 3)) for seat in rivals.columns(options.players - 1, 6)]
    menu, *buttons = (line.middle(TOUCH, TOUCH) for line in tools.lines(5))
    return Places(
        menu,
        buttons[::-1],
        None,
        [SeatPlace(plate, threes), *seats],
        row,
        _card_in(reserve.inset(2), 84),
        message,
        offers.middle(offers.w, 60),
        hand,
    )


def _desk(area: Rect, options: Options, long_messages: bool) -> Places:
    side = clamp(area.w * 0.175, 184, 232)
    left, centre = area.cut_left(side, 22)
    right, centre = centre.cut_right(side, 22)
    ranks = options.deck // 4
    pile = clamp(centre.w * 0.115, 56, 88)
    cell = min((centre.w - pile - 16) / ranks, 60)
    across = (104, 122) if options.players == 4 else (TOUCH, 60)
    talk = (64, 70) if long_messages else (42, 50)
    top, middle, message, offers, hand = centre.bands([across, (160, 4 * cell * 1.34), talk, (52, 58), (130, 190)], 8)
    reserve, row = middle.middle(pile + 16 + cell * ranks, middle.h).cut_left(pile, 16)

    menu, caption = left._replace(h=TOUCH).cut_left(TOUCH, 8)
    log, _ = right._replace(h=TOUCH).cut_right(TOUCH)
    buttons, _ = right.cut_right(176)[0].cut_bottom(3 * TOUCH + 16)
    mine, _ = left.cut_bottom(area.h * 0.33)
    seats = [SeatPlace(*mine.cut_bottom(64, 8))]
    for column in (left, right):
        plate, rest = Rect(column.x, area.y + 76, side, mine.y - area.y - 88).cut_top(64, 8)
        held, threes = rest.cut_top(66, 10)
        seats.append(SeatPlace(plate, threes._replace(h=min(threes.h, 190)), held))
    if options.players == 4:
        line, threes = top.cut_top(64, 6)
        plate, held = line.middle(min(line.w, 2 * side), 64).columns(2, 8)
        seats.insert(2, SeatPlace(plate, threes, held))
    tools = [*buttons.lines(3, 8)[::-1], log]
    return Places(menu, tools, caption, seats, row, _card_in(reserve, 130), message, offers, hand)


def _card_in(rect: Rect, tallest: float) -> Rect:
    height = min(rect.h, rect.w * CARD_SHAPE, tallest)
    return rect.middle(height / CARD_SHAPE, height)
