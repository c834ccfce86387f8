"""The menu at the table."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.ui.kit.blocks import Block
from game.ui.kit.buttons import Button
from game.ui.kit.inputs import Buttons
from game.ui.kit.panel import Panel

from .doors import open_tutorial
from .games import confirm_giving_up
from .rules import RulesPanel
from .score_sheet import score_sheet
from .settings import SettingsPanel, speed_choice, toggle_fullscreen, toggle_sound
from .shortcuts import ShortcutsPanel

if TYPE_CHECKING:
    from game.ui.table.table import Table


class MenuPanel(Panel):
    def __init__(self, table: "Table") -> None:
        super().__init__(table.shell)
        self._table = table

    def title(self) -> str:
        return self.words("Menu")

    def blocks(self) -> Sequence[Block]:
        words, shell, match = self.words, self.shell, self._table.match
        sound = (words("Mute"), "mute") if shell.settings.sound else (words("Sound on"), "sound")
        buttons = [
            Button("rules", words("Rules"), lambda: shell.open(RulesPanel(shell)), "rules"),
            Button("learn", words("Tutorial"), lambda: open_tutorial(shell), "learn"),
            Button("settings", words("Settings"), lambda: shell.open(SettingsPanel(shell)), "settings"),
            Button("sound", sound[0], lambda: toggle_sound(shell), sound[1]),
            Button("fullscreen", words("Full screen"), lambda: toggle_fullscreen(shell), "fullscreen"),
            Button("shortcuts", words("Keys"), lambda: shell.open(ShortcutsPanel(shell)), "keyboard"),
        ]
        if not match.match_over and match.kind != "practice":
            buttons.append(Button("give-up", words("Give up"), lambda: confirm_giving_up(shell, match), "close"))
        scene = [score_sheet(words, match, self._table.names)] if match.sheet and match.deal_count != 1 else []
        return [*scene, speed_choice(shell), Buttons(buttons, per_line=3 if shell.viewport.is_low else 2)]

    def footer(self) -> Sequence[Button]:
        return [
            Button("leave", self.words("Start screen"), self._table.back, "home"),
            Button("resume", self.words("Back to the table"), self.back, style="primary"),
        ]
