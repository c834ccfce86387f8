"""Holds what the witness told before each stop against where the game resumed."""

import json
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from game.play.profile import Profile
from game.play.saved.entries import PastDeal
from game.ports import Storage


class Position(NamedTuple):
    deal: str
    moves: list[str]
    over: bool
    match_over: bool


class Judge:
    def __init__(self) -> None:
        self.counts = Counter[str]()
        self._last: Position | None = None
        self._unshown = False  # the last move was applied, and the stop came before the frame that shows it
        self._finished: set[str] = set()

    def hear(self, lines: Iterable[str]) -> None:
        """One life of the game."""
        for line in lines:
            what, at = json.loads(line)
            position = Position(*at) if at else None
            if what == "resumed":
                self._check(position)
            elif self._last and self._last.over:
                self._finished.add(self._last.deal)
            self.counts["moves"] += what == "made"
            self._last, self._unshown = position, what == "made"

    def _check(self, resumed: Position | None) -> None:
        last = self._last
        # A finished match is in the history, which `close` checks. A deal may be saved before its first frame.
        dealt = resumed is not None and not resumed.moves and (last is None or last.over)
        if resumed == last or dealt or (resumed is None and last and last.match_over):
            self.counts["resumed at the last move"] += 1
            self._finished.update([last.deal] if last and last.over else [])
        elif self._unshown and last and resumed == Position(last.deal, last.moves[:-1], False, False):
            self.counts["stopped while saving a move that was not yet shown, and resumed just before it"] += 1
        else:
            raise AssertionError(f"stopped at {last}, but resumed at {resumed}")

    def close(self, storage: Storage) -> Counter[str]:
        """Every finished deal is in the history, no other is, and nothing was damaged or doubled."""
        profile = Profile(storage)
        unfinished = profile.unfinished
        filed = {it.id for it in profile.history.between(0, storage.history_size()) if isinstance(it, PastDeal)}
        in_doubt = {self._last.deal} if self._last and self._last.over else set()
        assert self._finished <= filed <= self._finished | in_doubt, f"finished {self._finished}, filed {filed}"
        assert profile.statistics().fair.deals == len(filed) and len(unfinished) <= 1
        assert not profile.take_notices() and not [name for name in storage.slots() if name.startswith("damaged")]
        self.counts["deals in the history"] = len(filed)
        return self.counts
