from datetime import date, timedelta
from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

from build import rating as task
from game.play.career.career import Career
from game.play.career.rating import ANCHORS, MARKS, SETTLED, WINDOW, Rating, rating_of
from game.play.finish import finish, finish_waiting
from game.play.match import Match
from game.play.memory import MemoryStorage
from game.play.profile import Profile
from game.play.review import Review
from game.play.saved.entries import Stamp
from game.play.setup import Player, Setup
from game.text import Words, languages
from game.text.career import rating_place
from tests.play.careers import bests_of, career_of, deal
from tests.play.playing import advance, career, finished, past_deals

ACCURACIES = st.lists(st.integers(0, 100), min_size=1, max_size=80)
WITH_A_BOT = (Player(), Player("mine.py", "amateur"), Player("", "amateur"))
PEOPLE = (Player(), Player(), Player("", "amateur"))


def whole_accuracy(match):
    review = Review(match.record(), 0)
    while review.step():
        pass
    return review.accuracy


def test_each_level_stands_at_its_mark():
    assert {level: rating_of([accuracy]).points for level, accuracy in ANCHORS.items()} == MARKS
    assert rating_of([0]).points == 0
    assert rating_of([ANCHORS["amateur"], ANCHORS["expert"]]).points == 1250


@given(ACCURACIES, st.integers(0, 100), st.integers(0, 100))
def test_a_better_deal_never_rates_lower(earlier, one, other):
    worse, better = (rating_of([*earlier, accuracy]).points for accuracy in sorted((one, other)))
    assert 0 <= worse <= better <= 2000


def test_it_settles_and_forgets():
    assert not rating_of([80] * (SETTLED - 1)).is_settled and rating_of([80] * SETTLED).is_settled
    assert rating_of([0] * 9 + [80] * WINDOW) == rating_of([80] * WINDOW) != rating_of([0] + [80] * (WINDOW - 1))


@pytest.mark.parametrize(
    ("points", "place"),
    [
        (0, "On the way to the hare"),
        (949, "Between the hare and the bear"),
        (950, "Level with the bear"),
        (1050, "Level with the bear"),
        (1051, "Between the bear and the fox"),
        (2000, "Level with the owl"),
    ],
)
def test_it_stands_beside_the_levels(points, place):
    assert rating_place(Words("en"), *Rating(points, 1).between) == place


@pytest.mark.parametrize("language", languages())
def test_every_rating_has_its_words(language):
    assert len({rating_place(Words(language), *Rating(points, 1).between) for points in range(0, 2001, 10)}) == 8


def test_the_result_does_not_move_it():
    assert career_of([deal(99, 0, 0)] * 3, [70, 80, 90]).rating == career_of([deal(0, 99, 0)] * 3, [70, 80, 90]).rating


@pytest.mark.parametrize(
    "other", [{"assisted": True}, {"setup": Setup(players=WITH_A_BOT)}, {"setup": Setup(players=PEOPLE)}]
)
def test_only_unaided_deals_against_the_levels_count(other):
    found = career_of([deal(10, 0, 0), deal(99, 0, 0, **other)], [60, 100])
    assert (found.rating, found.bests["bank"], found.bests["wins"]) == (rating_of([60]), 10, 1)


def test_the_task_tells_the_weakest_from_the_strongest_and_can_fail(capsys):
    assert task.points(task.deals_of("beginner", 1, 4)) < task.points(task.deals_of("master", 1, 2)) == 2000
    alike = [task.Deal(task.TABLES[at % 4], 50 + at, at % 3) for at in range(40)]
    assert task.check(dict.fromkeys(MARKS, alike)) < 0.1
    assert "in 0 of 1 trials" in capsys.readouterr().out


# A whole accuracy for every deal


def accuracies(profile):
    return [deal.stamp and deal.stamp.accuracy for deal in past_deals(profile)]


def stamp(profile, match, accuracy):
    profile.history.add([Stamp(match.deal_id, match.snapshot().deal.checksum, 0.1, 10, accuracy)])


