from datetime import date, timedelta

import pytest

from game.play import clock, daily
from game.play.career.career import BREAK
from game.play.daily.days import day_result
from game.play.lobby import Lobby
from game.play.match import Match
from game.play.memory import MemoryStorage
from game.play.profile import Profile
from game.play.setup import Player, Setup
from tests.play.playing import advance, career, daily_match

TODAY = date(2027, 3, 10)
USUAL = Setup()


class Device:
    """With a clock that moves a minute for each deal."""

    seconds = 0

    def __init__(self):
        self.storage = MemoryStorage()
        self.reload()

    def reload(self):
        self.storage = self.storage.reopened()
        self.profile = Profile(self.storage)
        self.lobby = Lobby(self.profile)

    def play(self, number, setup=USUAL, kind="free", deals=99, after=60):
        match = Match(setup, number, kind)
        while True:
            Device.seconds += after
            advance(match, self.profile)
            if match.match_over or len(match.sheet) == deals:
                return match
            match.next_deal(number + 1000 * len(match.sheet))

    def evening(self, match):
        career(self.profile)
        return self.profile.chronicle.news(self.profile.past_deal(match.record())).evening

    def late(self):
        days = {day: day_result(self.profile, day) for day in (TODAY - timedelta(ago) for ago in range(15))}
        return {day: it.result for day, it in days.items() if it and it.is_late}

    def streak(self):
        return career(self.profile).streak(daily.today())


@pytest.fixture
def device(monkeypatch):
    Device.seconds = 1_800_000_000
    monkeypatch.setattr(clock, "milliseconds", lambda: Device.seconds * 1000)
    monkeypatch.setattr(daily, "today", lambda: TODAY)
    return Device()


def swap(one, other):
    files = one.profile.export(), other.profile.export()
    one.profile.import_(files[1])
    other.profile.import_(files[0])


def summed(matches):
    return tuple(map(sum, zip(*(match.totals for match in matches), strict=True)))


def test_the_tally_starts_with_the_second_game_and_outlasts_a_reload(device):
    games = [device.play(number) for number in (1, 2, 3, 4)]
    device.reload()
    assert device.evening(games[0]) is None and device.evening(games[1]).points == summed(games[:2])
    wins = [0, 0, 0]
    for game in games:
        best = [seat for seat, score in enumerate(game.totals) if score == max(game.totals)]
        for seat in best:
            wins[seat] += 1 / len(best)
    assert device.evening(games[3]) == (4, pytest.approx(tuple(wins)), summed(games))


def test_other_games_neither_count_nor_interrupt(device):
    first = device.play(1)
    device.play(2, USUAL.with_level("expert"))
    device.play(3, USUAL._replace(players=(Player("Anya"), *USUAL.players[1:])))
    device.play(4, kind="ladder")
    last = device.play(5, kind="link")
    assert device.evening(last).points == summed([first, last])


def test_a_long_break_ends_an_evening_and_many_short_ones_do_not(device):
    games = [device.play(number, after=BREAK) for number in (1, 2, 3)]
    assert device.evening(games[-1]).games == 3
    assert device.evening(device.play(4, after=BREAK + 1)) is None


@pytest.mark.parametrize("length", [{"match": "round"}, {"match": "target", "target": 300}])
def test_matches_count_whole_and_a_broken_one_not_at_all(device, length):
    setup = USUAL._replace(**length)
    first, broken, last = device.play(1, setup), device.play(2, setup, deals=1), device.play(3, setup)
    assert not broken.match_over and device.evening(broken) is None
    games, wins, points = device.evening(last)
    assert (games, sum(wins), points) == (2, pytest.approx(2), summed([first, last]))


def test_an_evening_goes_on_on_another_device(device):
    other = Device()
    games = [device.play(1), other.play(2), device.play(3)]
    swap(device, other)
    assert device.evening(games[2]) == other.evening(games[2]) and other.evening(games[2]).points == summed(games)


# Missed days


def test_a_missed_day_has_its_own_cards_and_mends_nothing_here_or_after_an_import(device):
    day, other = TODAY - timedelta(2), Device()
    for ago in (1, 3):
        advance(daily_match(TODAY - timedelta(ago)), device.profile)
    match = device.lobby.daily(day).match
    assert match.view(0) == daily_match(day).view(0)
    advance(match, device.profile)
    swap(device, other)
    device.reload()
    for it in (device, other):
        assert (it.streak(), it.late()) == (1, {day: daily.Result(match.totals, assisted=False)})


def test_a_missed_day_is_resumed_and_its_first_result_stands(device):
    day = TODAY - timedelta(1)
    begun = advance(device.lobby.daily(day).match, device.profile, 7)
    device.reload()
    match, is_new = device.lobby.daily(day)
    assert (match.snapshot(), is_new) == (begun.snapshot(), False)
    advance(match, device.profile)
    Device.seconds += 60
    again = advance(device.lobby.daily(day).match, device.profile)
    assert again.assisted and not device.late()[day].assisted


@pytest.mark.parametrize(("moves", "streak"), [(7, 1), (0, 0)])
def test_a_deal_counts_after_midnight_if_it_was_begun_before(device, monkeypatch, moves, streak):
    advance(device.lobby.daily(TODAY).match, device.profile, moves)
    monkeypatch.setattr(daily, "today", lambda: TODAY + timedelta(1))
    device.reload()
    advance(device.lobby.daily(TODAY).match, device.profile)
    assert (device.streak(), len(device.late())) == (streak, 1 - streak)


def test_a_date_at_another_table_is_just_a_number(device):
    device.play(20270301, kind="link")
    assert device.late() == {}
