"""Who can sit at the arena's table: a computer player by name, or a Python file with a `choose` function."""

import os
import random
import runpy
import traceback
from collections.abc import Callable
from functools import cache
from pathlib import Path

from game.ai import levels
from game.ai.levels import BOTS, Standing
from game.rules.moves import Move
from game.rules.record.text import plain
from game.rules.refusals import refusal
from game.rules.view import View

from .neighbours import Neighbours


class BotError(Exception):
    """A bot cannot be loaded, has crashed, or has made an illegal move."""

    def __init__(self, message: str, kind: str = "", detail: str = "") -> None:
        """The table tells it in the player's language, from `kind` and `detail`."""
        super().__init__(message)
        self.kind, self.detail = kind, detail


def ask(bot: str, view: View, seed: int, standing: Standing | None) -> Move:
    """A bot's move, which is sure to be legal."""
    choose = None if bot in BOTS else load(bot, seed)
    try:
        move = choose(view) if choose else levels.choose(bot, view, seed, standing)
    except (Exception, SystemExit) as error:
        cause = _describe(error, bot)
        raise BotError(f"crashed: {cause}", "crashed", cause) from error
    if not (isinstance(move, Move) and _well_formed(move)):
        answer = plain(repr(move))[:80]
        raise BotError(f"returned {answer}, which is not one of view.legal()", "no-move", answer)
    if move not in view.legal():
        reason = refusal(view, move)
        rule = f" (rule {reason.rule})" if reason else ""
        raise BotError(f"made the illegal move '{move}'{rule}", "illegal", str(move))
    return move


@cache
def load(path: str, seed: int) -> Callable[[View], object]:
    if not os.path.isfile(path):  # noqa: PTH113 - Path raises for a very long name
        raise BotError(f"{plain(path)} is neither a file nor one of {', '.join(BOTS)}", "missing", path)
    neighbours = Neighbours(Path(path).resolve().parent)
    random.seed(seed)  # so that a bot which uses `random` as it loads is the same in every process
    try:
        with neighbours.importable():
            choose = runpy.run_path(path).get("choose")
    except (Exception, SystemExit) as error:
        cause = _describe(error, path)
        raise BotError(f"cannot load {plain(path)}: {cause}", "load", cause) from error
    if not callable(choose):
        raise BotError(f"{plain(path)} has no function choose(view)", "no-choose")

    def choose_among_neighbours(view: View) -> object:
        with neighbours.importable():
            return choose(view)

    return choose_among_neighbours


def _well_formed(move: Move) -> bool:
    sets_of_cards = all(isinstance(cards, int) and 0 <= cards < 1 << 52 for cards in move[1:])
    return sets_of_cards and move.kind in ("meld", "take", "discard", "end")


def _describe(error: BaseException, path: str) -> str:
    lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == path]
    return plain(f"{type(error).__name__}: {error}") + (f" (line {lines[-1]})" if lines else "")
