from datetime import date, timedelta

import pytest

from game.play import daily
from game.play.profile import Profile
from game.play.setup import Player, Setup
from game.play.career.statistics import CHART_POINTS, Count, Tally
from game.store.history import PastDeal, ReviewTotals
from game.play.memory import MemoryStorage
from tests.play.playing import advance, finished


def past(number, scores, setup=None, assisted=False):
    setup = setup or Setup()
    return PastDeal(str(number), number, "free", setup.options, setup.players, scores, assisted, "")


def test_wins_ties_par_and_what_counts_apart():
    mixed = Setup(players=(Player(level="expert"), Player(), Player(level="master")))
    deals = [
        past(2, (0, 0, 0)),
        past(1, (50, 10, 0)),
        past(3, (30, 30, 0, 0), Setup().resized(4)),
        past(4, (99, 0, 0), assisted=True),
        past(5, (70, 20, 0), mixed),
        past(6, (80, 0, 0), Setup(players=(Player(), Player(), Player(level="amateur")))),
    ]
    reviews = {"1": ReviewTotals("1", 0.3, 10), "2": ReviewTotals("2", 0.1, 10), "4": ReviewTotals("4", 0.9, 5)}
    found = Count(deals, reviews).result()
    assert found.fair == pytest.approx(Tally(4, 1 + 1 / 3 + 1 / 2, 1.25, 50, 0.4, 20))
    assert found.fair.average_loss == pytest.approx(0.02)
    assert found.assisted == pytest.approx(Tally(1, 1, 1 / 3, 99, 0.9, 5))
    rows = [(row.options.players, row.level, row.fair.deals, row.assisted.deals) for row in found.rows]
    assert rows == [(3, "amateur", 2, 1), (3, "mixed", 1, 0), (4, "amateur", 1, 0)]
    assert [above for _, above in found.series] == pytest.approx([0, 2 / 3, 2 / 3, 11 / 12, 7 / 12])
    assert Count(deals, reviews, Setup().options, "amateur").result().fair == found.rows[0].fair


def test_no_deals_give_no_rates_and_many_give_a_short_series():
    none = Count([], {}).result().fair
    assert (none.win_rate, none.par_rate, none.average_loss) == (None, None, None)
    series = Count([past(number, (9, 0, 0)) for number in range(900)], {}).result().series
    assert (len(series), series[0], series[-1]) == (CHART_POINTS, (0, 0), (900, pytest.approx(600)))


def test_a_recent_deal_reopens_and_a_review_counts_once():
    profile = Profile(storage := MemoryStorage())
    finished(profile, 1)
    match = finished(profile, 2, setup=Setup(players=(Player("Аня"), *Setup().players[1:])))
    assert profile.statistics().fair.average_loss is None
    profile.note_review(match.deal_id, 0.1, 4)
    profile.note_review(match.deal_id, 0.3, 12)
    for it in (profile, Profile(storage.reopened())):
        assert it.statistics().fair.average_loss == pytest.approx(0.025)
        (newest,) = it.recent(1)
        assert (newest.record.moves, newest.record.names) == (match.record().moves, ("Аня", "", ""))


def test_the_history_is_read_in_slices():
    finished(Profile(storage := MemoryStorage()))
    storage.lines[:] = [storage.lines[0].replace('"id": "', f'"id": "{number}') for number in range(450)]
    profile = Profile(storage)
    assert [profile.read_history() for _ in range(6)] == [False] * 5 + [True]
    assert profile.statistics().fair.deals == 450


def test_only_the_first_finish_of_a_daily_deal_counts():
    profile, today = Profile(storage := MemoryStorage()), date(2026, 12, 25)
    first = advance(daily.daily_match(today, "Аня"), profile)
    again = daily.daily_match(today)
    while not again.over:
        again.play(again.view(again.mover).legal()[-1], None)
    Profile(storage.reopened()).save(again)
    assert first.number == 20261225 and first.sheet != again.sheet
    after = Profile(storage.reopened())
    assert after.daily_results == {today: daily.Result(first.totals, False)}
    assert [deal.scores for deal in after.recent()] == [first.totals]


@pytest.mark.parametrize(("ago", "streak"), [((), 0), ((0,), 1), ((1, 2), 2), ((0, 1, 2, 4), 3), ((2, 3), 0)])
def test_a_streak_lasts_until_a_day_is_missed(ago, streak):
    today = date(2027, 1, 1)
    assert daily.streak({today - timedelta(days) for days in ago}, today) == streak


def test_a_daily_result_knows_its_place():
    result = daily.Result((40, 40, 61), False)
    assert (result.score, result.place, result.share) == (40, 2, 0)
    assert (daily.day_of(20240229), daily.day_of(20250229), daily.day_of(7)) == (date(2024, 2, 29), None, None)


def test_a_review_keeps_its_accuracy_and_habits():
    profile = Profile(MemoryStorage())
    first, _, last = (finished(profile, number).deal_id for number in (1, 2, 3))
    profile.note_review(first, 0.1, 4)
    profile.note_review(last, 0.2, 5)
    profile.note_review(last, 0.2, 5, 0, ["hold-threes"])
    (elsewhere := Profile(MemoryStorage())).import_(profile.export())
    assert elsewhere.recent_reviews(2) == [(last, 0.2, 5, 0, ("hold-threes",)), (first, 0.1, 4, None, ())]
