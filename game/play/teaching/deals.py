"""The teaching deals: ordinary deal numbers in which points come early. build/newcomers.py finds and measures them."""

from ..match import Match, new_number
from ..modes import TEACHING
from ..profile import Profile
from ..setup import Setup
from .untold import RULES, UNTOLD

NUMBERS = (10988, 26622, 48199, 97307, 100463)


def begin(profile: Profile, setup: Setup) -> Match:
    profile.write(UNTOLD, lambda _: RULES)
    return Match(setup, NUMBERS[new_number() % len(NUMBERS)], TEACHING.name)
