"""A position between two turns, described in numbers for the network.

Everything is told from one seat: place 0 is that seat and 1 the rival on its left. The tuner compiles these same
functions with Numba, which is why they keep to loops over numbers and fill lists that they are given.
"""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules.cards import Cards, points
from game.rules.melds import FOURS, FOURTHS, THREES, is_set

from .beliefs import Beliefs

FOUR_POINTS = [points(four) for four in FOURS]
THREE_POINTS = [points(three) for three in THREES]
THREE_FOURTHS = [FOURTHS[three] for three in THREES]


class Position(NamedTuple):
    hand: Cards
    row: Cards
    unseen: Cards
    discard: Cards  # thrown just now, so that no rival has yet had the chance to use it
    threes: Sequence[int]  # the open ones, as indexes of THREES
    laid: Cards  # the cards of the seat's own open threes
    scores: Sequence[int]  # by place
    held: Sequence[int]
    reserve: int
    first: int  # the place that draws next
    rules: tuple[bool, bool, bool, bool]  # the house rules, in the order of Options


# The odds of one four, which rest on its unseen cards alone and so serve every turn that is being weighed.
DRAWN = 0  # the seat draws them all
NEARLY = 1  # it draws all but one
HELD = 1  # + place: that rival holds them all now
LATER = 4  # + place: that rival holds or draws them all
ODDS = 8

# Where each group of inputs starts.
_TABLE = 0
_OWN_FOURS = _TABLE + 22  # by cards held and in the row: 7 kinds, 6 inputs each
_CARDS = _OWN_FOURS + 42
_OUTS = _CARDS + 5
_PAIRS = _OUTS + 5
_THREES = _PAIRS + 5
_THREATS = _THREES + 6
_RIVALS = _THREATS + 8  # 10 inputs each
INPUTS = _RIVALS + 30


def draws_left(position: Position, place: int) -> int:
    players = len(position.held)
    return (position.reserve + players - 1 - (place - position.first) % players) // players


def fill_odds(odds: list[list[float]], position: Position, beliefs: Beliefs) -> None:
    """The odds of every four that is not yet broken up."""
    players, reserve = len(position.held), max(position.reserve, 1)
    gone = ~(position.hand | position.row | position.unseen)
    for place in range(players):
        draws, held = draws_left(position, place), position.held[place]
        for index, four in enumerate(FOURS):
            if four & gone:
                continue
            rest, count = four & position.unseen, 0
            now, later, nearly = 1.0, 1.0, 0.0
            while rest:
                card = (rest & -rest).bit_length() - 1
                rest &= rest - 1
                drawn = beliefs[0][card] * draws / reserve
                # Each card found in a place leaves less room there for the next.
                if place:
                    now *= beliefs[place][card] * max(held - count, 0) / held
                    later *= (beliefs[place][card] + drawn) * max(held + draws - count, 0) / (held + draws)
                else:
                    nearly = later * (1 - drawn) + nearly * drawn * max(draws - count + 1, 0) / max(draws, 1)
                    later *= drawn * max(draws - count, 0) / max(draws, 1)
                count += 1
            if place:
                odds[index][HELD + place] = now
                odds[index][LATER + place] = later if held + min(draws, 1) >= min(count, 3) else 0.0
            else:
                odds[index][DRAWN], odds[index][NEARLY] = later, nearly


def fill_inputs(inputs: list[float], position: Position, beliefs: Beliefs, odds: list[list[float]]) -> None:
    """Describe a position in a list of INPUTS zeros."""
    lead = position.scores[0] - max(position.scores[1:])
    _table(inputs, position, lead)
    outs = _own_fours(inputs, position, odds, lead)
    _rival_fours(inputs, position, odds)
    outs |= _open_threes(inputs, position, beliefs, lead)
    _pairs(inputs, position, beliefs)
    inputs[_OUTS] = outs.bit_count()
    while outs:
        in_reserve = beliefs[0][(outs & -outs).bit_length() - 1] / max(position.reserve, 1)
        inputs[_OUTS + 1] += in_reserve
        inputs[_OUTS + 2] += in_reserve * draws_left(position, 0)
        outs &= outs - 1


def _ahead(lead: int) -> float:
    """From -1 to 1: how much a lead is worth. The points that change the order count most."""
    return lead / (abs(lead) + 12)


def _table(inputs: list[float], position: Position, lead: int) -> None:
    players, reserve, held = len(position.held), position.reserve, position.held[0]
    # The turn on which a hand first runs out, if nobody plays again.
    last = 99
    for place in range(players):
        turns = draws_left(position, place) + position.held[place] - 1
        last = min(last, turns * players + (place - position.first) % players)
    own_turns = (last + players - (-position.first) % players) // players
    counts = (players, (-position.first) % players, reserve, min(reserve, 8), min(draws_left(position, 0), 3))
    sizes = (min(own_turns, 5), held, position.row.bit_count(), position.unseen.bit_count(), max(-100, min(lead, 100)))
    flags = (position.first != 1, reserve == 0, own_turns == 0, held == 1, held == 2, held == 3, *position.rules)
    for offset, count in enumerate(counts + sizes):
        inputs[_TABLE + offset] = count
    for offset, flag in enumerate(flags):
        inputs[_TABLE + 10 + offset] = flag
    inputs[_TABLE + 20] = _ahead(lead)
    inputs[_TABLE + 21] = max(-1, min(lead, 1))
    for place in range(1, players):
        at, gap = _RIVALS + 10 * (place - 1), position.scores[0] - position.scores[place]
        inputs[at] = max(-100, min(gap, 100))
        inputs[at + 1] = _ahead(gap)
        inputs[at + 2] = position.held[place]
        inputs[at + 3] = position.held[place] == 1
        inputs[at + 4] = position.held[place] == 2


