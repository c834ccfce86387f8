"""Tells a newcomer each rule once, in the place of the table's prompt."""

from game.play.teaching.moments import rule_at
from game.play.teaching.untold import UNTOLD
from game.rules.view import View
from game.text.teaching import rule_line
from game.ui.shell import Shell
from game.ui.table.model import TableModel


class Teacher:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._view: View | None = None
        self._rule: str | None = None  # of that position

    def reach(self, view: View) -> None:
        """A rule counts as told once play has gone on, so a reload shows it again."""
        shell, told = self._shell, self._rule
        if told:
            shell.profile.write(UNTOLD, lambda rules: tuple(rule for rule in rules if rule != told))
        is_taught = shell.settings.guided and not view.over  # Find it yourself points out no play
        self._view, self._rule = view, rule_at(view, shell.profile.read(UNTOLD)) if is_taught else None
        if self._rule:
            shell.device.announce(rule_line(shell.words, self._rule))

    def add_to(self, model: TableModel) -> TableModel:
        """A hint or a refusal comes first."""
        if not self._rule or model.view != self._view or model.is_stressed:
            return model
        return model._replace(message=rule_line(self._shell.words, self._rule), is_stressed=True)
