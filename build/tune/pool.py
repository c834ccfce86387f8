"""The rivals that the network practises against: card counters of many styles, simple bots and its earlier selves."""

from typing import NamedTuple

import numpy as np

from game.ai.inputs import INPUTS
from game.ai.turns import merit

from .selfplay import MASTER, QUESTION, Array, describe, play_turn
from .table import DEAL, MOST_TURNS, TURN, Record, draw, finish_turn, list_turns


class Pool(NamedTuple):
    experts: Array  # the weights of an expert in each seat
    layers: tuple[Array, ...]  # of the masters' network
    factors: Array  # and their factors of inference


def play_until(deals: Array, seats: Array, pool: Pool) -> None:
    """Play each deal until seat 0 or its seat of `seats` is to draw. A seat of -1 plays it to the end."""
    turns, seen = np.zeros(MOST_TURNS, TURN), np.zeros(1, DEAL)
    asked, inputs = np.zeros(MOST_TURNS, QUESTION), np.zeros((MOST_TURNS, INPUTS), np.float32)
    for number in range(len(deals)):
        deal = deals[number]
        while not deal["over"] and (seats[number] < 0 or deal["mover"] not in (0, seats[number])):
            if deal["bots"][deal["mover"]] == MASTER:
                draw(deal)
                seen[0] = deal
                _seat_mover_first(seen[0], deal)
                turn = turns[_master_turn(turns, seen[0], pool, asked, inputs)]
                for index in range(turn["open"]):
                    turn["owners"][index] = (turn["owners"][index] + deal["mover"]) % deal["players"]
                finish_turn(turn, deal)
            else:
                play_turn(deal, turns, pool.experts)


def _seat_mover_first(seen: Record, deal: Record) -> None:
    """Renumber the seats in `seen`, a copy of the deal, so that the mover has seat 0."""
    players, seen["mover"] = deal["players"], 0
    for place in range(players):
        seat = (deal["mover"] + place) % players
        seen["hands"][place], seen["banked"][place] = deal["hands"][seat], deal["banked"][seat]
        seen["untaken"][place], seen["discards"][place] = deal["untaken"][seat], deal["discards"][seat]
        for index in range(deal["discards"][seat]):
            seen["thrown"][place, index] = deal["thrown"][seat, index]
        for index in range(2 * deal["discards"][seat]):
            seen["signs"][place, index] = deal["signs"][seat, index]
    for index in range(deal["open"]):
        seen["owners"][index] = (deal["owners"][index] - deal["mover"]) % players


def _master_turn(turns: Array, deal: Record, pool: Pool, asked: Array, inputs: Array) -> int:
    """The turn of seat 0 that the network rates highest."""
    count = 0
    for index in range(list_turns(turns, deal)):
        if turns[index]["may_stop"]:
            turns[count] = turns[index]
            count += 1
    describe(turns[:count], 1, deal, pool.factors, np.zeros((0, 2)), asked, inputs)
    best, most = 0, -1.0
    for index in range(count):
        chance = asked[index]["result"]
        worth = merit(chance if chance >= 0 else _chance(inputs[index], pool.layers), asked[index]["banked"])
        if worth > most:
            best, most = index, worth
    return best


def _chance(values: Array, layers: tuple[Array, ...]) -> float:
    """The network, for one position at a time."""
    for depth in range(len(layers)):
        layer = layers[depth]
        sums = layer[-1].copy()
        for row in range(len(values)):
            value = values[row]
            if value > 0 or (value < 0 and depth == 0):
                for column in range(len(sums)):
                    sums[column] += value * layer[row, column]
        values = sums
    return float(1 / (1 + np.exp(-values[0])))
