"""The strongest opponent's opinion of a person's positions. It is kept, so that hints and the review share it."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from game.ai.levels import Standing, think
from game.rules.moves import Move
from game.rules.view import View

if TYPE_CHECKING:
    from game.ai.analysis import Analysis

_PATIENCE = 120  # slices that a hint may wait for: about a tenth of a second, and enough for most positions


class Coach:
    def __init__(self) -> None:
        self.analyses: dict[View, Analysis] = {}  # the finished ones
        self.chances: dict[View, float] = {}  # between the turns, as a review has found them
        self._endorsed: set[tuple[View, Move]] = set()
        self._view: View | None = None
        self._thought: Iterator[bool] = iter(())
        self._best: Move | None = None

    def study(self, view: View, standing: Standing | None = None) -> bool:
        """Think for one slice, and return whether there is more to think."""
        if view != self._view:
            self._view, self._best, self._thought = view, None, self._think(view, standing)
        return next(self._thought, False)

    def hint(self, view: View, standing: Standing | None = None) -> Move:
        """The best move found so far."""
        for _ in range(_PATIENCE):
            if not self.study(view, standing):
                break
        assert self._best
        self._endorsed.add((view, self._best))
        return self._best

    def endorses(self, view: View, move: Move) -> bool:
        """Whether it gave this move as a hint, or would have played it for the sake of the match."""
        return (view, move) in self._endorsed

    def _think(self, view: View, standing: Standing | None) -> Iterator[bool]:
        from game.ai.analysis import analyse  # the table opens without the network

        if standing:
            for move in think("master", view, 0, standing):
                self._best = move
                yield True
            self._endorsed.add((view, move))
        for analysis in [self.analyses[view]] if view in self.analyses else analyse(view):
            if not standing:
                self._best = analysis.best
            yield True
        self.analyses[view] = analysis
