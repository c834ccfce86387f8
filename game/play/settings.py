"""A player's preferences."""

from typing import NamedTuple

from .setup import Setup

SPEEDS = ("relaxed", "normal", "fast", "instant")
SORTS = ("suit", "rank")
MOTIONS = ("system", "reduced", "full")


class Settings(NamedTuple):
    """A new flag, number or text needs only its line here: saving finds it, and older saves get its default."""

    language: str = ""  # empty for the system's
    speed: str = "normal"
    sound: bool = True
    sort: str = "suit"
    four_colour: bool = False
    motion: str = "system"
    row_aid: bool = True
    letter_keys: bool = True  # single-letter shortcuts, which speech input can set off by accident
    setup: Setup = Setup()  # the table last chosen
    tutorial_offered: bool = False


CHOICES = {"speed": SPEEDS, "sort": SORTS, "motion": MOTIONS}
