"""Starting, playing and leaving games, amid reloads, storage faults, midnights and imports."""

import os
from binascii import crc32
from datetime import date, timedelta
from functools import lru_cache
from random import Random

import pytest
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from game.play import clock, daily, links, review
from game.play.career import chronicle
from game.play.challenge.book import FRIENDS
from game.play.daily.days import day_result
from game.play.ladder.climb import CLIMB
from game.play.match import Match
from game.play.setup import Setup
from game.rules.options import Options
from game.rules.record.packed import Packed
from game.store.notices import Notice
from tests.play.playing import matches, past_deals

from .world import Device, Tab, choices, devices, in_time, shown, tabs

FIRST_DAY = date(2026, 12, 25)
SHORT = Setup(Options(36, quick_end=True))
LINKS = [
    "deal=7&deck=36",
    "deal=7&deck=36&seat=2",
    "deal=7&deck=36&level=master",
    "deal=8&deck=36&play=1",
    "deal=20261225&level=expert",
    "deck=36&rules=quick-end&play=1",
]

# Each step reads all the deals again, and playing through their moves would take most of the time.
_record = lru_cache(512)(Packed.record)


class QuickReview:
    """Takes two slices, and gives each way of playing a deal a figure of its own."""

    verdicts = habits = ()

    def __init__(self, record, seat=0, coach=None):
        self.accuracy, self._slices = 40 + crc32(repr(record.moves).encode()) % 61, iter([True])

    def step(self):
        return next(self._slices, False)


