"""The strongest opponent's opinion of a person's positions."""

from collections.abc import Iterator

from game.ai.levels import Standing, think
from game.rules.moves import Move
from game.rules.view import View


class Coach:
    def __init__(self) -> None:
        self._view: View | None = None
        self._thought: Iterator[Move] = iter(())

    def study(self, view: View, standing: Standing | None = None) -> bool:
        """Think for one slice, and return whether there is more to think."""
        if view != self._view:
            self._view, self._thought = view, think("master", view, 0, standing)
        better = next(self._thought, None)
        if better:
            self._best = better
        return better is not None

    def hint(self, view: View, standing: Standing | None = None) -> Move:
        """The best move found so far: a hint never keeps the player waiting."""
        self.study(view, standing)
        return self._best
