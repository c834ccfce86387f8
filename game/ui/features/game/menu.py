"""The menu at the table."""

from collections.abc import Callable, Sequence
from functools import partial

from game.ui.choices import speed_choice, toggle_fullscreen, toggle_sound, way_choice, ways_of_playing
from game.ui.dialog import ask_to_give_up
from game.ui.kit import Block, Button, Buttons, Panel, note
from game.ui.routes import Show
from game.ui.shell import Shell

Action = Callable[[], object]


class MenuPanel(Panel[Shell]):
    def __init__(
        self, shell: Shell, score_sheet: Callable[[], Sequence[Block]], leave: Action, give_up: Action | None
    ) -> None:
        super().__init__(shell)
        self._score_sheet, self._leave, self._give_up = score_sheet, leave, give_up

    def title(self) -> str:
        return self.words("Menu")

    def blocks(self) -> Sequence[Block]:
        words, shell, give_up = self.words, self.shell, self._give_up
        sound = (words("Mute"), "mute") if shell.settings.sound else (words("Sound on"), "sound")
        buttons = [
            Button("rules", words("Rules"), partial(shell.go, Show.RULES), "rules"),
            Button("learn", words("Tutorial"), partial(shell.go, Show.TUTORIAL), "learn"),
            Button("settings", words("Settings"), partial(shell.go, Show.SETTINGS), "settings"),
            Button("sound", sound[0], lambda: toggle_sound(shell), sound[1]),
            Button("fullscreen", words("Full screen"), lambda: toggle_fullscreen(shell), "fullscreen"),
            Button("shortcuts", words("Keys"), partial(shell.go, Show.KEYS), "keyboard"),
        ]
        if give_up:
            buttons.append(Button("give-up", words("Give up"), partial(ask_to_give_up, shell, give_up), "close"))
        way = way_choice(shell)
        _, meaning = ways_of_playing(shell)[way.chosen]
        per_line = 0 if shell.text_scale > 1 else 3 if shell.viewport.is_low else 2
        return [*self._score_sheet(), speed_choice(shell), way, note(meaning), Buttons(buttons, per_line=per_line)]

    def footer(self) -> Sequence[Button]:
        return [
            Button("leave", self.words("Start screen"), self._leave, "home"),
            Button("resume", self.words("Back to the table"), self.back, style="primary"),
        ]
