"""What the history says of the player: their rating after each deal, and their personal bests."""

from collections.abc import Collection, Generator
from datetime import date
from typing import NamedTuple

from game.store.history import History, PastDeal

from . import daily
from .rating import WINDOW, Rating, rating_of

BESTS = ("bank", "margin", "wins", "days", "rating")
NEWCOMER = 5  # deals in which no best is remarked on, since nearly each would set one
_STREAK = 3  # the shortest that is worth a word
_SLICE = 100  # deals at a time: a few milliseconds in a browser


class Best(NamedTuple):
    kind: str  # one of BESTS
    value: int
    before: int  # the best that it beat
    between: tuple[str | None, str | None] | None = None  # of a rating


class Career:
    """Only unaided deals of one person against the game's own computers add to it."""

    def __init__(self) -> None:
        self.bests = dict.fromkeys(BESTS, 0)
        self.fallen: dict[str, list[Best]] = {}  # those worth a word, by the deal that set them
        self.ratings: list[int] = []  # after each rated deal
        self._accuracies: list[int] = []
        self._deals = self._wins = 0
        self._highest: Rating | None = None

    @property
    def rating(self) -> Rating | None:
        return rating_of(self._accuracies) if self._accuracies else None

    def add(self, deal: PastDeal, accuracy: int | None) -> None:
        """Oldest first."""
        if not deal.is_counted or (seat := deal.seat) is None:
            return
        bank = deal.scores[seat]
        margin = bank - max(score for other, score in enumerate(deal.scores) if other != seat)
        if margin <= 0:
            self._wins = 0  # in an assisted deal too, or a hint would save a streak
        if deal.assisted:
            return
        self._deals += 1
        self._wins += margin > 0
        for kind, value, least in (("bank", bank, 1), ("margin", margin, 1), ("wins", self._wins, _STREAK)):
            self._beat(deal.id, kind, value, self._deals > NEWCOMER and value >= least)
        if accuracy is not None:
            self._rate(deal.id, accuracy)

    def add_days(self, days: Collection[date]) -> None:
        """A streak is remarked on once, on the day that it passes the longest before it."""
        streak = longest_before = last = 0
        for day in sorted(days):
            if day.toordinal() != last + 1:
                streak, longest_before = 0, self.bests["days"]
            streak, last = streak + 1, day.toordinal()
            is_news = streak == longest_before + 1 and longest_before >= _STREAK
            self._beat(daily.deal_id(day), "days", streak, is_news)

    def _rate(self, deal_id: str, accuracy: int) -> None:
        self._accuracies = [*self._accuracies[1 - WINDOW :], accuracy]
        rating = rating_of(self._accuracies)
        self.ratings.append(rating.points)
        if rating.is_settled and (not self._highest or rating.points > self._highest.points):
            # A learner's rating rises with most deals, so only its settling and each level that it reaches are news.
            is_news = not self._highest or rating.between[0] != self._highest.between[0]
            self._highest = rating
            self._beat(deal_id, "rating", rating.points, is_news)

    def _beat(self, deal_id: str, kind: str, value: int, is_news: bool) -> None:
        between = self._highest.between if self._highest and kind == "rating" else None
        if value > (before := self.bests[kind]):
            self.bests[kind] = value
            if is_news:
                self.fallen.setdefault(deal_id, []).append(Best(kind, value, before, between))


def survey(history: History, days: Collection[date]) -> Generator[bool, None, Career]:
    """In slices. `days` are those whose daily deal was finished."""
    career = Career()
    for count, deal in enumerate(history.oldest(), 1):
        review = history.reviews.get(deal.id)
        career.add(deal, review.accuracy if review else None)
        if count % _SLICE == 0:
            yield True
    career.add_days(days)
    return career
