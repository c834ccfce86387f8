"""The network's inputs on who would lead after each thing that may happen next.

Sums of points cannot tell a four of 39 that falls short from one of 41 that wins. Here each prospect is weighed by
whether it changes the lead, and a card that completes two fours counts once.
"""

from game.rules.cards import POINTS, Cards
from game.rules.melds import FOURS, FOURTHS, THREES

from .beliefs import Beliefs
from .odds import (
    DRAWN,
    FOUR_POINTS,
    HELD,
    LATER,
    NEARLY,
    SHORT,
    THREE_FOURTHS,
    THREE_POINTS,
    Position,
    ahead,
    draws_left,
    last_turn,
    own_turns,
    sort_inputs,
)

_SUITS = [0x1FFF << card // 13 * 13 for card in range(52)]  # each card's whole suit
# The indexes of each card's fours. Numba needs rows of one length, so a short row repeats itself.
_FOURS_WITH = [([index for index, four in enumerate(FOURS) if four >> card & 1] * 3)[:5] for card in range(52)]
# For each four and each of its cards: the cards that take the other three, if those are a meld.
_TAKERS = [[FOURTHS.get(four ^ 1 << card, 0) for card in range(52)] for four in FOURS]

# Where each group starts, counted from the first of these inputs.
_ORDER = 0
_READY = _ORDER + 12
_OUTS = _READY + 5
_BEGUN = _OUTS + 12
_LURKING = _BEGUN + 12
_FORCED = _LURKING + 9
_THREATS = _FORCED + 5
_DANGERS = _THREATS + 21
_KEEPS = _DANGERS + 8
STAKES = _KEEPS + 5


def fill_stakes(inputs: list[float], at: int, position: Position, beliefs: Beliefs, odds: list[list[float]]) -> None:
    """Fill STAKES inputs from `at` on."""
    lead = position.scores[0] - max(position.scores[1:])
    _order(inputs, at + _ORDER, position, lead)
    ready, outs = _own_fours(inputs, at, position, odds, lead)
    ready, fourths = _takes(inputs, at + _READY, position, beliefs, lead, ready)
    hope = _outs(inputs, at + _OUTS, position, beliefs, lead, outs | fourths)
    _rivals_fours(inputs, at, position, odds, lead, ready, max(ready, hope))
    _rivals_takes(inputs, at + _THREATS + 15, position, beliefs, lead, ready, max(ready, hope))
    _forced_threes(inputs, at + _FORCED, position, beliefs, lead)
    _discards(inputs, at, position)


def _rise(lead: int, worth: int) -> float:
    """1 if so many points take the lead, and a half if they make or break a tie."""
    if lead > 0 or lead + worth < 0:
        return 0.0
    return 0.5 if lead == 0 or lead + worth == 0 else 1.0


def _fall(lead: int, gap: int) -> float:
    """The same for a lead that is lost, once one rival has closed to this gap."""
    if lead < 0 or gap > 0 or gap >= lead:
        return 0.0
    return 0.5 if lead == 0 or gap == 0 else 1.0


def _order(inputs: list[float], at: int, position: Position, lead: int) -> None:
    """Who leads, and whose hand runs out first."""
    tied, first_out = 1, 99
    for place in range(1, len(position.held)):
        gap = position.scores[0] - position.scores[place]
        tied += gap == 0
        first_out = min(first_out, last_turn(position, place))
        inputs[at + 2 + place] = max(-1, min(gap, 1))
        inputs[at + 5 + place] = min(draws_left(position, place), 2)
    inputs[at] = (lead >= 0) / tied
    inputs[at + 1] = max(-6, min(first_out - last_turn(position, 0), 6))
    inputs[at + 2] = min(min(first_out, last_turn(position, 0)), 12)
    inputs[at + 9] = draws_left(position, 0) == 0
    inputs[at + 10] = max(-45, min(lead, 45))
    inputs[at + 11] = max(-1, min(int(lead / 45), 1))  # more than any one four


def _own_fours(
    inputs: list[float], at: int, position: Position, odds: list[list[float]], lead: int
) -> tuple[int, Cards]:
    """The fours that the seat has begun. Returns the most that it could bank as it is, and the cards it waits for."""
    hand, row, unseen = position.hand, position.row, position.unseen
    ready, outs, now, gone = 0, 0, ahead(lead), ~(hand | row | unseen)
    for index, four in enumerate(FOURS):
        mine = four & hand
        if not mine or four & gone:
            continue
        count, in_row = mine.bit_count(), (four & row).bit_count()
        if in_row > 1:
            continue
        found, worth = odds[index], FOUR_POINTS[index] + _added(four, hand)
        rise, gain = _rise(lead, worth), ahead(lead + worth) - now
        promise = found[DRAWN] if in_row else found[DRAWN] + found[NEARLY] / 3
        if count + in_row == 4:
            ready = max(ready, worth)
        elif count + in_row == 3:
            outs |= four & unseen
            if not in_row:  # a rival may throw the card
                inputs[at + _BEGUN] += found[LATER] * rise
                inputs[at + _BEGUN + 1] += found[LATER] * gain
                inputs[at + _BEGUN + 2] += found[HELD] * rise
        elif count + in_row == 2:
            start = at + _BEGUN + 3 + 4 * in_row
            inputs[start] += found[DRAWN] * rise
            inputs[start + 1] += found[NEARLY] * rise
            inputs[start + 2] += found[DRAWN] * gain
            inputs[start + 3] += found[DRAWN]
        else:
            inputs[at + _BEGUN + 11] += promise * rise
            takers = _TAKERS[index][mine.bit_length() - 1]
            if takers:
                # A rival who comes by the other three must lay them, unless the row makes them a four.
                start = at + _LURKING + (0 if takers & row else 3 if takers & unseen else 6)
                inputs[start] += found[SHORT] * gain
                inputs[start + 1] += found[LATER] * gain
                inputs[start + 2] += (found[SHORT] + found[LATER]) * rise
                promise += 0.0 if takers & row else found[SHORT] + found[LATER] / 2
        rest = mine
        while rest:
            inputs[at + _KEEPS + _slot(hand, rest & -rest)] += promise * gain
            rest &= rest - 1
    return ready, outs


def _added(meld: Cards, hand: Cards) -> int:
    """The points of the cards with which the hand can lengthen a run."""
    total, spare = 0, hand & ~meld & _SUITS[meld.bit_length() - 1] if meld & meld >> 1 else 0
    whole = meld
    while spare & (whole << 1 | whole >> 1):
        card = (spare & (whole << 1 | whole >> 1)).bit_length() - 1
        total, whole, spare = total + POINTS[card], whole | 1 << card, spare ^ 1 << card
    return total


def _taken(index: int, card: int, hand: Cards) -> int:
    """The points of an open three, its fourth card, and all else that the hand can add."""
    return THREE_POINTS[index] + POINTS[card] + _added(THREES[index] | 1 << card, hand)


def _prize(position: Position, card: int) -> int:
    """The most that the seat banks at one stroke if it draws this card."""
    hand, most = position.hand | 1 << card, 0
    for index in _FOURS_WITH[card]:
        lacking = FOURS[index] & ~hand
        if not lacking & ~position.row and lacking.bit_count() < 2:
            most = max(most, FOUR_POINTS[index] + _added(FOURS[index], hand))
    for index in position.threes:
        if THREE_FOURTHS[index] >> card & 1:
            most = max(most, _taken(index, card, hand))
    return most


def _slot(hand: Cards, card: Cards) -> int:
    return min((hand & card - 1).bit_count(), 4)


def _takes(
    inputs: list[float], at: int, position: Position, beliefs: Beliefs, lead: int, ready: int
) -> tuple[int, Cards]:
    """Returns the same with the open threes: the most that is ready, and the cards that would take one."""
    outs = 0
    for index in position.threes:
        mine, rest = THREE_FOURTHS[index] & position.hand, THREE_FOURTHS[index] & position.unseen
        if mine:
            whole = _taken(index, mine.bit_length() - 1, position.hand)
            ready = max(ready, whole)
            if rest:  # a rival may get there first
                inputs[at + 4] += (1 - beliefs[0][rest.bit_length() - 1]) * whole
        else:
            outs |= rest
    if ready:
        inputs[at], inputs[at + 1], inputs[at + 2] = ready, _rise(lead, ready), ahead(lead + ready) - ahead(lead)
        inputs[at + 3] = inputs[at + 2] * (own_turns(position) > 0)
    return ready, outs


def _outs(inputs: list[float], at: int, position: Position, beliefs: Beliefs, lead: int, outs: Cards) -> int:
    """What the seat's draws may bank. Returns the richest such prize."""
    draws, richest, missed, lead_missed = draws_left(position, 0), 0, 1.0, 1.0
    while outs and draws:
        card = (outs & -outs).bit_length() - 1
        outs &= outs - 1
        worth, next_draw = _prize(position, card), beliefs[0][card] / position.reserve
        rise, gain, some_draw = _rise(lead, worth), ahead(lead + worth) - ahead(lead), next_draw * draws
        inputs[at] += next_draw * worth
        inputs[at + 1] += next_draw * gain
        inputs[at + 2] += next_draw * rise
        inputs[at + 3] += some_draw * worth
        inputs[at + 4] += some_draw * gain
        inputs[at + 5] += some_draw * rise
        inputs[at + 6] += some_draw * max(0, min(lead + worth, 45))
        missed, lead_missed = missed * (1 - some_draw), lead_missed * (1 - some_draw * rise)
        richest = max(richest, worth)
    if richest:
        inputs[at + 7], inputs[at + 8], inputs[at + 9] = 1 - missed, 1 - lead_missed, richest
        inputs[at + 10] = ahead(lead + richest) - ahead(lead)
        inputs[at + 11] = (1 - missed) * inputs[at + 4] / (inputs[at + 3] + 1e-6) * richest
    return richest


def _rivals_fours(
    inputs: list[float], at: int, position: Position, odds: list[list[float]], lead: int, ready: int, hope: int
) -> None:
    """The fours that would cost the seat the lead that it has with what is `ready`, or the lead that it hopes for."""
    hand, row, unseen = position.hand, position.row, position.unseen
    now, gone = ahead(lead + ready), ~(hand | row | unseen)
    for index, four in enumerate(FOURS):
        if four & gone or (four & unseen).bit_count() < 3:
            continue
        found, mine = odds[index], four & hand
        start = at + _THREATS + (0 if not four & row else 9 if four & position.discard else 6)
        for place in range(1, len(position.held)):
            gap = position.scores[0] - position.scores[place] - FOUR_POINTS[index]
            fall, loss = _fall(lead + ready, gap + ready), now - ahead(min(lead, gap) + ready)
            if mine:  # harmless until the seat throws its card
                danger = (found[HELD + place] + found[SHORT + place] / 2) * (loss + fall)
                inputs[at + _DANGERS + _slot(hand, mine)] += danger
                continue
            later_fall, soon = _fall(lead + hope, gap + hope), found[SHORT + place] + found[LATER + place] / 4
            inputs[start] += soon * fall
            inputs[start + 1] += soon * later_fall
            inputs[start + 2] += soon * loss
            if four & position.discard or not four & row:
                inputs[start + 3] += found[HELD + place] * fall
                inputs[start + 4] += found[HELD + place] * later_fall
                inputs[start + 5] += found[HELD + place] * loss


def _rivals_takes(
    inputs: list[float], at: int, position: Position, beliefs: Beliefs, lead: int, ready: int, hope: int
) -> None:
    """The same for the open threes: by a card that a rival holds, and by one that it draws."""
    for index in position.threes:
        rest, left = THREE_FOURTHS[index] & position.unseen, 1.0
        while rest:
            card = (rest & -rest).bit_length() - 1
            rest &= rest - 1
            for place in range(1, len(position.held)):
                gap = position.scores[0] - position.scores[place] - THREE_POINTS[index] - POINTS[card]
                held = left * beliefs[place][card]
                drawn = left * beliefs[0][card] * draws_left(position, place) / max(position.reserve, 1)
                loss = ahead(lead + ready) - ahead(min(lead, gap) + ready)
                for offset, cost in enumerate((_fall(lead + ready, gap + ready), _fall(lead + hope, gap + hope), loss)):
                    inputs[at + offset] += held * cost
                    inputs[at + 3 + offset] += drawn * cost
            left *= (1 + beliefs[0][card]) / 2


def _forced_threes(inputs: list[float], at: int, position: Position, beliefs: Beliefs, lead: int) -> None:
    """The next draw may bind the seat to lay a three, which a rival takes at once or which waits for a fourth card."""
    hand, unseen = position.hand, position.unseen
    if position.rules[0] or not draws_left(position, 0):
        return
    for index, three in enumerate(THREES):
        third, fourths = three & ~hand, THREE_FOURTHS[index]
        if not third & unseen or third & third - 1 or fourths & (hand | position.row):
            continue
        drawn, rest = beliefs[0][third.bit_length() - 1] / position.reserve, fourths & unseen
        while rest:
            card = (rest & -rest).bit_length() - 1
            rest &= rest - 1
            worth = THREE_POINTS[index] + POINTS[card]
            inputs[at] += drawn * beliefs[0][card] * worth
            inputs[at + 1] += drawn * (1 - beliefs[0][card]) * worth
            for place in range(1, len(position.held)):
                gap = position.scores[0] - position.scores[place] - worth
                inputs[at + 2] += drawn * beliefs[place][card] * _fall(lead, gap)
                inputs[at + 3] += drawn * beliefs[place][card] * (ahead(lead) - ahead(min(lead, gap)))
        inputs[at + 4] += drawn * (hand.bit_count() == 2)  # which ends the deal


def _discards(inputs: list[float], at: int, position: Position) -> None:
    """What each card would cost to throw, cheapest first. Once the draws are over, one must go in every turn."""
    count = min(position.held[0], 5)
    for slot in range(count):
        inputs[at + _KEEPS + slot] += inputs[at + _DANGERS + slot] / 2
    sort_inputs(inputs, at + _KEEPS, count)
    sort_inputs(inputs, at + _DANGERS, count)
    # The last card ends the deal, so it feeds nobody.
    forced = min(own_turns(position) - draws_left(position, 0), count - 1)
    for slot in range(forced):
        inputs[at + _DANGERS + 5] += inputs[at + _DANGERS + slot]
        inputs[at + _DANGERS + 6] += inputs[at + _DANGERS + slot] / (1 + position.reserve)
    inputs[at + _DANGERS + 7] = max(forced, 0)