def test_a_part_of_a_deal_has_no_accuracy_until_the_rest_is_reviewed():
    profile = Profile(storage := MemoryStorage())
    match = finished(profile, 5)
    assert [it.accuracy for it in islice(finish(profile, match), 20)] == [None] * 20 and accuracies(profile) == [None]
    list(finish_waiting(again := Profile(storage.reopened())))
    assert accuracies(again) == [whole_accuracy(match)] and not list(finish_waiting(again))


def test_an_earlier_releases_review_of_a_part_is_replaced():
    profile = Profile(MemoryStorage())
    match = finished(profile, 5)
    profile.history.add([Stamp(match.deal_id, "", 0, 2)])
    list(finish_waiting(profile))
    assert accuracies(profile) == [whole_accuracy(match)]


def test_no_thought_goes_to_deals_that_are_not_rated():
    profile, helped = Profile(MemoryStorage()), Match(Setup(), 1)
    helped.mark_assisted()
    advance(helped, profile)
    finished(profile, 2, setup=Setup(players=WITH_A_BOT))
    list(finish_waiting(profile))
    assert accuracies(profile) == [None, None] and profile.statistics().fair.deals == 0


def test_two_devices_that_swap_exports_have_one_career(monkeypatch):
    one, other = Profile(MemoryStorage()), Profile(MemoryStorage())
    for number in range(1, 9):
        monkeypatch.setattr("game.play.clock.milliseconds", lambda number=number: 1_800_000_000_000 + number * 60_000)
        profile = one if number % 2 else other
        stamp(profile, finished(profile, number), 50 + 5 * number)
    files = one.export(), other.export()
    one.import_(files[1])
    other.import_(files[0])
    ours, theirs = career(one), career(other)
    assert vars(ours) == vars(theirs)
    assert ours.ratings[0] == rating_of([55]).points and ours.rating == rating_of(range(55, 95, 5))


def test_deals_from_a_clock_far_ahead_do_not_hold_the_rating_for_ever(monkeypatch):
    ours, theirs = Profile(MemoryStorage()), Profile(MemoryStorage())
    for profile, seconds, accuracy in ((theirs, 9_000_000_000, 10), (ours, 1_800_000_000, 90)):
        monkeypatch.setattr("game.play.clock.milliseconds", lambda seconds=seconds: seconds * 1000)
        for number in range(1, WINDOW + 1):
            stamp(profile, finished(profile, number), accuracy)
    ours.import_(theirs.export())
    assert career(ours).rating == rating_of([90] * WINDOW)


# Personal bests


def test_a_best_is_news_only_after_the_first_deals_and_only_if_it_is_beaten():
    banks = [10, 20, 30, 40, 50, 50, 49, 51]
    assert bests_of([deal(bank, 90, 0) for bank in banks]) == {"d8": [("bank", 51, 50)]}


def test_wins_in_a_row_end_with_a_tie_and_with_an_assisted_loss():
    won, tied, lost = deal(40, 0, 0), deal(40, 40, 0), deal(0, 40, 0, assisted=True)
    assert career_of([won, won, tied, won, won, lost, won]).bests["wins"] == 2
    assert bests_of([tied] * 5 + [won] * 3) == {"d6": [("margin", 40, 0)], "d8": [("wins", 3, 2)]}


def test_a_streak_of_days_is_news_once():
    days = [date(2027, 3, 1) + timedelta(at) for at in (0, 1, 2, 5, 6, 7, 8, 9, 10)]
    streaks = Career()
    told = {day: bests for day in days if (bests := streaks.add_day(day))}
    assert (told, streaks.bests["days"]) == ({date(2027, 3, 9): [("days", 4, 3)]}, 6)


def test_a_rising_rating_is_news_as_it_settles_and_at_each_level():
    history = [deal(0, 9, 0)] * 80, [62] * 30 + [80] * 50
    told = [(deal_id, best.between) for deal_id, bests in bests_of(*history).items() for best in bests]
    assert [between for _, between in told] == [("beginner", "amateur"), ("amateur", "amateur")]
    assert told[0][0] == "d30" and career_of(*history).bests["rating"] == rating_of([80]).points