class Games(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.now, self.day = 1_800_000_000_000, FIRST_DAY
        self.patch = pytest.MonkeyPatch()
        self.patch.setattr(os, "urandom", Random(1).randbytes)
        self.patch.setattr(clock, "milliseconds", self.tick)
        self.patch.setattr(daily, "today", lambda: self.day)
        self.patch.setattr(review, "Review", QuickReview)
        self.patch.setattr(
            chronicle, "APART", 2
        )  # so that most deals are among the older ones, which are added up once
        self.patch.setattr(Packed, "record", _record)
        self.devices = [Device(), Device()]
        self.tabs = [Tab(device) for device in self.devices for _ in range(2)]
        self.helped_at = {}  # when a copy of each (match, deal) was first shown as assisted
        self.suspect = {}  # for each order of cards: the matches that had it, and None if any had help

    def teardown(self):
        self.patch.undo()

    def tick(self):
        self.now += 1000
        return self.now

    def note(self, tab):
        """What the tab shows after an action. A passing fault is over by the next one, as the game tries again."""
        tab.storage.calls_left = -1
        tab.profile.refresh()
        device, match = tab.device, tab.match
        device.last_move = None
        if not match:
            return
        line, is_decided = shown(match), match.deal_id in device.finished
        device.lines |= {line} - {tab.line}
        tab.line = line
        self.suspect.setdefault(line.cards, set()).add(match.id)
        if match.assisted and not is_decided:
            device.assisted.add((match.id, match.deal_id))
            self.helped_at.setdefault((match.id, match.deal_id), self.now)
        if match.over:
            if not is_decided and any(cards == line.cards and by != match.id for cards, by in device.looks):
                device.counted_assisted.add(match.deal_id)
            device.finished.setdefault(match.deal_id, set()).add(match.sheet[-1])
            device.ended |= {match.id} if match.match_over else set()
            device.announced[match.deal_id] += tab.lobby.announce(match)
            assert is_decided or device.announced[match.deal_id] == 1
        if line.moves and not is_decided:
            device.looks.add((line.cards, match.id))
        self.note_table(tab)

    def note_table(self, tab):
        """For what the other parts know of a match, and add to its result."""

    def play_out(self, at, choice, deals=99, sees_last=True):
        """So many deals of the tab's match, at most."""
        tab = self.tabs[at]
        for left in reversed(range(deals)):
            if tab.match.match_over:
                break
            tab.sees_results = sees_last or bool(left and len(tab.match.sheet) + 1 < tab.match.deal_count)
            self.play(at, 99, choice)
        if not tab.sees_results:
            tab.sit(None)
        tab.sees_results = True

    # Starting and leaving

    @rule(at=tabs, length=st.sampled_from(["single", "round"]))
    def press_play(self, at, length):
        tab = self.tabs[at]
        tab.query = tab.query if "play" in tab.query else ""
        tab.sit(tab.lobby.new_game(SHORT._replace(match=length)))
        self.note(tab)

    @rule(at=tabs, which=st.integers(0, 2))
    def press_continue(self, at, which):
        tab = self.tabs[at]
        if games := tab.profile.unfinished:
            tab.sit(in_time(tab.lobby.resume(games[which % len(games)].game)))
        self.note(tab)

    @rule(at=tabs)
    def play_daily(self, at):
        tab = self.tabs[at]
        tab.sit(tab.lobby.daily(self.day))
        assert tab.match.number == daily.number_of(self.day)
        self.note(tab)

    @rule(at=tabs, query=st.sampled_from(LINKS))
    def follow_link(self, at, query):
        tab, request = self.tabs[at], links.parse(query)
        tab.query = query
        tab.load()
        if not (request.play and request.deal):  # an embed goes on with whatever came after its deal
            assert shown(tab.match).table == request.setup(Setup())
            assert request.deal in {None, tab.match.number}
        self.note(tab)

    @rule(at=tabs)
    def reload(self, at):
        tab = self.tabs[at]
        # With nothing in its address, a page opens its own game, unless another tab has had it.
        before = tab.match and not tab.query and tab.device.last_move is tab.match and shown(tab.match)
        tab.load()
        assert not before or (tab.match and shown(tab.match) == before)
        self.note(tab)

    @rule(at=tabs)
    def give_up(self, at):
        tab = self.tabs[at]
        if tab.is_choosing:
            line = shown(tab.match)
            tab.lobby.give_up(tab.match.snapshot())
            tab.device.given_up |= {f"{line.match}-{len(tab.match.sheet) + 1}-{tab.match.number}"}
            self.suspect[line.cards].add(None)  # a copy that comes back has had a look ahead
            tab.device.lines = {it for it in tab.device.lines if not _is_on_the_way(it, line)}
            tab.sit(None)
        self.note(tab)

    # Playing

    @rule(at=tabs, turns=st.sampled_from([1, 1, 3, 99, 99]), choice=choices)
    def play(self, at, turns, choice):
        tab = self.tabs[at]
        if not tab.match:
            tab.sit(tab.lobby.new_game(SHORT))
        elif tab.match.over and not tab.match.match_over:
            tab.sit(tab.lobby.next_deal(tab.match))
        is_alone = all(not it.match or it.match.id != tab.match.id for it in self.tabs if it is not tab)
        moves = turns and tab.is_choosing and is_alone and tab.match.id not in tab.device.ended
        tab.choose(turns, choice)
        self.note(tab)
        tab.device.last_move = moves and tab.match

    @rule(at=tabs)
    def hint(self, at):
        tab = self.tabs[at]
        if tab.is_choosing:
            tab.referee.coach.hint = lambda view: view.legal()[0]
            tab.referee.hint()
            self.suspect[tab.match.record().cards].add(None)
            if tab.match.deal_id not in tab.device.finished:
                tab.device.looks.add((tab.match.record().cards, tab.match.id))
        self.note(tab)

    @rule(at=tabs)
    def undo(self, at):
        tab = self.tabs[at]
        if tab.is_choosing and tab.referee.can_undo:
            line = shown(tab.match)
            tab.referee.undo()
            tab.device.lines = {it for it in tab.device.lines if not _is_on_the_way(it, line)}
            self.suspect[line.cards].add(None)
        self.note(tab)

    @rule(at=tabs)
    def watch_replay(self, at):
        tab = self.tabs[at]
        if tab.match:
            tab.profile.note_seen(record := tab.match.record())
            tab.device.looks.add((record.cards, None))
            self.suspect[record.cards].add(None)
        self.note(tab)

    # The world

    @rule(at=tabs)
    def return_to_tab(self, at):
        tab = self.tabs[at]
        is_faulty = tab.storage.calls_left >= 0
        tab.follow_store()
        if tab.match and not tab.match.match_over and not is_faulty and shown(tab.match).moves:
            assert shown(tab.match)[1:] in [shown(match)[1:] for match in matches(tab.device.open())]
        self.note(tab)

    @rule()
    def cross_midnight(self):
        self.day += timedelta(1)

    @rule(at=tabs, calls=st.integers(0, 40), then=st.sampled_from(["play", "hint", "undo", "give_up"]))
    def fail_a_read_or_a_write(self, at, calls, then):
        self.tabs[at].storage.calls_left = calls
        getattr(self, then)(at, *([99 if calls % 2 else 1, 0] if then == "play" else []))

    def carry(self, source, tab):
        tab.profile.import_(source.open().export())
        tab.device.learn(source)
        tab.follow_store()
        self.note(tab)

    @rule(source=devices, at=tabs)
    def import_an_export(self, source, at):
        self.carry(self.devices[source], self.tabs[at])

    @rule(first=devices)
    def exchange_exports(self, first):
        one, other = self.devices[first], self.devices[1 - first]
        for source, target in ((one, other), (other, one)):
            self.carry(source, Tab(target, launches=False))
        assert _contents(one, self.day) == _contents(other, self.day)

    # After each step

    @invariant()
    def all_is_well(self):
        for device in self.devices:
            profile = device.open()
            lost = [deal for deal in past_deals(profile) if deal.given_up]
            deals = {deal.id: deal for deal in past_deals(profile) if not deal.given_up}
            assert {deal.id for deal in lost} <= device.given_up
            # The same link or challenge, played the same way on both devices, is one game.
            asked = [deal for deal in deals.values() if deal.game.kind in {"link", "challenge"}]
            ended = [Match.from_record(deal.record, deal.game.setup) for deal in asked]
            kept = [shown(match) for match in matches(profile) + ended]
            for line in device.lines:
                is_kept = any(_is_on_the_way(line, other) for other in kept)
                is_past = line.deal in device.finished or line.match in device.ended
                assert is_kept or is_past or not line.moves, "a move that was shown is lost"

            fair, assisted, *_ = profile.statistics()
            assert fair.deals + assisted.deals == len(device.finished) + len(lost), "a deal does not count once"
            assert all(deal.scores in device.finished[deal.id] for deal in deals.values())
            dated = {it.day: (it.scores, it.assisted) for it in deals.values() if it.game.kind == "daily"}
            assert _daily_results(profile, self.day) == dated
            assert max(device.announced.values(), default=0) <= 1

            for deal in deals.values():
                own = deal.game.id, deal.id  # help in a copy of it counts if it came before the end
                was_helped = own in device.assisted and self.helped_at[own] <= deal.finished * 1000
                must_be = deal.id in device.counted_assisted or was_helped
                assert deal.assisted or not must_be, "an assisted deal became unaided"
                assert len(self.suspect[deal.record.cards]) > 1 or not deal.assisted, "an unaided deal became assisted"
                device.counted_assisted |= {deal.id} if deal.assisted else set()
            self.check(device, profile)
            assert not {Notice.DAMAGED, Notice.RESTORED, Notice.NEWER} & set(profile.take_notices())

    def check(self, device, profile):
        """For what the other parts must find on a device."""


def _is_on_the_way(line, other):
    return (line.cards, line.table) == (other.cards, other.table) and other.moves[: len(line.moves)] == line.moves


def _days(last):
    return [FIRST_DAY + timedelta(day) for day in range(-2, (last - FIRST_DAY).days + 1)]


def _daily_results(profile, last):
    return {day: result for day in _days(last) if (result := profile.daily_result(day))}


def _contents(device, last):
    profile = device.open()
    games = sorted(repr(it.game._replace(assisted=False)) for it in profile.unfinished)
    # Each device keeps the rating that it showed, if both have stamped one deal.
    deals = sorted((*it[:4], it.stamp and it.stamp.accuracy) for it in past_deals(profile))
    days = [day_result(profile, day) for day in _days(last)]
    return (
        games,
        deals,
        days,
        profile.read(CLIMB),
        profile.read(FRIENDS),
        profile.statistics(),
        profile.chronicle.career.bests,
    )
