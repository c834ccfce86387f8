"""How each day's deal went, on the day itself or later."""

from datetime import date
from typing import NamedTuple

from ..profile import Profile
from . import Result, day_played, number_of


class Day(NamedTuple):
    result: Result
    is_late: bool  # it was first played on a later day, and does not count for the streak


def day_result(profile: Profile, day: date) -> Day | None:
    """The first finish stands."""
    if result := profile.daily_result(day):
        return Day(result, is_late=False)
    deals = (it for it in profile.history.deals_with(str(number_of(day))) if it.game.over and day_played(it.game))
    return next((Day(Result(it.scores, it.assisted), is_late=True) for it in deals), None)