def _own_fours(inputs: list[float], position: Position, odds: list[list[float]], lead: int) -> Cards:
    """The fours that the seat has begun. Returns the cards that would complete one if drawn."""
    hand, row, unseen = position.hand, position.row, position.unseen
    outs = 0
    for index, four in enumerate(FOURS):
        mine = four & hand
        if not mine or four & ~(hand | row | unseen):
            continue
        count, in_row, worth = min(mine.bit_count(), 3), (four & row).bit_count(), FOUR_POINTS[index]
        drawn, nearly = odds[index][DRAWN], odds[index][NEARLY]
        gain = _ahead(lead + worth) - _ahead(lead)
        at = _OWN_FOURS + 6 * (6 if in_row > 1 else 3 * in_row + count - 1)
        inputs[at + is_set(four)] += drawn * worth
        inputs[at + 2 + is_set(four)] += nearly * worth
        inputs[at + 4] += drawn * gain
        inputs[at + 5] += nearly * gain
        if in_row > 1:
            continue
        if count + in_row == 3:
            outs |= four & unseen
        value = worth * (drawn if in_row else drawn + nearly / 3)
        inputs[_OUTS + 3] = max(inputs[_OUTS + 3], value)
        if mine == hand:
            inputs[_OUTS + 4] += value  # banking this one would end the deal
        while mine:  # what each card held promises
            inputs[_CARDS + min((hand & (mine & -mine) - 1).bit_count(), 4)] += value
            mine &= mine - 1
    # Weakest first, which shows whether there is a card to spare for the next discard.
    for last in range(_CARDS + 1, _CARDS + min(hand.bit_count(), 5)):
        for at in range(_CARDS, last):
            if inputs[last] < inputs[at]:
                inputs[at], inputs[last] = inputs[last], inputs[at]
    return outs


def _rival_fours(inputs: list[float], position: Position, odds: list[list[float]]) -> None:
    """The fours that are open to the rivals, or would be if the seat threw its one card of them."""
    hand, row = position.hand, position.row
    for index, four in enumerate(FOURS):
        mine, in_row = (four & hand).bit_count(), (four & row).bit_count()
        if mine > 1 or in_row > 2 or four & ~(hand | row | position.unseen):
            continue
        worth, fresh = FOUR_POINTS[index], four & position.discard
        for place in range(1, len(position.held)):
            now, later = odds[index][HELD + place], odds[index][LATER + place]
            at, gap = _RIVALS + 10 * (place - 1), position.scores[0] - position.scores[place]
            loss = _ahead(gap) - _ahead(gap - worth)
            if mine:
                if in_row < 2:
                    inputs[_THREATS + in_row] += now * worth
            elif in_row == 2:
                inputs[_THREATS + 2] += later * worth * position.rules[3]
            elif in_row:
                inputs[at + 5] += later * worth
                inputs[_THREATS + 3] += later * loss
                inputs[_THREATS + 4] += later * worth * is_set(four)
                if fresh:
                    inputs[at + 6] += now * worth
                    inputs[_THREATS + 5] += now * loss
                else:
                    inputs[_THREATS + 6] += now * worth
            else:
                inputs[at + 7] += later * worth
                inputs[_THREATS + 7] += later * loss


def _open_threes(inputs: list[float], position: Position, beliefs: Beliefs, lead: int) -> Cards:
    """Who may take the open threes. Returns the cards with which the seat would."""
    outs, reserve = 0, max(position.reserve, 1)
    for index in position.threes:
        fourths, worth = THREE_FOURTHS[index], THREE_POINTS[index] * 4 // 3
        if fourths & position.hand:
            inputs[_THREES] += worth
        if position.rules[3] and fourths & position.row:
            inputs[_THREES + 1] += worth
        rest = fourths & position.unseen
        outs |= rest
        if position.rules[2] and rest:
            inputs[_THREES + 2 + (THREES[index] & position.laid > 0)] += worth
        share = 1.0 if rest.bit_count() < 2 else 0.7  # only the first of two fourth cards gets the three
        while rest:
            card = (rest & -rest).bit_length() - 1
            rest &= rest - 1
            per_draw = share * beliefs[0][card] / reserve
            inputs[_THREES + 4] += per_draw * draws_left(position, 0) * worth
            inputs[_THREES + 5] += per_draw * draws_left(position, 0) * (_ahead(lead + worth) - _ahead(lead))
            for place in range(1, len(position.held)):
                at = _RIVALS + 10 * (place - 1)
                inputs[at + 8] += share * beliefs[place][card] * worth
                inputs[at + 9] += per_draw * draws_left(position, place) * worth
    return outs


def _pairs(inputs: list[float], position: Position, beliefs: Beliefs) -> None:
    """Threes one card short: a draw may bind the seat to lay one, and the row may let it shed two cards."""
    hand, row, unseen = position.hand, position.row, position.unseen
    for index, three in enumerate(THREES):
        if (three & hand).bit_count() != 2:
            continue
        third, fourths = three & ~hand, THREE_FOURTHS[index]
        if third & row:
            inputs[_PAIRS + (fourths & unseen > 0)] += 1
            inputs[_PAIRS + 2] = max(inputs[_PAIRS + 2], THREE_POINTS[index] * position.rules[2])
        elif third & unseen and not fourths & (hand | row):
            inputs[_PAIRS + 3 + (fourths & unseen > 0)] += beliefs[0][third.bit_length() - 1] / max(position.reserve, 1)
