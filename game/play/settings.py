"""A player's preferences."""

from typing import NamedTuple

from game.rules.options import Options

from .setup import Setup

SPEEDS = ("relaxed", "normal", "fast", "instant")
SORTS = ("suit", "rank")
MOTIONS = ("system", "reduced", "full")
TEXT_SIZES = ("normal", "large", "largest")
FIRST_TABLE = Setup(Options(deck=36)).with_level("beginner")  # points come soonest here


class Settings(NamedTuple):
    """A new flag, number or word needs only its line here, and a choice its CHOICES. Older saves get the default."""

    language: str = ""  # empty for the system's
    speed: str = "normal"
    sound: bool = True
    sort: str = "suit"
    four_colour: bool = False
    motion: str = "system"
    row_aid: bool = False  # the counting aid, in place of the row's real cards
    letter_keys: bool = True  # single-letter shortcuts, which speech input can set off by accident
    setup: Setup = Setup()  # the table last chosen, which a link and the terminal's flags start from
    table_chosen: bool = False
    tutorial_offered: bool = False
    guided: bool = True  # the game draws, and points out the plays; otherwise the player finds them
    missed_takes: bool = True  # one is pointed out after the turn
    remarks: bool = True  # the rivals'
    # The looks are named by the screens, and one that they do not know is shown as the default.
    felt: str = ""
    back: str = ""
    face: str = ""  # with several people at a table, each one's in turn, joined by "_"
    large_print: bool = False
    text_size: str = "normal"

    @property
    def usual(self) -> Setup:
        """The table that Play deals to."""
        is_chosen = self.table_chosen or self.setup.key != Setup().key
        return self.setup if is_chosen else FIRST_TABLE.named(self.setup.own_name)


CHOICES = {"speed": SPEEDS, "sort": SORTS, "motion": MOTIONS, "text_size": TEXT_SIZES}
