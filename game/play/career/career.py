"""A career: the finished deals added up one by one, oldest first. Its size does not grow with their number."""

import json
from datetime import date

from game.ai.levels import LEVELS
from game.rules.options import Options
from game.rules.scoring import win_share

from .. import daily
from ..modes import FREE, LINK, TOGETHER
from ..saved.entries import PastDeal
from .news import BESTS, Best, Evening, News
from .rating import WINDOW, Rating, rating_of
from .statistics import MIXED, Row, Statistics, Totals, added

BREAK = 3 * 60 * 60  # seconds without a deal at a table, after which its evening starts again
NEWCOMER = 5  # deals in which no best is remarked on, since nearly each would set one
_STREAK = 3  # the shortest that is worth a word
_CHART_POINTS = 120
_FIRST_DAY = date(1970, 1, 1)


class Career:
    """Its fields are what JSON can hold, so that `vars` saves it."""

    def __init__(self) -> None:
        self.tables: dict[str, list[Totals]] = {}  # unaided, then assisted
        self.bests = dict.fromkeys(BESTS, 0)
        self.fair = self.run = 0  # unaided deals, and wins in a row
        self.accuracies: list[int] = []  # of the latest rated deals
        self.rated = 0
        self.ratings: list[int] = []  # after the first rated deal, and then every `stride` deals
        self.stride = 1
        self.days = "0"  # a bit for each day whose deal was finished, in hex
        self.evenings: dict[str, tuple[int, Evening]] = {}  # by table, with the time of its last deal

    @classmethod
    def restored(cls, fields: object) -> "Career":
        vars(career := cls()).update(json.loads(json.dumps(fields)))
        return career

    @property
    def rating(self) -> Rating | None:
        return rating_of(self.accuracies) if self.accuracies else None

    @property
    def chart(self) -> list[tuple[int, int]]:
        """The rating after some of the rated deals, which count from 0, and after the last."""
        points = {at * self.stride: points for at, points in enumerate(self.ratings)}
        return [*(points | {self.rated - 1: self.rating.points}).items()] if self.rating else []

    def statistics(self, options: Options | None = None, level: str | None = None) -> Statistics:
        rows = []
        for table, (fair, assisted) in self.tables.items():
            its_level, *rest = json.loads(table)
            rows.append(Row(Options(*rest), its_level, Totals(*fair), Totals(*assisted)))
        rows = [row for row in rows if options in {None, row.options} and level in {None, row.level}]
        rows.sort(key=lambda row: (row.options, (*LEVELS, MIXED).index(row.level)))
        return Statistics(added(row.fair for row in rows), added(row.assisted for row in rows), tuple(rows))

    def streak(self, today: date) -> int:
        """The days in a row that end today, or yesterday while today's deal is still to be played."""
        days = int(self.days, 16) & (2 << _bit(today)) - 1
        return len(f"{days:b}".partition("0")[0]) if days.bit_length() >= _bit(today) else 0

    def add(self, deal: PastDeal) -> News:
        before, bests = self.rating, []
        if deal.game.setup.is_solo:
            bests += self._count(deal)
        if deal.game.mode.is_dated and not deal.given_up and (day := daily.day_of(deal.game.deal.number)):
            bests += self.add_day(day)
        rating = None
        if deal.is_rated and deal.stamp and deal.stamp.accuracy is not None:
            rating = self._rate(deal.stamp.accuracy)
            # A learner's rating rises with most deals, so only its settling and each level that it reaches are news.
            highest = Rating(self.bests["rating"], 0)
            is_news = not highest.points or rating.between[0] != highest.between[0]
            bests += self._beat("rating", rating.points * rating.is_settled, is_news)
        rise = rating.points - before.points if rating and before else 0
        return News(rating, rise, tuple(bests), self._add_to_evening(deal))

    def add_day(self, day: date) -> list[Best]:
        """A streak is remarked on once, on the day that it passes the longest before it."""
        days = int(self.days, 16) | 1 << _bit(day)
        self.days, runs = f"{days:x}", [len(run) for run in f"{days:b}".rstrip("0").split("0")]
        longest_before = max(runs[1:], default=0)
        return self._beat("days", max(runs), runs[0] == longest_before + 1 and longest_before >= _STREAK)

    def _count(self, deal: PastDeal) -> list[Best]:
        setup, scores = deal.game.setup, deal.scores
        seat, levels = setup.people[0], {player.level for player in setup.players if player.level}
        table = json.dumps([levels.pop() if len(levels) == 1 else MIXED, *setup.options])
        both = self.tables.setdefault(table, [Totals(), Totals()])
        bank, share = (0, 0.0) if deal.given_up else (scores[seat], win_share(scores, seat))
        both[deal.assisted] = added([both[deal.assisted], Totals(1, share, bank)])
        margin = bank - max(score for other, score in enumerate(scores) if other != seat)
        if margin <= 0:
            self.run = 0  # in an assisted deal too, or a hint would save a run of wins
        if deal.assisted:
            return []
        self.fair += 1
        self.run += margin > 0
        marks = (("bank", bank, 1), ("margin", margin, 1), ("wins", self.run, _STREAK))
        return [
            it
            for kind, value, least in marks
            for it in self._beat(kind, value, self.fair > NEWCOMER and value >= least)
        ]

    def _rate(self, accuracy: int) -> Rating:
        self.accuracies = [*self.accuracies[1 - WINDOW :], accuracy]
        rating = rating_of(self.accuracies)
        if self.rated % self.stride == 0:
            self.ratings.append(rating.points)
        if len(self.ratings) > _CHART_POINTS:
            self.ratings, self.stride = self.ratings[::2], self.stride * 2
        self.rated += 1
        return rating

    def _beat(self, kind: str, value: int, is_news: bool) -> list[Best]:
        before = self.bests[kind]
        self.bests[kind] = max(value, before)
        return [Best(kind, value, before)] if value > before and is_news else []

    def _add_to_evening(self, deal: PastDeal) -> Evening | None:
        """Names matter here: other people make another evening. A daily deal or a rung is no part of one."""
        game, nothing = deal.game, (0,) * len(deal.scores)
        if game.mode not in {FREE, LINK, TOGETHER}:
            return None
        self.evenings = {table: it for table, it in self.evenings.items() if it[0] >= deal.finished - BREAK}
        table = json.dumps([game.setup.key, *game.setup.names])
        _, (games, wins, points) = self.evenings.get(table, (0, Evening(0, nothing, nothing)))
        if deal.ends_match:
            games, totals = games + 1, game.totals
            wins = tuple(won + win_share(totals, seat) for seat, won in enumerate(wins))
            points = tuple(map(sum, zip(points, totals, strict=True)))
        self.evenings[table] = deal.finished, (evening := Evening(games, wins, points))
        return evening if deal.ends_match and games > 1 else None


def _bit(day: date) -> int:
    return max(0, (day - _FIRST_DAY).days)
