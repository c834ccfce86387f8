"""The deal of the day. Its number is the date, so it is the same for everyone without a server."""

from datetime import date
from typing import NamedTuple

from game.rules.scoring import win_share

from ..setup import Scores, Setup
from ..snapshot import Snapshot

SETUP = Setup().with_level("expert")  # a level with no clock, so a slow phone meets the same moves
SEAT = SETUP.people[0]
FIRST_DAY = date(2000, 1, 1)  # of the calendar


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


def day_played(game: Snapshot) -> date | None:
    """The day whose deal this is. A missed day is played as the ordinary deal of its number, and mends no streak."""
    day = day_of(game.deal.number) if game.mode.is_dated or game.kind == "link" else None
    return day if day and (game.mode.is_dated or (game.setup.key == SETUP.key and FIRST_DAY <= day < today())) else None
