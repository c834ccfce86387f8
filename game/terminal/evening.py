"""The table's tally, any personal best and the rating. They come before a deal's scores, which scripts read last."""

from collections.abc import Generator
from typing import TypeVar

from game.play.career import survey
from game.play.coach import Coach
from game.play.evening import evening_of
from game.play.match import Match
from game.play.profile import Profile
from game.play.rating import SETTLED
from game.play.review import note_losses, rate_deals
from game.text import Words
from game.text.cards import points_name
from game.text.career import best_text, provisional_text, rating_place, tally_line, tally_title
from game.text.narration import Names

_T = TypeVar("_T")
_MOST_REVIEWS = 4  # at a time, since the player waits: this deal's, and a few that were left


def after_deal(words: Words, profile: Profile, match: Match, coach: Coach, names: Names) -> list[str]:
    if match.setup.sole_person is not None:
        note_losses(profile, match, coach)
    _finish(rate_deals(profile, {match.deal_id: coach}, _MOST_REVIEWS))
    history, lines = profile.history, []
    if evening := evening_of(history, match):
        seats = zip(names, evening.wins, evening.points, strict=True)
        told = (tally_line(words, name, wins, points_name(words, points)) for name, wins, points in seats)
        lines.append(" ".join([f"{tally_title(words, evening.games, match.deal_count != 1)}.", *told]))
    career = _finish(survey(history, profile.daily_results))
    lines += [f"{words('Personal best')}. {best_text(words, *best)}." for best in career.fallen.get(match.deal_id, [])]
    deal, review, rating = history.deals.get(match.deal_id), history.reviews.get(match.deal_id), career.rating
    if deal and history.judged(deal).is_rated and review and rating:
        lines += [
            words("Accuracy: {n} of 100.", n=review.accuracy),
            f"{words('Rating')}: {rating.points}. {rating_place(words, *rating.between)}.",
            "" if rating.is_settled else provisional_text(words, SETTLED - rating.deals),
        ]
    return lines


def _finish(work: Generator[bool, None, _T]) -> _T:
    try:
        while True:
            next(work)
    except StopIteration as end:
        result: _T = end.value
        return result
