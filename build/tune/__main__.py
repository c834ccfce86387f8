"""Tune the expert and then the master from nothing, and write their weights."""

import argparse
from pathlib import Path

import numpy as np

from game.ai.expert import weights
from game.ai.weights import FOLDER

from . import files
from .expert import tune_expert
from .master import FURTHER, Recipe, train_further, tune_master

EXPERT_ROUNDS = 12


def main() -> None:
    parser = argparse.ArgumentParser(prog="build/run.py tune", description=__doc__)
    parser.add_argument("--out", type=Path, default=FOLDER, help="default: assets/ai")
    parser.add_argument("--rounds", type=int, default=Recipe().rounds, help="of the master's play, 256 deals each")
    parser.add_argument("--further", type=int, default=FURTHER.rounds, help="more rounds, wider and against a pool")
    parser.add_argument("--resume", action="store_true", help="start the further rounds from the shipped weights")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    args.out.mkdir(parents=True, exist_ok=True)
    expert = np.array(weights()) if args.resume else tune_expert(np.random.default_rng(args.seed), EXPERT_ROUNDS)
    files.write_expert(args.out, expert)
    random = np.random.default_rng(args.seed)
    if args.resume:
        first = files.shipped_layers(), files.shipped_factors()
    else:
        first = tune_master(random, expert, Recipe(rounds=args.rounds))
    files.write_master(args.out, *train_further(random, expert, *first, FURTHER._replace(rounds=args.further)))


if __name__ == "__main__":
    main()
