"""Whether a rival throws cards like someone who counts them. Careful and careless players keep different hands.

Each sign in a discard multiplies the odds that its player is careful by a factor learned in play.
"""

from collections.abc import Iterator

from game.rules.cards import DECKS, POINTS, Card, Cards
from game.rules.melds import FOURS
from game.rules.view import View

from .weights import read_weights

STAGES = ("early", "middle", "late")
SIGNS = [
    "before-any-discard",
    *(f"{stage} points={points}" for stage in STAGES for points in range(2, 12)),
    *(f"{stage} opens={opens} spoils={spoils}" for stage in STAGES for opens in range(4) for spoils in range(3)),
]
_BY_POINTS = SIGNS.index("early points=2")
_BY_FOURS = SIGNS.index("early opens=0 spoils=0")
# Each card's fours. Numba needs rows of one length, hence the zeros.
_FOURS_WITH = [[*(four for four in FOURS if four >> card & 1), 0, 0, 0][:5] for card in range(52)]


def carefulness(view: View) -> list[float]:
    """The chance that each seat counts cards, from what the whole table has seen of it."""
    factors, players = read_weights("signs"), view.options.players
    odds, discards = [factors[0]] * players, [0] * players
    for seat, card, row, gone in discards_seen(view):
        for sign in signs(card, row, gone, discards[seat]):
            odds[seat] *= factors[sign]
        discards[seat] += 1
    return [each / (1 + each) for each in odds]


def discards_seen(view: View) -> Iterator[tuple[int, Card, Cards, Cards]]:
    """Each discard's seat and card, with the row and the cards out of play just before it."""
    row, gone = 0, ~DECKS[view.options.deck]
    for seat, move in view.history:
        if move.kind == "discard":
            yield seat, move.cards.bit_length() - 1, row, gone
            row |= move.cards
        else:
            row, gone = row & ~move.cards, gone | move.cards


def stage_after(discards: int) -> int:
    """An index of STAGES."""
    return 0 if discards < 3 else 1 if discards < 7 else 2


def signs(card: Card, row: Cards, gone: Cards, discards: int) -> tuple[int, int]:
    """What one discard shows, as indexes of SIGNS. A four's first card in the row opens it, and a second spoils it."""
    opens = spoils = 0
    for four in _FOURS_WITH[card]:
        if four and not four & gone:
            opens += not four & row
            spoils += (four & row).bit_count() == 1
    stage = stage_after(discards)
    return _BY_POINTS + stage * 10 + POINTS[card] - 2, _BY_FOURS + stage * 12 + min(opens, 3) * 3 + min(spoils, 2)
