"""Preferences."""

from collections.abc import Sequence

from game import __version__
from game.ui.choices import language_choice, setter, speed_choice, toggle_sound
from game.ui.kit import Block, Choice, ListButton, Panel, Switch, note
from game.ui.routes import Show
from game.ui.shell import Shell


class SettingsPanel(Panel[Shell]):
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
            Choice("sort", words("Sort the hand"), sorts, settings.sort, setter(shell, "sort")),
            Choice("motion", words("Motion"), motions, settings.motion, setter(shell, "motion")),
            Switch("sound", words("Sound"), settings.sound, lambda _: toggle_sound(shell)),
            Switch(
                "four-colour", words("Four-colour deck"), settings.four_colour, setter(shell, "four_colour"), colours
            ),
            Switch("row-aid", words("Memory aid"), settings.row_aid, setter(shell, "row_aid"), aid),
            ListButton("shortcuts", words("Keys"), lambda: shell.go(Show.KEYS), icon="keyboard"),
            ListButton(
                "data",
                words("Your data"),
                lambda: shell.go(Show.DATA),
                words("Export it, or bring it from another device."),
                "save",
            ),
            note(f"{words('Lesenka')} {__version__}", "centre"),
        ]
