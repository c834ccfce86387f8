"""Plays a deal, and checks what the coach would say along the way."""

from collections.abc import Iterator
from itertools import product
from random import Random
from typing import NamedTuple

from game.ai.levels import choose
from game.ai.reasons import Reason, faults, reason
from game.rules.deals import deal
from game.rules.moves import Move
from game.rules.options import DECK_SIZES, HOUSE_RULES, PLAYER_COUNTS, Options
from game.rules.view import View

from .facts import Facts

RIVALS = ("beginner", "greedy")  # quick, and the beginner leaves threes lying about


class Claim(NamedTuple):
    view: View
    move: Move
    reason: Reason
    is_true: bool


def table_of(number: int) -> Options:
    """Every table in turn: four deals under the classic rules, then four under the next mix of house rules."""
    deck, players = list(product(DECK_SIZES, PLAYER_COUNTS))[number % 4]
    mix = number // 8 % 15 + 1 if number // 4 % 2 else 0
    return Options(deck, players).with_house_rules(rule for bit, rule in enumerate(HOUSE_RULES) if mix >> bit & 1)


def claims(number: int, options: Options, level: str) -> Iterator[Claim]:
    """The first seat follows the hints of `level`. Each is checked, as is the review of another move in its place."""
    state, random = deal(number, options), Random(number)
    while not state.over:
        view = state.view(state.mover)
        move = choose(random.choice(RIVALS) if state.mover else level, view, 0)
        if not state.mover:
            other = random.choice(view.legal())
            said = [(move, it) for it in dict.fromkeys([reason(view, move), reason(view, move, other)])]
            said += [(other, fault) for fault in faults(view, other, move)]
            yield from (Claim(view, made, it, Facts(state, made, random).holds(it)) for made, it in said)
        state = state.apply(move)
