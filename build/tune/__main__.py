"""Tune the expert and then the master from nothing, and write their weights."""

import argparse
from collections.abc import Iterable
from pathlib import Path

import numpy as np

from game.ai.beliefs import CLUES
from game.ai.expert import Features
from game.ai.weights import FOLDER

from .expert import tune_expert
from .master import Recipe, tune_master
from .selfplay import Array

SEED = 1
EXPERT_ROUNDS = 12


def write_named(path: Path, names: Iterable[str], numbers: Array) -> None:
    path.write_bytes("".join(f"{name} {number:.3f}\n" for name, number in zip(names, numbers, strict=True)).encode())


def write_network(path: Path, layers: list[Array]) -> None:
    sizes = [len(layers[0]) - 1, *(layer.shape[1] for layer in layers)]
    path.write_bytes(bytes([len(sizes), *sizes]) + b"".join(layer.astype("<f2").tobytes() for layer in layers))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m build.tune", description=__doc__)
    parser.add_argument("--out", type=Path, default=FOLDER, help="default: assets/ai")
    parser.add_argument("--rounds", type=int, default=Recipe().rounds, help="of the master's self-play, 512 deals each")
    args = parser.parse_args()
    args.out.mkdir(parents=True, exist_ok=True)
    expert = tune_expert(np.random.default_rng(SEED), EXPERT_ROUNDS)
    layers, factors = tune_master(np.random.default_rng(SEED), expert, Recipe(rounds=args.rounds))
    write_named(args.out / "expert.txt", Features._fields, expert)
    write_named(args.out / "clues.txt", CLUES, factors)
    write_network(args.out / "master.bin", layers)


if __name__ == "__main__":
    main()
