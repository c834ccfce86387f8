"""Measure the first minute: how soon newcomers of mixed skill score in a teaching deal. --find looks for such deals.

It fails if fewer than 95% have points within four turns.
"""

import argparse
import sys
from collections.abc import Iterator, Sequence
from itertools import islice
from statistics import mean
from typing import NamedTuple

from game.ai.levels import choose
from game.play.match import Match
from game.play.settings import FIRST_TABLE
from game.play.teaching.deals import NUMBERS
from game.rules.scoring import win_share

SKILLS = ("random", "greedy", "beginner", "amateur", "expert")  # the first picks blindly among the legal moves
TURNS, GOAL = 4, 0.95


class Start(NamedTuple):
    """What a newcomer got out of a deal."""

    scores_early: bool
    takes_early: bool
    win: float


def played(number: int, skill: str, seed: int, to_the_end: bool = True) -> Start:
    match, turn, early = Match(FIRST_TABLE, number), 0, []
    while not match.over and (to_the_end or turn <= TURNS):
        if match.mover:
            *_, move = match.think()
        else:
            view = match.view(0)
            turn += not view.played
            move = choose(skill, view, seed)
            if turn <= TURNS and move.banked:
                early.append(move.kind)
        match.play(move, None)
    return Start(bool(early), "take" in early, win_share(match.view(0).scores(), 0))


def newcomers(count: int) -> dict[str, list[Start]]:
    """Equally many of each skill, who meet the teaching deals in turn."""
    seeds = range(count // len(SKILLS))
    return {skill: [played(NUMBERS[seed % len(NUMBERS)], skill, seed) for seed in seeds] for skill in SKILLS}


def teaching_deals(numbers: range) -> Iterator[int]:
    """The first turn is a plain discard, every sensible player takes a three early, and most blind ones score too.

    Its seeds are apart from those of `newcomers`.
    """
    for number in numbers:
        legal = Match(FIRST_TABLE, number).view(0).legal()
        if not legal or any(move.kind != "discard" for move in legal):
            continue
        sensible = ((skill, seed) for seed in range(-8, 0) for skill in SKILLS[1:])
        if not all(played(number, *it, to_the_end=False).takes_early for it in islice(sensible, 3)):
            continue
        misses = (seed for seed in range(-60, 0) if not played(number, SKILLS[0], seed, to_the_end=False).scores_early)
        if len(list(islice(misses, 10))) < 10:
            starts = [played(number, *it) for it in sensible]
            if all(it.takes_early for it in starts) and mean(it.win for it in starts) >= 0.8:
                yield number


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m build.newcomers", description=__doc__)
    parser.add_argument("--newcomers", type=int, default=1000)
    parser.add_argument("--find", type=int, metavar="N", help="list the teaching deals among the numbers up to N")
    args = parser.parse_args(arguments)
    if args.newcomers < len(SKILLS):
        parser.error(f"--newcomers is at least {len(SKILLS)}")
    if args.find:
        for number in teaching_deals(range(1, args.find + 1)):
            print(number, flush=True)
        return 0

    starts = newcomers(args.newcomers)
    everyone = [start for group in starts.values() for start in group]
    print(f"| Skill | Newcomers | Points in {TURNS} turns | A three taken in {TURNS} | Wins |\n|---|---|---|---|---|")
    for skill, group in (starts | {"all": everyone}).items():
        print(f"| {skill} | {len(group)} | {' | '.join(f'{mean(it):.1%}' for it in zip(*group, strict=True))} |")
    return int(mean(start.scores_early for start in everyone) < GOAL)


if __name__ == "__main__":
    sys.exit(main())
