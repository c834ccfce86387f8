"""The work that the engine benchmark times. It runs unchanged in Pyodide, so it uses the game and nothing else."""

from collections.abc import Callable
from random import Random
from time import perf_counter

from game.ai.analysis import analyse
from game.ai.levels import choose, think
from game.ai.simple import greedy_move
from game.rules.deals import deal
from game.rules.options import HOUSE_RULES, Options
from game.rules.state import State

TABLES = (Options(), Options(36, 4), Options(52, 4).with_house_rules(HOUSE_RULES))


def rate(work: Callable[[int], int], seconds: float) -> float:
    """How many things a second `work` does, given 1, 2, 3 and so on."""
    done, calls, start = 0, 0, perf_counter()
    while (spent := perf_counter() - start) < seconds:
        calls += 1
        done += work(calls)
    return done / spent


def random_deal(number: int) -> int:
    """Shuffle, deal and play at random. Returns the number of decisions."""
    state, random = deal(number, Options()), Random(number).random
    while not state.over:
        legal = state.legal()
        state = state.apply(legal[int(random() * len(legal))])
    return len(state.history)


def play_out(state: State) -> tuple[int, ...]:
    """The final scores if every seat plays greedily."""
    while not state.over:
        state = state.apply(greedy_move(state.legal(), state.hands[state.mover]))
    return state.scores()


def engine_rates(seconds: float) -> dict[str, float]:
    openings = [deal(number, Options()) for number in range(1, 101)]
    return {
        "random decisions": rate(random_deal, seconds),
        "whole random deals": rate(lambda number: bool(random_deal(number)), seconds),
        "whole greedy playouts": rate(lambda number: bool(play_out(openings[number % 100])), seconds),
    }


def master_times(deals: int) -> dict[str, list[float]]:
    """Milliseconds for each of the master's moves, and for each slice of them."""
    moves, slices = [], []
    for number in range(1, deals + 1):
        state = deal(number, Options())
        while not state.over:
            start = last = perf_counter()
            for move in think("master", state.view(state.mover), 0):
                slices.append(1000 * (perf_counter() - last))
                chosen, last = move, perf_counter()
            moves.append(1000 * (last - start))
            state = state.apply(chosen)
    return {"move": moves, "slice": slices}


def opinions(level: str, seed: int) -> list[str]:
    """A level's moves through a deal at each table, and for the master every digit of its ratings."""
    found = []
    for number, options in enumerate(TABLES, 1):
        state = deal(number, options)
        while not state.over:
            view = state.view(state.mover)
            move = choose(level, view, seed)
            found.append(f"{move} {list(analyse(view))[-1] if level == 'master' else ''}")
            state = state.apply(move)
    return found
