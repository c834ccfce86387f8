"""The nearest that anybody came to a four in a deal in which nobody scored."""

from typing import Literal, NamedTuple

from game.rules.cards import DECKS, Card, Cards, points
from game.rules.melds import FOURS
from game.rules.view import View

Place = Literal["hand", "reserve", "row", "three"]
_NEAREST_FIRST = ("hand", "reserve", "row", "three")


class NearMiss(NamedTuple):
    seat: int
    had: Cards  # three cards of a four
    is_laid: bool  # as an open three; otherwise the seat held each of them at some time
    missing: Card
    place: Place  # of the missing card, at the end
    holder: int | None  # whose hand or three that is


def near_miss(view: View) -> NearMiss | None:
    """Of a finished deal. An open three is nearer than cards that may never have been held together."""
    if view.secrets is None or any(view.scores()):
        return None
    fours = [four for four in FOURS if not four & ~DECKS[view.options.deck]]
    misses = []
    for seat, hand in enumerate(view.secrets.hands):
        held = _ever_held(view, seat) | hand
        laid = {three.cards for three in view.threes if three.owner == seat}
        for four in fours:
            three = next((three for three in sorted(laid) if three & four == three), 0)
            if (had := three or four & held).bit_count() == 3:
                missing = (four ^ had).bit_length() - 1
                misses.append(NearMiss(seat, had, bool(three), missing, *_place_of(view, missing)))
    return min(misses, key=_distance, default=None)


def _distance(miss: NearMiss) -> tuple[bool, int, int]:
    return not miss.is_laid, _NEAREST_FIRST.index(miss.place), -points(miss.had | 1 << miss.missing)


def _ever_held(view: View, seat: int) -> Cards:
    """What a seat has played from its hand. A card that had been discarded before came from the row."""
    held = discarded = 0
    for mover, move in view.history:
        if mover == seat:
            held |= move.cards & ~discarded
        if move.kind == "discard":
            discarded |= move.cards
    return held


def _place_of(view: View, card: Card) -> tuple[Place, int | None]:
    assert view.secrets
    for seat, hand in enumerate(view.secrets.hands):
        if hand >> card & 1:
            return "hand", seat
    for owner, three in view.threes:
        if three >> card & 1:
            return "three", owner
    return "row" if view.row >> card & 1 else "reserve", None
