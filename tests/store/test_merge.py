"""An import brings games forward, and harms nothing that was here."""

import json
import tracemalloc
from datetime import date, timedelta
from itertools import count

import pytest

from game.play import clock, daily
from game.play.lobby import Lobby
from game.play.memory import MemoryStorage
from game.play.profile import Profile
from game.play.puzzles import puzzles
from game.play.saved.transfer import TransferError
from game.play.setup import Setup
from tests.play.playing import advance, daily_match, finished, matches, past_deals, snapshots, started

ROUND = Setup(match="round")


@pytest.fixture
def home():
    return Profile(MemoryStorage())


@pytest.fixture
def away():
    return Profile(MemoryStorage())


def edited(profile, **parts):
    return json.dumps(json.loads(profile.export()) | parts).encode()


def finish_match(match, profile):
    while not advance(match, profile).match_over:
        match.next_deal(50 * (match.deal_index + 1))
    return match


def test_the_match_on_the_table_moves_on(home, away):
    match = started(home)
    away.import_(home.export())
    further = advance(matches(away)[0], away, 7)
    home.import_(away.export())
    latest = home.games.latest(match)
    assert latest.snapshot() == further.snapshot()
    advance(latest, home, 1)
    assert snapshots(home) == [latest.snapshot()] and home.take_notices() == []


@pytest.mark.parametrize("stop", ["in a deal", "between deals", "at a next deal of its own"])
def test_a_match_that_was_finished_elsewhere_is_finished_here(stop, home, away):
    match = started(home, moves=5 if stop == "in a deal" else 500, setup=ROUND)
    away.import_(home.export())
    if stop == "at a next deal of its own":
        match.next_deal(999)
        home.save(match)
    ended = finish_match(matches(away)[0], away)
    assert home.import_(away.export()).matches == 1
    assert (matches(home), home.games.latest(match).sheet, home.statistics().fair.deals) == ([], ended.sheet, 3)
    assert not home.games.announce(ended.deal_id)


def test_a_hint_on_either_device_counts(home, away):
    match = started(home)
    away.import_(home.export())
    match.mark_assisted()
    home.save(match)
    home.games.give_up(match.snapshot())
    advance(matches(away)[0], away)
    home.import_(away.export())
    away.import_(home.export())
    assert [deal.assisted for deal in (*past_deals(home), *past_deals(away))] == [True, True]


def test_a_backup_is_no_way_to_take_moves_back(home):
    match = started(home)
    backup = home.export()
    home.games.give_up(advance(match, home, 10).snapshot())
    home.import_(backup)
    assert Lobby(home).resume(snapshots(home)[0]).match.assisted


def test_unknown_puzzles_block_no_progress(home):
    first, second, *_ = (puzzle.id for puzzle in puzzles())
    home.solve(first)
    home.import_(edited(home, progress={"solved": [f"!{n}" for n in range(5000)], "daily": {}}))
    home.solve(second)
    assert {first, second} <= home.solved


@pytest.mark.parametrize("direction", [1, -1])
def test_days_with_no_deal_behind_them_push_out_and_block_nothing(direction, home):
    today, old = daily.today(), date(1971, 1, 1)
    advance(daily_match(old), home)
    days = {str(today + timedelta(n * direction)): {"scores": [380, 0, 0], "assisted": False} for n in range(2000)}
    home.import_(edited(home, progress={"solved": [], "daily": days}))
    assert home.daily_result(old) and not any(home.daily_result(today + timedelta(n)) for n in range(2000))
    match = advance(daily_match(today), home)
    assert home.daily_result(today).scores == match.totals


def test_totals_come_from_the_deals(home, away):
    match = advance(daily_match(day := date(2020, 1, 1)), away)
    home.import_(away.export().replace(str(list(match.totals)).encode(), b"[380, 0, 0]"))
    assert (home.statistics(), home.daily_result(day)) == (away.statistics(), away.daily_result(day))


