"""The option `--bot`, which the window and the terminal share."""

import argparse
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

from game.cli import Failure

if TYPE_CHECKING:
    # Every command reads this module for the window's options, and most need nothing of the game's play.
    from game.play.bots import Bots, Runner
    from game.play.setup import Setup


def add_bot_argument(parser: argparse.ArgumentParser) -> None:
    summary = "give a computer's seat to an arena bot; repeat it for more seats"
    parser.add_argument("--bot", action="append", default=[], metavar="FILE", help=summary)


@contextmanager
def named_bots(paths: Sequence[str]) -> Iterator["Bots"]:
    """None of their processes outlives the block."""
    from game.play.bots import Bots, BotTrouble
    from game.rules.record.text import plain

    bots = Bots(_start)
    try:
        bots.named = [bots.add(path) for path in paths]
    except BotTrouble as trouble:
        raise Failure(f"--bot {plain(trouble.detail)}: there is no such file") from trouble
    try:
        yield bots
    finally:
        bots.stop()


def seated(bots: "Bots", setup: "Setup", refuse: Callable[[str], object]) -> "Setup":
    """The named bots take the computers' seats, clockwise. Any other bot gives its seat back."""
    if not bots.named:
        return setup
    if len(bots.named) > (free := len(setup.players) - len(setup.people)):
        refuse(f"too many bots: the table has {free} seats for computers")
    names = iter(bots.named)
    players = (
        it if it.is_person else it._replace(name=next(names, "" if it.is_bot else it.name)) for it in setup.players
    )
    return setup._replace(players=tuple(players))


def _start(path: str) -> "Runner":
    from game.arena.process import BotProcess  # the window opens without multiprocessing

    return BotProcess(path)
