"""Every move of the seat under review, each of which opens on the table."""

from collections.abc import Callable, Sequence
from functools import partial

from game.play.review import Verdict
from game.text.narration import move_label
from game.text.review import better_text, grade_name, swing
from game.ui.kit import Block, Panel
from game.ui.shell import Shell
from game.ui.table.ranking import MoveButton


class MovesPanel(Panel[Shell]):
    def __init__(self, shell: Shell, verdicts: Sequence[Verdict], show: Callable[[Verdict], object]) -> None:
        super().__init__(shell)
        self._verdicts, self._show = verdicts, show

    def title(self) -> str:
        return self.words("All moves")

    def blocks(self) -> Sequence[Block]:
        return [self._button(verdict) for verdict in self._verdicts]

    def _button(self, verdict: Verdict) -> MoveButton:
        words, grade = self.words, "best" if verdict.played == verdict.best else verdict.grade
        remark = better_text(words, verdict.view, verdict.played, verdict.best, verdict.loss, verdict.then_ends)
        if not verdict.is_choice:  # nor does it count in the accuracy
            remark = words("Nothing was at stake.") if verdict.view.legal()[1:] else words("There was no other move.")
        return MoveButton(
            f"verdict-{verdict.number}",
            f"{verdict.turn}. {move_label(words, verdict.played, verdict.view)}",
            f"{grade_name(words, grade)} {remark}" if verdict.is_blamed else remark,
            swing(words, -verdict.loss) if round(verdict.loss, 2) else "",
            grade,
            partial(self._show, verdict),
        )
