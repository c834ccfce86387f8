"""The deal of the day. Its number is the date, so it is the same for everyone without a server."""

from collections.abc import Container
from datetime import date
from typing import NamedTuple

from game.rules.scoring import win_share

from .match import Match, Scores
from .setup import Setup

SETUP = Setup().with_level("expert")  # a level with no clock, so a slow phone meets the same moves
SEAT = SETUP.people[0]


class Result(NamedTuple):
    """Of the first time that a day's deal was finished."""

    scores: Scores
    assisted: bool

    @property
    def score(self) -> int:
        return self.scores[SEAT]

    @property
    def place(self) -> int:
        return 1 + sum(score > self.score for score in self.scores)

    @property
    def share(self) -> float:
        return win_share(self.scores, SEAT)


def today() -> date:
    """By the player's own clock, so the new deal comes at their midnight."""
    return date.today()


def number_of(day: date) -> int:
    return day.year * 10_000 + day.month * 100 + day.day


def deal_id(day: date) -> str:
    return f"daily-{number_of(day)}"


def day_of(number: int | None) -> date | None:
    try:
        return date(number // 10_000, number // 100 % 100, number % 100) if number else None
    except ValueError:
        return None


def daily_match(day: date, name: str = "") -> Match:
    players = tuple(player if player.level else player._replace(name=name) for player in SETUP.players)
    return Match(SETUP._replace(players=players), number_of(day), "daily")


def streak(played: Container[date], today: date) -> int:
    """The days in a row that end today, or yesterday while today's deal is still to be played."""
    last = today.toordinal() - (today not in played)
    days = 0
    while last > days and date.fromordinal(last - days) in played:
        days += 1
    return days
