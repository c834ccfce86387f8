"""A position between two turns, described in numbers for the network."""

from game.rules.cards import Cards
from game.rules.melds import FOURS, THREES, is_set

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
    own_turns,
    sort_inputs,
)
from .stakes import STAKES, fill_stakes

# Fours are added up by shape: how many cards are held, how many are in the row, and how many of a run's two ends are
# unseen. The ends matter because a hand that comes by three neighbours is bound to lay them.
FOUR_ENDS = [0 if is_set(four) else four ^ (four << 1 & four >> 1) for four in FOURS]
_SET = 3  # in place of the number of ends
_SHAPES = [
    (mine, in_row, ends)
    for mine, in_row in ((0, 0), (0, 1), (1, 0), (1, 1), (2, 0), (2, 1), (3, 0))
    for ends in range(4)
    if ends == _SET or 2 - mine - in_row <= ends <= 4 - mine - in_row
]
_READY = len(_SHAPES)  # it could be banked now
_SPOILED = _READY + 1  # two cards are in the row, so only row-takes lets anyone bank it
_SHAPE = [
    [
        [
            _SHAPES.index(shape) if (shape := (mine, in_row, ends)) in _SHAPES else _READY if in_row < 2 else _SPOILED
            for ends in range(4)
        ]
        for in_row in range(3)
    ]
    for mine in range(5)
]

# The inputs for one shape: the points of its fours, weighted by each of the odds above, and their gain in lead.
_IF_DRAWN, _IF_NEARLY, _GAIN, _IF_HELD, _IF_SHORT, _IF_LATER, _PER_SHAPE = range(7)
# The inputs for one rival: the score, the hand, the fours that the row opens to them, and the open threes.
_GAP, _AHEAD, _HOLDS, _HOLDS_ONE, _HOLDS_TWO = range(5)
_BANKS_LATER, _BANKS_ON_A_DRAW, _BANKS_NOW, _TAKES_NOW, _TAKES_LATER, _CAREFUL, _PER_RIVAL = range(5, 12)

# Where each group of inputs starts.
_TABLE = 0
_FOURS = _TABLE + 22
_CARDS = _FOURS + _PER_SHAPE * (_SPOILED + 1)
_OUTS = _CARDS + 5
_PAIRS = _OUTS + 5
_THREES = _PAIRS + 5
_THREATS = _THREES + 6
_RIVALS = _THREATS + 4
_STAKES = _RIVALS + 3 * _PER_RIVAL
INPUTS = _STAKES + STAKES


def fill_inputs(inputs: list[float], position: Position, beliefs: Beliefs, odds: list[list[float]]) -> None:
    """Describe a position in a list of INPUTS zeros."""
    lead = position.scores[0] - max(position.scores[1:])
    _table(inputs, position, lead)
    outs = _fours(inputs, position, odds, lead)
    outs |= _open_threes(inputs, position, beliefs, lead)
    _pairs(inputs, position, beliefs)
    fill_stakes(inputs, _STAKES, position, beliefs, odds)
    inputs[_OUTS] = outs.bit_count()
    while outs:
        in_reserve = beliefs[0][(outs & -outs).bit_length() - 1] / max(position.reserve, 1)
        inputs[_OUTS + 1] += in_reserve
        inputs[_OUTS + 2] += in_reserve * draws_left(position, 0)
        outs &= outs - 1


def _table(inputs: list[float], position: Position, lead: int) -> None:
    players, reserve, held = len(position.held), position.reserve, position.held[0]
    turns = own_turns(position)
    counts = (players, (-position.first) % players, reserve, min(reserve, 8), min(draws_left(position, 0), 3))
    sizes = (min(turns, 5), held, position.row.bit_count(), position.unseen.bit_count(), max(-100, min(lead, 100)))
    flags = (position.first != 1, reserve == 0, turns == 0, held == 1, held == 2, held == 3, *position.rules)
    for offset, count in enumerate(counts + sizes):
        inputs[_TABLE + offset] = count
    for offset, flag in enumerate(flags):
        inputs[_TABLE + 10 + offset] = flag
    inputs[_TABLE + 20] = ahead(lead)
    inputs[_TABLE + 21] = max(-1, min(lead, 1))
    for place in range(1, players):
        at, gap = _RIVALS + _PER_RIVAL * (place - 1), position.scores[0] - position.scores[place]
        inputs[at + _GAP] = max(-100, min(gap, 100))
        inputs[at + _AHEAD] = ahead(gap)
        inputs[at + _HOLDS] = position.held[place]
        inputs[at + _HOLDS_ONE] = position.held[place] == 1
        inputs[at + _HOLDS_TWO] = position.held[place] == 2
        inputs[at + _CAREFUL] = position.careful[place]


