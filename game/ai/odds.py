"""A position between two turns, and the odds of each four in it.

Everything is told from one seat: place 0 is that seat and 1 the rival on its left. The tuner compiles these functions
and those that fill the network's inputs with Numba, which is why they keep to loops over numbers.
"""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules.cards import Cards, points
from game.rules.melds import FOURS, FOURTHS, THREES, holds_meld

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
    careful: Sequence[float]
    reserve: int
    first: int  # the place that draws next
    rules: tuple[bool, bool, bool, bool]  # the house rules, in the order of Options


# The odds of one four, which rest on its unseen cards alone and so serve every turn that is being weighed.
DRAWN = 0  # the seat draws them all
NEARLY = 1  # it draws all but one
HELD = 2  # + place: that rival holds them all now. Place 0 has the sum over the rivals
SHORT = 6  # + place: it holds all but one, and draws that
LATER = 10  # + place: it holds or draws them all
ODDS = 14

_ROOM = [[max(size - found, 0) / max(size, 1) for found in range(4)] for size in range(52)]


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
            found, rest, count = odds[index], four & position.unseen, 0
            now, short, later, nearly = 1.0, 0.0, 1.0, 0.0
            while rest:
                card = (rest & -rest).bit_length() - 1
                rest &= rest - 1
                drawn = beliefs[0][card] * (draws / reserve)
                # Each card found in a place leaves less room there for the next.
                if place:
                    holds = beliefs[place][card]
                    short = now * drawn + short * holds * _ROOM[held][max(count - 1, 0)]
                    now *= holds * _ROOM[held][count]
                    later *= (holds + drawn) * _ROOM[held + draws][count]
                else:
                    nearly = later * (1 - drawn) + nearly * drawn * _ROOM[draws][max(count - 1, 0)]
                    later *= drawn * _ROOM[draws][count]
                count += 1
            if place:
                if count > 2 and not position.rules[0] and holds_meld(four & position.unseen):
                    now = 0.0  # the duty would have laid them
                if held + min(draws, 1) < min(count, 3):
                    later = 0.0
                found[HELD + place], found[SHORT + place], found[LATER + place] = now, short, later
                found[HELD] += now
                found[SHORT] += short
                found[LATER] += later
            else:
                found[DRAWN], found[NEARLY] = later, nearly
                found[HELD] = found[SHORT] = found[LATER] = 0.0


def ahead(lead: int) -> float:
    """From -1 to 1: how much a lead is worth. The points that change the order count most."""
    return lead / (abs(lead) + 12)


def own_turns(position: Position) -> int:
    """How many more the seat gets before a hand runs out, if nobody plays again."""
    players, last = len(position.held), 99
    for place in range(players):
        last = min(last, last_turn(position, place))
    return (last + players - (-position.first) % players) // players


def last_turn(position: Position, place: int) -> int:
    """How many turns pass before the one in which this hand runs out, if it never plays again."""
    players = len(position.held)
    return (draws_left(position, place) + position.held[place] - 1) * players + (place - position.first) % players


def sort_inputs(inputs: list[float], start: int, count: int) -> None:
    for last in range(start + 1, start + count):
        for at in range(start, last):
            if inputs[last] < inputs[at]:
                inputs[at], inputs[last] = inputs[last], inputs[at]
