"""The computer players by name, and the one way to ask any of them for a move."""

from collections.abc import Iterator
from importlib import import_module

from game.rules.moves import Move
from game.rules.view import View

from .match import Standing

__all__ = ["BOTS", "LEVELS", "Standing", "choose", "think"]

LEVELS = ("beginner", "amateur", "expert", "master")
BOTS = (*LEVELS, "random", "greedy")


def think(level: str, view: View, seed: int, standing: Standing | None = None) -> Iterator[Move]:
    """The best move so far, after each small slice of work. The last is the answer, and any of them is sensible.

    The caller owns the clock, and may stop at any yield. The answer depends on the arguments alone.
    """
    if level not in BOTS:
        raise ValueError(f"unknown level {level!r}; the levels are {', '.join(BOTS)}")
    legal = view.legal()
    if not legal:
        raise ValueError("this seat is not to move")
    if len(legal) == 1:
        yield legal[0]
        return

    # The players are imported when first asked, so that their tables cost the game's start nothing.
    from . import simple

    dice = simple.dice_for(view, seed)
    if level == "random":
        yield simple.random_move(view, dice)
    elif level == "greedy":
        yield simple.greedy_move(legal, view.hand)
    elif level == "beginner":
        yield simple.beginner_move(view, dice)
    elif level == "amateur":
        yield from simple.amateur_moves(view, dice)
    elif level == "expert":
        from .expert import expert_moves

        yield from expert_moves(view, dice)
    elif level == "master":
        # Each of these builds tables when it is first imported, which is work enough for a slice.
        for part in ("habits", "beliefs", "inputs", "network", "judge", "endgame"):
            yield simple.greedy_move(legal, view.hand)
            import_module(f"{__package__}.{part}")
        from .master import master_moves

        yield from master_moves(view, standing)
    else:
        raise NotImplementedError(f"the level {level!r} has no player")


def choose(level: str, view: View, seed: int, standing: Standing | None = None) -> Move:
    """The answer of `think`, with no clock."""
    *_, move = think(level, view, seed, standing)
    return move
