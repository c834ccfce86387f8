"""Tune the expert and then the master from nothing, and write their weights."""

import argparse
from pathlib import Path

import numpy as np

from game.ai.weights import FOLDER, read_weights

from . import files
from .expert import tune_expert
from .master import FURTHER, Recipe, train_further, tune_master

EXPERT_ROUNDS = 12


def main() -> None:
    parser = argparse.ArgumentParser(prog="build/run.py tune", description=__doc__)
    parser.add_argument("--out", type=Path, default=FOLDER, help="default: assets/ai")
    parser.add_argument("--rounds", type=int, default=Recipe().rounds, help="of the master's play, 256 deals each")
    parser.add_argument("--seed", type=int, default=1, help="default: 1, which gives the shipped weights")
    parser.add_argument(
        "--further", action="store_true", help="widen the shipped master and train it on, against a pool"
    )
    args = parser.parse_args()
    args.out.mkdir(parents=True, exist_ok=True)
    if args.further:
        start = np.array(read_weights("expert")), files.shipped_layers(), files.shipped_factors()
        recipe = FURTHER._replace(rounds=args.rounds)
        files.write_master(args.out, *train_further(np.random.default_rng(args.seed), *start, recipe))
        return
    expert = tune_expert(np.random.default_rng(args.seed), EXPERT_ROUNDS)
    files.write_expert(args.out, expert)
    files.write_master(args.out, *tune_master(np.random.default_rng(args.seed), expert, Recipe(rounds=args.rounds)))


if __name__ == "__main__":
    main()
