"""Daily deals that were missed. One is played as the ordinary deal of its number, so it can never mend a streak."""

from collections.abc import Generator
from datetime import date

from game.store.history import History

from . import daily
from .identity import game_key, table_key
from .lobby import Lobby, Opening
from .match import Match
from .modes import LINK
from .setup import Setup

FIRST_DAY = date(2000, 1, 1)  # of the calendar
_SLICE = 500  # deals at a time


def late_day(kind: str, number: int | None, setup: Setup) -> date | None:
    """The past day whose deal this is, if it is played at the daily table but not as the deal of the day."""
    day = daily.day_of(number) if kind == LINK.name and table_key(setup) == table_key(daily.SETUP) else None
    return day if day and FIRST_DAY <= day < daily.today() else None


def late_results(history: History) -> Generator[bool, None, dict[date, daily.Result]]:
    """In slices. The first finish stands, as on the day itself."""
    results: dict[date, daily.Result] = {}
    for count, deal in enumerate(history.oldest(), 1):
        if deal.mode is LINK and (day := late_day(deal.kind, deal.number, deal.setup)):
            results.setdefault(day, daily.Result(deal.scores, deal.assisted))
        if count % _SLICE == 0:
            yield True
    return results


def begun_in_time(lobby: Lobby, day: date) -> Match | None:
    """A deal in which a move was made as the deal of the day still counts as that."""
    match = lobby.unfinished_daily(day)
    return match if match and match.begun else None


def unfinished(lobby: Lobby, day: date) -> Match | None:
    return begun_in_time(lobby, day) or lobby.unfinished(game_key(LINK.name, daily.number_of(day), daily.SETUP))


def catch_up(lobby: Lobby, day: date, name: str = "") -> Opening:
    if day >= daily.today():
        raise ValueError(f"{day} has not been missed yet")
    known = unfinished(lobby, day)
    return lobby.resume(known) if known else lobby.numbered(daily.number_of(day), daily.daily_match(day, name).setup)
