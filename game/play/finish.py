"""The end of a deal: its review, what it does for the career, and what its mode makes of it.

There is no screen here, and all of it may be run any number of times: the first run stamps the deal, and every later
one reads that stamp.
"""

from collections.abc import Generator, Iterator, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any, NamedTuple

from game.rules.record import Record, RecordError

from .career.news import News
from .career.rating import WINDOW
from .coach import Coach
from .match import Match
from .profile import Profile
from .saved.entries import PastDeal, Stamp

if TYPE_CHECKING:
    from .review import Review


class Report(NamedTuple):
    outcome: Any = None  # what the mode's own `finish` gives: a rung's stars, or the answer to a challenge
    accuracy: int | None = None  # of this deal, if one person played it
    news: News = News()
    is_whole: bool = False


def finish(profile: Profile, match: Match, coach: Coach | None = None) -> Iterator[Report]:
    """The report so far, after each slice. The first has all that needs no review, and the last is whole."""
    profile.save(match)
    game, mode, seat = match.snapshot(), match.mode.part(), match.setup.sole_person
    match = Match.resume(game)  # the one at the table may go on to its next deal
    yield (report := Report(mode and mode.finish(profile, match, None)))

    def judge() -> Generator[None, None, Report]:
        filed = profile.history.deals_of(game.deal_id, game.deal_id)
        if deal := next((it for it in filed if it.game.deal == game.deal), None):
            yield from _stamp_waiting(profile, before=deal)
            stamp = deal.stamp or (yield from _stamp(profile, deal, coach))
            accuracy, news = stamp.accuracy, stamp.news if stamp.of else profile.chronicle.news(deal)
        else:  # another copy of the match was finished first, and that one counts
            accuracy, news = None if seat is None else (yield from accuracy_of(profile, [match.record()], seat)), News()
        outcome = None
        if mode:
            outcome = mode.finish(profile, match, (yield from accuracy_of(profile, match.records, seat or 0)))
            if match.match_over and profile.is_saved:
                profile.games.put_away(game)
        return Report(outcome, accuracy, news, is_whole=True)

    work = judge()
    try:
        while True:
            next(work)
            yield report
    except StopIteration as end:
        yield end.value


def finish_waiting(profile: Profile, with_rating: bool = True) -> Iterator[object]:
    """Whatever has ended with no `finish`: before a reload, on another device, or in an older release."""
    for shelved in profile.games.shelved():
        if shelved.game.match_over and (match := profile.games.open(shelved.game)):
            yield from finish(profile, match)
    if with_rating:  # which can wait until it is shown
        yield from _stamp_waiting(profile)


def accuracy_of(profile: Profile, records: Sequence[Record], seat: int) -> Generator[None, None, int]:
    """Of a deal, or the mean of a match's deals."""
    figures = []
    for record in records:
        figure = stamped_accuracy(profile, record, seat)
        figures.append((yield from _review(record, seat, None)).accuracy if figure is None else figure)
    return round(sum(figures) / max(1, len(figures)))


def stamped_accuracy(profile: Profile, record: Record, seat: int) -> int | None:
    deal = profile.past_deal(record)
    return deal.stamp.accuracy if deal and deal.stamp and deal.game.setup.sole_person == seat else None


def _stamp_waiting(profile: Profile, before: PastDeal | None = None) -> Iterator[None]:
    """The deals that the rating rests on, oldest first, since each stamp holds the rating so far."""
    while profile.chronicle.step():
        yield
    for deal in reversed([it for it in profile.chronicle.latest if it.is_rated][:WINDOW]):
        if before and (deal.id == before.id or (deal.finished, deal.ms) > (before.finished, before.ms)):
            return
        if not deal.stamp:
            with suppress(RecordError):  # only a line that was written by hand breaks the rules
                yield from _stamp(profile, deal, None)


def _stamp(profile: Profile, deal: PastDeal, coach: Coach | None) -> Generator[None, None, Stamp]:
    stamp = Stamp(deal.id, deal.game.deal.checksum)
    if (seat := deal.game.setup.sole_person) is not None:
        review = yield from _review(deal.record, seat, coach)
        losses = [verdict.loss for verdict in review.verdicts if verdict.view.legal()[1:]]
        stamp = Stamp(*stamp[:2], max(0, round(sum(losses), 4)), len(losses), review.accuracy, tuple(review.habits))
    while profile.chronicle.step():
        yield
    # Another window, or another run in this one, may have been quicker.
    if known := next((it.stamp for it in profile.history.deals_of(deal.id, deal.id)), None):
        return known
    profile.history.add([stamp := stamp._replace(news=profile.chronicle.news(deal._replace(stamp=stamp)))])
    while profile.chronicle.step():
        yield
    return stamp


def _review(record: Record, seat: int, coach: Coach | None) -> Generator[None, None, "Review"]:
    from .review import Review  # the game starts without it

    review = Review(record, seat, coach)
    while review.step():
        yield
    return review
