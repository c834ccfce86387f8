"""Preferences."""

from collections.abc import Callable, Sequence

from game import __version__
from game.text import languages
from game.ui.kit.blocks import Block, note
from game.ui.kit.inputs import Choice, ListButton, Switch
from game.ui.kit.panel import Panel
from game.ui.shell import Shell

from .data import DataPanel
from .shortcuts import ShortcutsPanel


class SettingsPanel(Panel):
    def title(self) -> str:
        return self.words("Settings")

    def blocks(self) -> Sequence[Block]:
        words, shell, settings = self.words, self.shell, self.shell.settings
        sorts = {"suit": words("By suit"), "rank": words("By rank")}
        motions = {
            "system": words("As the system"),
            "full": words.within("motion", "Full"),
            "reduced": words.within("motion", "Reduced"),
        }
        colours = words("Clubs are green and diamonds blue.")
        aid = words("The row shows which cards you hold and which are still unseen.")
        return [
            language_choice(shell),
            speed_choice(shell),
            Choice("sort", words("Sort the hand"), sorts, settings.sort, _setter(shell, "sort")),
            Choice("motion", words("Motion"), motions, settings.motion, _setter(shell, "motion")),
            Switch("sound", words("Sound"), settings.sound, lambda _: toggle_sound(shell)),
            Switch(
                "four-colour", words("Four-colour deck"), settings.four_colour, _setter(shell, "four_colour"), colours
            ),
            Switch("row-aid", words("Memory aid"), settings.row_aid, _setter(shell, "row_aid"), aid),
            ListButton("shortcuts", words("Keys"), lambda: shell.open(ShortcutsPanel(shell)), icon="keyboard"),
            ListButton(
                "data",
                words("Your data"),
                lambda: shell.open(DataPanel(shell)),
                words("Export it, or bring it from another device."),
                "save",
            ),
            note(f"{words('Lesenka')} {__version__}", "centre"),
        ]


def language_choice(shell: Shell) -> Choice[str]:
    return Choice("language", shell.words("Language"), languages(), shell.words.language, _setter(shell, "language"))


def speed_choice(shell: Shell) -> Choice[str]:
    words = shell.words
    speeds = {
        "relaxed": words.within("speed", "Relaxed"),
        "normal": words.within("speed", "Normal"),
        "fast": words.within("speed", "Fast"),
        "instant": words.within("speed", "Instant"),
    }
    return Choice("speed", words("Speed"), speeds, shell.settings.speed, _setter(shell, "speed"))


def toggle_sound(shell: Shell) -> None:
    shell.change(sound=not shell.settings.sound)
    shell.sound("select")
    shell.device.announce(shell.words("Sound on") if shell.settings.sound else shell.words("Sound off"))


def toggle_fullscreen(shell: Shell) -> None:
    if not shell.device.toggle_fullscreen():
        shell.say(shell.words("Full screen is not available here. On an iPhone, add the game to the Home Screen."))


def _setter(shell: Shell, name: str) -> Callable[[object], None]:
    return lambda value: shell.change(**{name: value})
