"""Climbing the Ladder: starting a try at a rung, and the stars that it earns."""

from binascii import crc32
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.rules.record import Record
from game.rules.record.packed import pack
from game.store.ladder import ACCURACY, FEAT, LADDER, WIN, Climb, Try
from game.store.saves import SAVE_TIMES

from . import clock, modes
from .coach import Coach
from .feats import FEATS, SEAT, Deal, is_win
from .identity import table_key
from .match import Match, new_number
from .profile import Profile
from .rungs import RUNGS, Rung

SUMMIT = "top"  # in a route, in place of a rung's number


class Outcome(NamedTuple):
    """How a try stands after a deal."""

    rung: Rung
    is_over: bool
    is_won: bool
    is_unaided: bool
    feats: int  # how often the feat has been done
    accuracy: int | None  # the mean of its deals; None until all of them are reviewed

    @property
    def stars(self) -> frozenset[str]:
        """Help never stops a climb, and a loss never spoils the other two."""
        earned = {
            WIN: self.is_won,
            ACCURACY: self.is_unaided and (self.accuracy or 0) >= self.rung.accuracy,
            FEAT: self.is_unaided and self.feats == FEATS[self.rung.feat].times,
        }
        return frozenset(star for star, is_earned in earned.items() if is_earned and self.is_over)


def match_at(rung: Rung, number: int, name: str = "") -> Match:
    match = Match(rung.setup(name), number, modes.LADDER.name)
    match.origin = f"{rung.number}+{rung.head_start}"
    return match


def rung_of(match: Match) -> Rung | None:
    """None also for a match that names a rung but is played at another table."""
    named = (match.origin.partition("+")[0], table_key(match.setup)) if match.mode is modes.LADDER else None
    return next((rung for rung in RUNGS if (str(rung.number), table_key(rung.setup())) == named), None)


def is_passed(match: Match) -> bool:
    return match.match_over and is_win(match.totals)


def is_open(climb: Climb, rung: Rung) -> bool:
    return rung.number <= climb.height + 1


def unfinished(profile: Profile, rung: Rung) -> Match | None:
    return next((match for match in profile.matches if match.begun and rung_of(match) == rung), None)


def begin(profile: Profile, rung: Rung) -> Match:
    """A new try, with fresh cards."""
    match = match_at(rung, new_number(), profile.settings.setup.own_name)
    _note(profile, rung, frozenset(), _try_of(profile, rung, match, ()))
    return match


def judge(profile: Profile, match: Match, coach: Coach | None = None) -> Iterator[Outcome]:
    """Notes the stars of a rung's finished deals, in slices, and may be run any number of times.

    The win and the feat are noted before the first slice ends. The accuracy takes a review of each deal.
    """
    rung, records = rung_of(match), match.records
    if not rung:
        return
    attempt, outcome = _try_of(profile, rung, match, records), _unreviewed(rung, match, records)
    for record in records[len(attempt.accuracies) :]:
        from .review import Review  # the Ladder opens without it

        _note(profile, rung, outcome.stars, attempt)
        yield outcome
        review = Review(record, SEAT, coach)
        while review.step():
            yield outcome
        figures = (*attempt.accuracies, review.accuracy)
        attempt = attempt._replace(accuracies=figures, checksum=_checksum(records[: len(figures)]))
    outcome = outcome._replace(accuracy=mean_accuracy(attempt.accuracies))
    _note(profile, rung, outcome.stars, attempt)
    yield outcome


def catch_up(profile: Profile) -> Iterator[Outcome]:
    """Judges the tries that ended unseen: the player left before the result, or the page was closed on it.

    Only a rung's latest try is reviewed. Nothing tells whether the others were, and they get the win and the feat.
    """
    climb = profile.read(LADDER)
    for rung in RUNGS:
        attempt = climb.tries.get(rung.number)
        if attempt and len(attempt.accuracies) <= len(rung.rivals) and (match := profile.result(attempt.match)):
            yield from judge(profile, match)
    climb = profile.read(LADDER)
    lacking = {str(rung.number) for rung in RUNGS if {WIN, FEAT} - climb.stars_at(rung.number)}
    for match in profile.finished(lambda saved: saved.origin.partition("+")[0] in lacking):
        if tried := rung_of(match):
            outcome = _unreviewed(tried, match, match.records)
            _note(profile, tried, outcome.stars)
            yield outcome


def mean_accuracy(figures: Sequence[int]) -> int:
    return round(sum(figures) / max(1, len(figures)))


def _unreviewed(rung: Rung, match: Match, records: Sequence[Record]) -> Outcome:
    feats = FEATS[rung.feat].done([Deal.of(record) for record in records])
    is_unaided = not any(match.assisted_deals) and len(records) == len(match.sheet)
    return Outcome(rung, match.match_over, is_passed(match), is_unaided, feats, None)


def _try_of(profile: Profile, rung: Rung, match: Match, records: Sequence[Record]) -> Try:
    """A match that is not the rung's latest try, with the same moves, becomes it, whatever the clock says."""
    latest = profile.read(LADDER).tries.get(rung.number)
    if latest and (latest.match, latest.checksum) == (match.id, _checksum(records[: len(latest.accuracies)])):
        return latest
    return Try(min(max(clock.milliseconds(), latest.began + 1 if latest else 0), SAVE_TIMES[-1]), match.id)


def _checksum(records: Sequence[Record]) -> int:
    return crc32(" ".join(map(pack, records)).encode())


def _note(profile: Profile, rung: Rung, stars: frozenset[str], attempt: Try | None = None) -> None:
    news = Climb(frozenset((rung.number, star) for star in stars), {rung.number: attempt} if attempt else {})
    profile.write(LADDER, news.merged)
