"""Print the move that a computer player would make at the end of a record. It sees only what that seat has seen."""

import argparse

from game.ai.levels import BOTS, choose
from game.cli import Failure
from game.cli.files import name_of, read_record


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="the record of an unfinished deal, or - for standard input")
    parser.add_argument("--level", choices=BOTS, default="master", help="default: master")
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="for the player's own dice (default: 0)")


def run(args: argparse.Namespace) -> int:
    state = read_record(args.file).positions()[-1]
    if state.over:
        raise Failure(f"{name_of(args.file)}: the deal is over, so there is no move to suggest")
    print(choose(args.level, state.view(state.mover), args.seed))
    return 0