def test_a_deal_with_other_cards_cannot_take_the_place_of_ours(home, away):
    ours = finished(home, 1)
    finished(away, 2)
    (line,) = json.loads(away.export())["history"]
    home.import_(edited(home, history=[line | {"id": ours.deal_id, "finished": 0}]))
    assert [deal.record.number for deal in past_deals(home)] == [1]


def test_a_time_far_ahead_spoils_no_later_save(away):
    started(away)
    (line,) = json.loads(away.export())["matches"]
    home = Profile(storage := MemoryStorage())
    home.import_(edited(away, matches=[line | {"saved": 2**52 - 1}]))
    match = started(home, 2)
    after = Profile(storage.reopened())
    assert (snapshots(after)[0], after.take_notices()) == (match.snapshot(), [])


def test_201_matches_go_out_and_in_and_cost_no_game(home, away):
    own = started(home, 9)
    started(away)
    (line,) = json.loads(away.export())["matches"]
    home.import_(edited(away, matches=[line | {"id": f"{n:012x}"} for n in range(200)]))
    assert Profile(MemoryStorage()).import_(home.export()).matches == 201
    started(home, 10)
    assert own.snapshot() in snapshots(home) and (len(home.unfinished), home.take_notices()) == (202, [])


@pytest.mark.parametrize(("part", "item"), [("history", b"{},"), ("matches", b"[],"), ("other", b"1.5,")])
def test_a_huge_list_of_nothing_is_refused_in_little_memory(part, item, home):
    data = b'{"game": "Lesenka", "format": 1, "%s": [' % part.encode() + item * 20_000_000 + b"[]]}"
    tracemalloc.start()
    try:
        with pytest.raises(TransferError, match="not an export"):
            home.import_(data)
        assert tracemalloc.get_traced_memory()[1] < 2 * len(data)
    finally:
        tracemalloc.stop()


def test_devices_agree_about_a_copy_that_a_finished_game_has_overtaken(home, away):
    started(home, 7, 0, "link")
    finished(home, 7, "link")
    home.import_(away.export())
    away.import_(home.export())
    assert snapshots(home) == snapshots(away)
    assert [Lobby(it).resume(snapshots(it)[0]).match.assisted for it in (home, away)] == [True, True]


def test_a_replay_beside_an_old_copy_does_not_spoil_the_deal_that_was_finished_before(home, away, monkeypatch):
    monkeypatch.setattr(clock, "milliseconds", count(0, 1000).__next__)
    match = started(home)
    away.import_(home.export())
    away.note_seen(advance(match, home).record())
    home.import_(away.export())
    away.import_(home.export())
    assert [deal.assisted for deal in (*past_deals(home), *past_deals(away))] == [False, False]


def test_a_match_keeps_its_deals_through_a_save_and_an_import(home, away):
    match, played = started(home, setup=ROUND), []
    away.import_(home.export())
    while True:
        if match.deal_index == 1:
            match.mark_assisted()
        played.append(advance(match, home).record())
        assert match.records == tuple(played)
        if match.match_over:
            break
        match.next_deal(50 * len(played))
    away.import_(home.export())
    for profile in (home, away):
        kept = profile.games.open(profile.history.match_of(profile.past_deal(match.record())))
        assert (kept.records, kept.assisted_deals) == (tuple(played), (False, True, False))


def test_a_match_from_before_its_deals_were_kept_plays_on(home, away):
    match = finished(home, setup=ROUND)
    match.next_deal(50)
    home.save(match)
    [saved] = json.loads(home.export())["matches"]
    del saved["played"]
    away.import_(edited(home, matches=[saved], history=[]))
    older = finish_match(matches(away)[0], away)
    assert [it.positions()[-1].scores() for it in older.records] == list(older.sheet[1:])
    assert older.assisted_deals == (True, False, False)


def test_an_import_keeps_the_settings_that_another_window_has_just_chosen():
    here, away = Profile(storage := MemoryStorage()), Profile(MemoryStorage())
    Profile(storage.reopened()).change(language="de")
    away.change(language="ru")
    assert (here.import_(away.export()).settings, Profile(storage).settings.language) == ("kept", "de")
