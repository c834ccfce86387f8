"""The results of days that were played late. They lie in the history, which is read between frames."""

from collections.abc import Iterator, Mapping
from datetime import date

from game.play import daily, missed
from game.ui.kit.slices import WHILE_STILL, work_for
from game.ui.shell import Shell


class LateDays:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self.results: Mapping[date, daily.Result] = {}  # empty until the history has been read
        self.read()

    def read(self) -> None:
        self._work = self._reading()

    def tick(self) -> bool:
        return work_for(WHILE_STILL, lambda: next(self._work, False))

    def _reading(self) -> Iterator[bool]:
        while not self._shell.profile.read_history():
            yield True
        self.results = yield from missed.late_results(self._shell.profile.history)
        self._shell.refresh()
