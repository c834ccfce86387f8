"""Solved puzzles and the results of daily deals. They only grow, so two copies always merge."""

from datetime import date
from typing import NamedTuple

from game.play.daily import SETUP, Result
from game.play.match import Scores

from .documents import DAYS, Damaged, Document, Matching, checked, field
from .saves import read_scores

# Both together stay well inside a slot's limit.
SOLVED_LIMIT = 2000
DAILY_LIMIT = 10_000
_PUZZLE_IDS = Matching("[ -~]{1,64}")


class Progress(NamedTuple):
    solved: frozenset[str]
    daily: dict[date, Result]

    def with_puzzle(self, puzzle_id: str) -> "Progress":
        return self._replace(solved=_solved([puzzle_id, *sorted(self.solved)]))

    def with_day(self, day: date, scores: Scores, assisted: bool) -> "Progress":
        """The first scores stand. Past the limit, the day that is furthest from this one goes."""
        first = self.daily.get(day, Result(scores, assisted))
        daily = self.daily | {day: first._replace(assisted=first.assisted or assisted)}
        if len(daily) > DAILY_LIMIT:
            del daily[max(daily, key=lambda other: abs(other - day))]
        return self._replace(daily=daily)

    def merged(self, theirs: "Progress", played: dict[date, Result]) -> "Progress":
        """`played` comes from the history's deals, and stands. Nothing of ours makes room for theirs."""
        daily = dict(self.daily)
        for day, result in (*played.items(), *sorted(theirs.daily.items(), reverse=True)):
            if day in self.daily and day in played:
                daily[day] = played[day]._replace(assisted=played[day].assisted or self.daily[day].assisted)
            elif len(daily) < DAILY_LIMIT:
                daily.setdefault(day, result)
        return Progress(_solved([*sorted(self.solved), *sorted(theirs.solved)]), daily)


def _solved(ids: list[str]) -> frozenset[str]:
    """Past the limit, the last of those that name no puzzle of this version go."""
    ids = list(dict.fromkeys(ids))
    if len(ids) > SOLVED_LIMIT:
        from game.play.puzzles import puzzles

        known = {puzzle.id for puzzle in puzzles()}
        ids.sort(key=lambda name: name not in known)
    return frozenset(ids[:SOLVED_LIMIT])


def write_progress(progress: Progress) -> Document:
    daily = {day.isoformat(): result._asdict() for day, result in sorted(progress.daily.items())}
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
