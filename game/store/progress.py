"""Solved puzzles and the results of daily deals. They only grow, so two copies always merge."""

from datetime import date
from typing import NamedTuple

from game.play.daily import SETUP, Result

from .documents import DAYS, Damaged, Document, Matching, checked, field
from .saves import read_scores

# Both together stay well inside a slot's limit.
SOLVED_LIMIT = 2000
DAILY_LIMIT = 10_000
_PUZZLE_IDS = Matching("[ -~]{1,64}")


class Progress(NamedTuple):
    solved: frozenset[str]
    daily: dict[date, Result]

    def merged(self, other: "Progress") -> "Progress":
        """Where both have a day, ours stands. Past the limit the oldest days go."""
        solved = sorted(self.solved) + sorted(other.solved - self.solved)
        return Progress(
            frozenset(solved[:SOLVED_LIMIT]), dict(sorted((other.daily | self.daily).items())[-DAILY_LIMIT:])
        )


def write_progress(progress: Progress) -> Document:
    daily = {day.isoformat(): result._asdict() for day, result in progress.daily.items()}
    return {"solved": sorted(progress.solved), "daily": daily}


def read_progress(document: Document) -> Progress:
    solved = frozenset(checked(name, str, "solved", _PUZZLE_IDS) for name in field(document, "solved", list))
    return Progress(solved, {_read_day(day): _read_result(it) for day, it in field(document, "daily", dict).items()})


def _read_day(text: str) -> date:
    try:
        return date.fromisoformat(checked(text, str, "daily", DAYS))
    except ValueError as error:
        raise Damaged("daily") from error


def _read_result(document: object) -> Result:
    return Result(read_scores(field(document, "scores", list), SETUP.options), field(document, "assisted", bool))
