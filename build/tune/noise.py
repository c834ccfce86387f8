"""Check the noise that the analysis states, by playing out the best move and another in many guessed worlds."""

import argparse
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

import numpy as np
from tqdm import tqdm

from game.ai.analysis import Rated, analyse
from game.ai.beliefs import believe
from game.ai.expert import weights
from game.ai.habits import carefulness
from game.ai.levels import choose
from game.ai.turns import main_turns
from game.ai.worlds import guess_world
from game.rules.deals import deal
from game.rules.options import Options
from game.rules.scoring import win_share
from game.rules.view import View

from .files import shipped_factors, shipped_layers
from .master import Tables
from .pool import Pool
from .selfplay import EXPERT, GREEDY, deals_of

TABLES = (Options(52, 3), Options(52, 4), Options(36, 3), Options(36, 4))
WORLDS = 256


class Trial(NamedTuple):
    stage: str
    plays: bool  # one of the two turns melds or takes
    chance: float  # of the best move
    loss: float  # of the other, as rated
    noise: float
    measured: float
    error: float  # the standard error of `measured`


def choices(first_deal: int, random: Random) -> Iterator[tuple[View, Rated, Rated]]:
    """Positions among amateurs and experts, each with its best move and another. Those with a play come up more."""
    for number in range(first_deal, first_deal + 1_000_000):
        state, level = deal(number, TABLES[number % 4]), random.choice(["amateur", "expert"])
        while not state.over:
            view, legal = state.view(state.mover), state.legal()
            if len(legal) > 1 and random.random() < (0.05 if legal[0].kind == "discard" else 0.15):
                *_, (best, rated) = analyse(view)
                others = [each for each in rated if each.move != best]
                yield view, rated[legal.index(best)], random.choice(others)
            state = state.apply(choose(level, view, 0))


def trials(first_deal: int) -> Iterator[Trial]:
    random, layers = Random(1), shipped_layers()
    tables = Tables(np.random.default_rng(1), Pool(np.array([weights()] * 4), tuple(layers), shipped_factors()))
    for view, best, other in choices(first_deal, random):
        by_seat = carefulness(view)
        beliefs, careful = believe(view, by_seat), np.roll(by_seat, -view.mover)
        worlds = [guess_world(view, beliefs, random.random) for _ in range(WORLDS)]
        bots = np.where(tables.random.random((WORLDS, len(careful))) < careful, EXPERT, GREEDY)
        after, shares = {turn.moves: turn.after for turn in main_turns(view)}, []
        for end in (after[best.turn], after[other.turn]):
            if end.over:
                shares.append(np.full(WORLDS, win_share(end.scores(), view.mover)))
            else:
                deals = deals_of(end, worlds)
                deals["bots"][:, : len(careful)] = bots
                shares.append(tables.play_out(deals, layers))
        gaps, draws = shares[0] - shares[1], view.reserve // view.options.players
        stage = "6 or more" if draws > 5 else "2 to 5" if draws > 1 else "0 or 1"
        plays = best.move.kind != "discard" or other.move.kind != "discard"
        loss = best.chance - other.chance
        yield Trial(stage, plays, best.chance, loss, other.noise, gaps.mean(), gaps.std(ddof=1) / np.sqrt(WORLDS))


def report(found: list[Trial]) -> None:
    print("| Draws left | Choice | Positions | Error | Stated noise | Within it |\n|---|---|---|---|---|---|")
    for stage, plays in sorted({trial[:2] for trial in found}, reverse=True):
        _, loss, noise, measured, error = np.array([trial[2:] for trial in found if trial[:2] == (stage, plays)]).T
        # The playouts have an error of their own, which is taken out of the one figure and allowed for in the other.
        spread = np.sqrt(max(np.mean((measured - loss) ** 2 - error**2), 0))
        within = np.mean(np.abs(measured - loss) <= np.hypot(noise, 1.96 * error))
        kind = "with a play" if plays else "two discards"
        print(f"| {stage} | {kind} | {len(loss)} | {spread:.3f} | {noise.mean():.3f} | {within:.0%} |")
    blamed = [trial for trial in found if trial.loss > max(trial.noise, 0.04)]
    wrongly = sum(trial.measured <= 0 for trial in blamed)
    print(f"\nOf {len(blamed)} moves that lose 0.04 or more and more than their noise, {wrongly} played out no worse.")


def main() -> None:
    parser = argparse.ArgumentParser(prog="build/run.py tune.noise", description=__doc__)
    parser.add_argument("--positions", type=int, default=1000)
    parser.add_argument("--first-deal", type=int, default=3_200_001)
    args = parser.parse_args()
    progress = tqdm(range(args.positions), unit=" positions", disable=None, leave=False)
    report([trial for _, trial in zip(progress, trials(args.first_deal), strict=False)])


if __name__ == "__main__":
    main()
