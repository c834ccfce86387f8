"""Preferences."""

from collections.abc import Sequence
from functools import partial

from game import __version__
from game.ui.choices import (
    four_colour_switch,
    language_choice,
    setter,
    speed_choice,
    toggle_sound,
    way_choice,
    ways_of_playing,
)
from game.ui.kit import Block, Choice, Heading, ListButton, Panel, Switch, note
from game.ui.routes import Show
from game.ui.shell import Shell

from .looks import LooksPanel


class SettingsPanel(Panel[Shell]):
    def title(self) -> str:
        return self.words("Settings")

    def blocks(self) -> Sequence[Block]:
        words, shell = self.words, self.shell
        sizes = {
            "normal": words.within("text size", "Normal"),
            "large": words.within("text size", "Large"),
            "largest": words.within("text size", "Largest"),
        }
        looks, data = words("The felt, the cards and your face"), words("Export it, or bring it from another device.")
        return [
            language_choice(shell),
            Choice("text-size", words("Text size"), sizes, shell.settings.text_size, setter(shell, "text_size")),
            ListButton("looks", words("Make it yours"), lambda: shell.open(LooksPanel(shell)), looks, "palette"),
            *self._playing(),
            *self._table(),
            Heading(words.within("settings", "More")),
            ListButton("shortcuts", words("Keys"), partial(shell.go, Show.KEYS), icon="keyboard"),
            ListButton("data", words("Your data"), partial(shell.go, Show.DATA), data, "save"),
            note(f"{words('Lesenka')} {__version__}", "centre"),
        ]

    def _playing(self) -> list[Block]:
        words, shell, settings = self.words, self.shell, self.shell.settings
        ways = way_choice(shell)
        sorts = {"suit": words("By suit"), "rank": words("By rank")}
        missed = words("Tell me when I miss an open three")
        aid = words("A grid of all the cards, in place of the discards, shows which are still unseen.")
        return [
            Heading(ways.label),
            *(
                ListButton(f"{ways.id}-{way}", name, partial(ways.choose, way), meaning, on=way == ways.chosen)
                for way, (name, meaning) in ways_of_playing(shell).items()
            ),
            Switch("missed-takes", missed, settings.missed_takes, setter(shell, "missed_takes")),
            Switch("row-aid", words("Counting aid"), settings.row_aid, setter(shell, "row_aid"), aid),
            Choice("sort", words("Sort the hand"), sorts, settings.sort, setter(shell, "sort")),
        ]

    def _table(self) -> list[Block]:
        words, shell, settings = self.words, self.shell, self.shell.settings
        motions = {
            "system": words("As the system"),
            "full": words.within("motion", "Full"),
            "reduced": words.within("motion", "Reduced"),
        }
        return [
            Heading(words("At the table")),
            speed_choice(shell),
            Choice("motion", words("Motion"), motions, settings.motion, setter(shell, "motion")),
            Switch("sound", words("Sound"), settings.sound, lambda _: toggle_sound(shell)),
            Switch("remarks", words("Rivals' remarks"), settings.remarks, setter(shell, "remarks")),
            four_colour_switch(shell),
        ]
