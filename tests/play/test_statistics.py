from datetime import date, timedelta

import pytest

from game.play import daily
from game.play.career.career import Career
from game.play.career.chronicle import APART
from game.play.career.statistics import Totals
from game.play.memory import MemoryStorage
from game.play.profile import Profile
from game.play.saved.entries import Stamp
from game.play.setup import Player, Setup
from tests.play.careers import career_of, deal
from tests.play.playing import advance, career, daily_match, finished, past_deals


def test_wins_ties_and_what_counts_apart():
    mixed = Setup(players=(Player(level="expert"), Player(), Player(level="master")))
    deals = [
        deal(0, 0, 0),
        deal(50, 10, 0),
        deal(30, 30, 0, 0, setup=Setup().resized(4)),
        deal(99, 0, 0, assisted=True),
        deal(70, 20, 0, setup=mixed),
        deal(80, 0, 0, setup=Setup(players=(Player(), Player(), Player(level="amateur")))),
    ]
    found = career_of(deals).statistics()
    assert found.fair == pytest.approx(Totals(4, 1 + 1 / 3 + 1 / 2, 50))
    assert found.assisted == Totals(1, 1, 99)
    rows = [(row.options.players, row.level, row.fair.deals, row.assisted.deals) for row in found.rows]
    assert rows == [(3, "amateur", 2, 1), (3, "mixed", 1, 0), (4, "amateur", 1, 0)]
    assert career_of(deals).statistics(Setup().options, "amateur").fair == found.rows[0].fair


def test_a_deal_that_is_given_up_is_a_loss_whatever_its_scores():
    found = career_of([deal(40, 0, 0), deal(90, 0, 0, given_up=True), deal(40, 0, 0)])
    assert (found.statistics().fair, found.bests["wins"], found.bests["bank"]) == (Totals(3, 2, 40), 1, 40)


def test_no_deals_give_no_rating_and_many_give_a_short_chart():
    assert (Career().statistics().fair.win_rate, Career().rating, Career().chart) == (0, None, [])
    many = career_of([deal(9, 0, 0)] * 900, [0] * 450 + [100] * 450)
    assert 60 <= len(many.chart) <= 121 and (many.chart[0], many.chart[-1]) == ((0, 0), (899, 2000))
    assert all(points == 2000 * (at > 450) for at, points in many.chart if not 450 <= at < 500)


def test_a_recent_deal_reopens_and_a_review_counts_once():
    profile = Profile(storage := MemoryStorage())
    match = finished(profile, 2, setup=Setup().named("Аня"))
    assert career(profile).rating is None
    profile.history.add(Stamp(match.deal_id, match.snapshot().deal.checksum, 0.1, 12, it) for it in (100, 20))
    for it in (profile, Profile(storage.reopened())):
        assert career(it).rating == (2000, 1)
        (newest,) = it.chronicle.latest
        assert (newest.record.moves, newest.record.names) == (match.record().moves, ("Аня", "", ""))


def test_the_history_is_read_in_slices_and_only_once(monkeypatch):
    match = finished(Profile(storage := MemoryStorage()))
    storage.append_history([storage.lines.all[0].replace(match.id, f"{number:012x}") for number in range(449)])
    profile = Profile(storage)
    assert all(profile.chronicle.step() for _ in range(450)) and not profile.chronicle.is_ready
    assert profile.statistics().fair.deals == 450
    finished(profile, 2)
    read, starts = storage.history_from, []
    monkeypatch.setattr(storage, "history_from", lambda start: starts.append(start) or read(start))
    assert (again := Profile(storage)).statistics() == profile.statistics() and min(starts) == 449
    assert again.chronicle.latest == profile.chronicle.latest and len(again.chronicle.latest) == APART


def test_only_the_first_finish_of_a_daily_deal_counts():
    profile, today = Profile(storage := MemoryStorage()), date(2026, 12, 25)
    first = advance(daily_match(today), profile)
    again = daily_match(today)
    while not again.over:
        again.play(again.view(again.mover).legal()[-1], None)
    Profile(storage.reopened()).save(again)
    assert first.number == 20261225 and first.sheet != again.sheet
    after = Profile(storage.reopened())
    assert after.daily_result(today) == daily.Result(first.totals, False)
    assert [it.scores for it in past_deals(after)] == [first.totals]


@pytest.mark.parametrize(("ago", "streak"), [((), 0), ((0,), 1), ((1, 2), 2), ((0, 1, 2, 4), 3), ((2, 3), 0)])
def test_a_streak_lasts_until_a_day_is_missed(ago, streak):
    today = date(2027, 1, 1)
    found = Career()
    for days in ago:
        found.add_day(today - timedelta(days))
    assert found.streak(today) == streak


def test_a_daily_result_knows_its_place():
    result = daily.Result((40, 40, 61), False)
    assert (result.score, result.place, result.share) == (40, 2, 0)
    assert (daily.day_of(20240229), daily.day_of(20250229), daily.day_of(7)) == (date(2024, 2, 29), None, None)


def test_a_review_keeps_its_accuracy_and_habits():
    profile = Profile(MemoryStorage())
    match = finished(profile)
    stamp = Stamp(match.deal_id, match.snapshot().deal.checksum, 0.2, 5, 0, ("hold-threes",))
    profile.history.add([stamp])
    (elsewhere := Profile(MemoryStorage())).import_(profile.export())
    assert [it.stamp for it in past_deals(elsewhere)] == [stamp]