def _fours(inputs: list[float], position: Position, odds: list[list[float]], lead: int) -> Cards:
    """The fours that somebody can still bank. Returns the cards that would complete one if the seat drew them."""
    hand, row, unseen = position.hand, position.row, position.unseen
    outs = 0
    for index, four in enumerate(FOURS):
        mine, in_row = four & hand, (four & row).bit_count()
        if four & ~(hand | row | unseen) or in_row > 1 + position.rules[3]:
            continue
        found, count, worth = odds[index], mine.bit_count(), FOUR_POINTS[index]
        drawn, nearly, gain = found[DRAWN], found[NEARLY], ahead(lead + worth) - ahead(lead)
        ends = (FOUR_ENDS[index] & unseen).bit_count() if FOUR_ENDS[index] else _SET
        at = _FOURS + _PER_SHAPE * _SHAPE[count][in_row][ends]
        inputs[at + _IF_DRAWN] += drawn * worth
        inputs[at + _IF_NEARLY] += nearly * worth
        inputs[at + _GAIN] += (drawn if in_row else nearly) * gain
        inputs[at + _IF_HELD] += found[HELD] * worth
        inputs[at + _IF_SHORT] += found[SHORT] * worth
        inputs[at + _IF_LATER] += found[LATER] * worth
        if not mine and in_row == 1:
            _threat(inputs, position, found, worth, four & position.discard > 0)
        if not mine or in_row > 1:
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
    sort_inputs(inputs, _CARDS, min(hand.bit_count(), 5))
    return outs


def _threat(inputs: list[float], position: Position, odds: list[float], worth: int, fresh: bool) -> None:
    """A four that the row has opened to the rivals. Unless it is `fresh`, nobody has had the rest so far."""
    for place in range(1, len(position.held)):
        at, gap = _RIVALS + _PER_RIVAL * (place - 1), position.scores[0] - position.scores[place]
        loss = ahead(gap) - ahead(gap - worth)
        inputs[at + _BANKS_LATER] += odds[LATER + place] * worth
        inputs[at + _BANKS_ON_A_DRAW] += odds[SHORT + place] * worth
        inputs[_THREATS] += odds[LATER + place] * loss
        inputs[_THREATS + 1] += odds[SHORT + place] * loss
        if fresh:
            inputs[at + _BANKS_NOW] += odds[HELD + place] * worth
            inputs[_THREATS + 2] += odds[HELD + place] * loss
            inputs[_THREATS + 3] += odds[SHORT + place] * worth


def _open_threes(inputs: list[float], position: Position, beliefs: Beliefs, lead: int) -> Cards:
    """Who may take the open threes. Returns the cards with which the seat would."""
    outs, free, reserve = 0, position.hand, max(position.reserve, 1)
    for index in position.threes:
        fourths, worth = THREE_FOURTHS[index], THREE_POINTS[index] * 4 // 3
        if fourths & free:
            inputs[_THREES] += worth
            free &= ~fourths  # a card that fits two threes takes only one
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
            inputs[_THREES + 5] += per_draw * draws_left(position, 0) * (ahead(lead + worth) - ahead(lead))
            for place in range(1, len(position.held)):
                at = _RIVALS + _PER_RIVAL * (place - 1)
                inputs[at + _TAKES_NOW] += share * beliefs[place][card] * worth
                inputs[at + _TAKES_LATER] += per_draw * draws_left(position, place) * worth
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
