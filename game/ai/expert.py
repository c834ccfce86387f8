"""The expert counts cards: it knows which fours are still live, and weighs a turn by a few named features."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from game.rules.cards import Cards, points
from game.rules.melds import FOURS, FOURTHS
from game.rules.moves import Move
from game.rules.scoring import win_share
from game.rules.view import View

from .simple import Dice, pick_turn
from .turns import Turn
from .weights import read_weights

FOUR_POINTS = [points(four) for four in FOURS]
HANDICAP = 5  # set by hand, so that the master and the amateur are about equally far away


class Features(NamedTuple):
    """What a turn leaves behind. Most are points: those of each four or three, times a rough chance of getting it."""

    score: float  # banked so far
    ready: float  # three cards held and the fourth in the row, or the card held that takes a three
    one_draw: float  # two held, one in the row, one unseen
    one_card: float  # three held, and the fourth may be drawn or thrown by a rival
    pairs: float  # two held, two unseen
    singles: float  # one held and one in the row
    seeds: float  # one held, three unseen
    rival_fours: float  # none held and one in the row: open to the rivals
    fed: float  # those that this turn's discard has opened, by the chance that a rival holds the rest now
    threes_to_draw: float  # open threes whose fourth card may be drawn
    threes_at_risk: float  # open threes whose fourth card a rival may have
    room: float  # cards held, while there are draws to improve them
    result: float  # for a turn that ends the deal: the share of the win, less an even share


def count_fours(
    hand: Cards, row: Cards, unseen: Cards, discard: Cards, reserve: int, players: int
) -> tuple[float, float, float, float, float, float, float, float]:
    """The features from `ready` to `fed`."""
    hidden = max(unseen.bit_count(), 1)
    draw = reserve // players / hidden
    thrown = draw + 0.1
    held = (hidden - reserve) / (players - 1) / hidden
    ready = one_draw = one_card = pairs = singles = seeds = rival_fours = fed = 0.0
    gone = ~(hand | row | unseen)
    for index, four in enumerate(FOURS):
        if four & gone:
            continue
        in_row = (four & row).bit_count()
        if in_row > 1:  # a meld takes only one card from the row
            continue
        mine, worth = (four & hand).bit_count(), FOUR_POINTS[index]
        if not in_row:
            if mine == 1:
                seeds += worth * draw * draw * thrown
            elif mine == 2:
                pairs += worth * draw * thrown
            elif mine:
                one_card += worth * thrown
        elif mine == 0:
            rival_fours += worth * (draw + held) * (draw + held) * (draw + held)
            if four & discard:
                fed += worth * held * held * held
        elif mine == 1:
            singles += worth * draw * thrown
        elif mine == 2:
            one_draw += worth * draw
        else:
            ready = max(ready, worth)
    return ready, one_draw, one_card, pairs, singles, seeds, rival_fours, fed


def count_three(
    worth: int, fourths: Cards, hand: Cards, unseen: Cards, reserve: int, players: int
) -> tuple[float, float, float]:
    """What one open three adds to `ready`, `threes_to_draw` and `threes_at_risk`."""
    draw = reserve // players / max(unseen.bit_count(), 1)
    out = (fourths & unseen).bit_count()
    whole = worth * 4 / 3
    return whole if fourths & hand else 0.0, whole * out * draw, whole * out * (1 - draw)


def features(turn: Turn) -> Features:
    after = turn.after
    assert after.seat is not None
    scores, players = after.scores(), after.options.players
    if after.over:
        return Features._make([scores[after.seat], *[0.0] * 11, win_share(scores, after.seat) - 1 / players])
    hand, unseen, reserve = after.hand, after.unseen(), after.reserve
    ready, *fours = count_fours(hand, after.row, unseen, turn.discard, reserve, players)
    to_draw = at_risk = 0.0
    for _, three in after.threes:
        # Under row-takes a fourth card in the row is as good as in the next rival's hand.
        exposed = unseen | after.row if after.options.row_takes else unseen
        mine, drawn, lost = count_three(points(three), FOURTHS[three], hand, exposed, reserve, players)
        ready, to_draw, at_risk = ready + mine, to_draw + drawn, at_risk + lost
    room = hand.bit_count() * (reserve // players) / 10
    return Features._make([scores[after.seat], ready, *fours, to_draw, at_risk, room, 0.0])


@cache
def weights() -> Features:
    return Features._make(read_weights("expert"))


def worth(turn: Turn) -> float:
    total = 0.0
    for feature, weight in zip(features(turn), weights(), strict=True):
        total += feature * weight
    return total


def expert_moves(view: View, dice: Dice) -> Iterator[Move]:
    return pick_turn(view, worth, HANDICAP, dice)
