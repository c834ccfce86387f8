"""Where each part of the table lies: one layout for an upright phone, one for a phone on its side, one for a desk."""

from functools import lru_cache
from typing import NamedTuple

from game.rules.options import Options
from game.ui.kit import Rect, clamp
from game.ui.kit.theme import CARD_SHAPE, TOUCH
from game.ui.kit.viewport import SMALLEST

_NEWS = 20  # the height of a line about a seat's last turn
_LEGEND = 16


class SeatPlace(NamedTuple):
    plate: Rect
    threes: Rect
    news: Rect | None = None  # what the seat did last. Threes that need its room take it
    hand: Rect | None = None  # without it, the cards held are shown small on the plate


class Middle(NamedTuple):
    """The reserve and the row."""

    rect: Rect
    centre: float  # of the screen, where the reserve lies at first
    widest_card: float
    # With the counting aid:
    reserve: Rect
    grid: Rect
    legend: Rect


class Places(NamedTuple):
    menu: Rect
    tools: list[Rect]  # four, the easiest to reach first
    aid: Rect
    caption: Rect
    seats: list[SeatPlace]  # clockwise from the bottom
    middle: Middle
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
    return _sideways(safe.middle(min(safe.w, 1100), safe.h).inset(4), options, long_messages)


def _upright(area: Rect, options: Options, long_messages: bool) -> Places:
    talk = 44 if long_messages else 0
    heights = [
        (TOUCH, TOUCH),
        (120 - talk, 206 - talk),
        (108, 250),
        (46 + talk, 60 + talk),
        (50, 58),
        (50, 56),
        (92, 150),
    ]
    top, rivals, middle, news, mine, offers, hand = area.bands(heights, 6)

    tool = clamp((area.w - 110) / 5, TOUCH, 56)
    menu, top = top.cut_left(tool, 6)
    tools, caption = top.cut_right(4 * tool, 2)
    aid, message = news.cut_left(tool, 6)
    plate, threes = mine.cut_left(clamp(area.w * 0.36, 112, 190), 8)
    seats = [
        SeatPlace(plate, threes),
        *(_upright_seat(seat, mine.h) for seat in rivals.columns(options.players - 1, 6)),
    ]
    felt = _middle(middle, area, options, 64, 46)
    return Places(menu, tools.columns(4)[::-1], aid.middle(tool, TOUCH), caption, seats, felt, message, offers, hand)


def _upright_seat(rect: Rect, plate_height: float) -> SeatPlace:
    plate, rest = rect.cut_top(plate_height, 4)
    hand = None
    if rest.h >= (128 if rect.w < 170 else 120):  # in less room, five threes need it more than a fan does
        hand, rest = rest.cut_top(44, 2)
    news, threes = rest.cut_top(_NEWS, 4)
    return SeatPlace(plate, threes, news, hand)


def _sideways(area: Rect, options: Options, long_messages: bool) -> Places:
    whole, tool = area, clamp(area.w / 14, TOUCH, 56)
    tools, area = area.cut_right(tool, 4)
    rivals, middle, mine, bottom = area.bands([(84, 124), (94, 190), (34, 48), (88, 130)], 4)
    middle, news = middle.cut_right(area.w * (0.53 if long_messages else 0.6), 6)
    aid, message = news.cut_left(tool, 4)
    plate, threes = mine.cut_left(clamp(area.w * 0.26, 150, 200), 8)
    hand, corner = bottom.cut_left(max(6 * TOUCH + 20, area.w * 0.52), 6)
    offers, notes = corner.cut_bottom(54, 2)
    legend, caption = notes.cut_top(_LEGEND)
    seats = [SeatPlace(plate, threes)]
    for column in rivals.columns(options.players - 1, 6):
        plate, rest = column.cut_top(mine.h + 3, 4)
        news, threes = rest.cut_left(clamp(rest.w * 0.36, 56, 130), 4)
        seats.append(SeatPlace(plate, threes, news._replace(h=_NEWS)))
    menu, *buttons = (line.middle(tool, TOUCH) for line in tools.lines(5))
    felt = _middle(middle, whole, options, 64, 40, legend)
    return Places(menu, buttons[::-1], aid.middle(tool, TOUCH), caption, seats, felt, message, offers, hand)


def _desk(area: Rect, options: Options, long_messages: bool) -> Places:
    side = clamp(area.w * 0.175, 184, 232)
    left, centre = area.cut_left(side, 22)
    right, centre = centre.cut_right(side, 22)
    across = (112, 132) if options.players == 4 else (20, TOUCH)
    talk = (64, 70) if long_messages else (42, 50)
    top, middle, message, offers, hand = centre.bands([across, (160, 380), talk, (52, 58), (130, 190)], 8)

    menu, caption = left._replace(h=TOUCH).cut_left(56, 8)
    log, aid = right._replace(h=TOUCH).cut_right(56, 8)
    buttons, _ = right.cut_right(176)[0].cut_bottom(3 * TOUCH + 16)
    mine, _ = left.cut_bottom(area.h * 0.33)
    seats = [SeatPlace(*mine.cut_bottom(64, 8))]
    for column in (left, right):
        plate, rest = Rect(column.x, area.y + 64, side, mine.y - area.y - 76).cut_top(64, 8)
        held, rest = rest.cut_top(66, 4)
        news, threes = rest.cut_top(_NEWS + 4, 8)
        seats.append(SeatPlace(plate, threes._replace(h=min(threes.h, 200)), news, held))
    if options.players == 4:
        line, rest = top.cut_top(64, 6)
        plate, held = line.middle(min(line.w, 2 * side), 64).columns(2, 8)
        news, threes = rest.cut_left(plate.x - rest.x + 124, 8)
        seats.insert(2, SeatPlace(plate, threes, Rect(plate.x, news.y, 124, _NEWS + 4), held))
    tools, felt = [*buttons.lines(3, 8)[::-1], log], _middle(middle, area, options, 88, 60)
    return Places(menu, tools, aid.cut_right(64)[0], caption, seats, felt, message, offers, hand)


def _middle(
    rect: Rect, screen: Rect, options: Options, widest_card: float, widest_cell: float, legend: Rect | None = None
) -> Middle:
    ranks, pile = options.deck // 4, clamp(rect.w * 0.115, TOUCH, widest_card)
    cell = min((rect.w - pile - 4) / ranks, widest_cell)
    both = rect.middle(pile + 4 + cell * ranks, min(rect.h, 4 * cell * 1.6 + (0 if legend else _LEGEND)))
    reserve, grid = both.cut_left(pile, 4)
    if legend is None:
        legend, grid = grid.cut_bottom(_LEGEND)
    card = reserve.middle(pile - 8, (pile - 8) * CARD_SHAPE)
    return Middle(rect, screen.centre[0], widest_card, card, grid, legend)
