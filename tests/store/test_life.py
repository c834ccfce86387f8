"""Two devices with two tabs each, and all that ordinary life does to saved games, in any order.

The tabs use the lobby, the referee and the profile as the screens do. What they must then find is worked out here from
what they showed, without the store's own definitions. LESENKA_LIVES=N runs N unseeded lives instead of the slice.
"""

import os
from collections import Counter
from datetime import date, timedelta
from functools import partial
from random import Random
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from game.play import clock, daily, links
from game.play.lobby import Lobby
from game.play.match import Match
from game.play.profile import Profile
from game.play.referee import Phase, Referee
from game.play.seats import Person
from game.play.setup import Setup
from game.ports import StorageError
from game.rules.options import Options
from game.store import shelf
from game.store.memory import MemoryStorage
from game.store.notices import Notice

LIVES = int(os.environ.get("LESENKA_LIVES", "0"))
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
tabs = st.sampled_from([0, 0, 1, 2, 2, 3])
devices = st.integers(0, 1)


class Flaky(MemoryStorage):
    """Refuses one call, once `calls_left` have passed."""

    calls_left = -1

    def __init__(self):
        super().__init__()
        for name in ("slots", "read", "write", "remove", "rename", "append_history", "more_history"):
            setattr(self, name, partial(self._call, getattr(self, name)))

    def _call(self, method, *arguments):
        self.calls_left -= 1
        if self.calls_left == -1:
            raise StorageError("too many open files")
        return method(*arguments)


class Quick:
    """A computer that takes no time."""

    def think(self, match):
        yield match.view(match.mover).legal()[0]


class Shown(NamedTuple):
    match: str
    deal: str
    cards: tuple
    table: Setup
    moves: tuple  # up to a person's last


def shown(match):
    history = match.view(None).history
    last = max((at + 1 for at, (seat, _) in enumerate(history) if seat in match.people), default=0)
    return Shown(match.id, match.deal_id, match.record().cards, match.setup, history[:last])


class Device:
    def __init__(self):
        self.storage = Flaky()
        self.lines = set()  # what its tabs have shown, and nobody has taken back or given up
        self.finished = {}  # the scores of each way in which a deal ended, by its id
        self.ended = set()  # the ids of finished matches
        self.assisted = set()  # (match, deal)
        self.counted_assisted = set()
        self.announced = Counter()
        self.last_move = None  # the match in which it was made, if nothing has happened since
        self.looks = set()  # (cards, the match in which they were played or helped with)

    def open(self):
        return Profile(self.storage.reopened())


class Tab:
    def __init__(self, device, launches=True):
        self.device, self.query, self.line = device, "", None
        self.load(launches)

    def load(self, launches=True):
        self.storage = self.device.storage.reopened()
        self.profile = Profile(self.storage)
        self.lobby, self.referee = Lobby(self.profile), None
        self.sit(launches and self.lobby.launch(links.parse(self.query)))

    @property
    def match(self):
        return self.referee and self.referee.match

    def sit(self, opening):
        match = opening and opening[0]
        if self.match and not (match and match.id == self.match.id):
            self.profile.set_open(self.match, False)
        self.referee = None
        if match:
            self.profile.set_open(match, True)
            seats = [Person() if player.is_person else Quick() for player in match.setup.players]
            self.referee = Referee(match, self.profile.save, seats)
            self.go_on()

    def go_on(self):
        while self.referee.phase is Phase.THINKING:
            self.referee.advance()

    @property
    def is_choosing(self):
        return self.referee and self.referee.phase is Phase.AWAITING

    def follow_store(self):
        self.profile.refresh()
        if self.match and (latest := self.profile.latest(self.match)) is not self.match:
            self.sit(latest and (latest,))


class Life(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.now, self.day = 1_800_000_000_000, FIRST_DAY
        self.patch = pytest.MonkeyPatch()
        self.patch.setattr(os, "urandom", Random(1).randbytes)
        self.patch.setattr(clock, "milliseconds", self.tick)
        self.patch.setattr(daily, "today", lambda: self.day)
        self.patch.setattr(shelf, "SHELF_LIMIT", 100)  # a full shelf loses a game on purpose, and has its own tests
        self.devices = [Device(), Device()]
        self.tabs = [Tab(device) for device in self.devices for _ in range(2)]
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
        if match.over:
            if not is_decided and any(cards == line.cards and by != match.id for cards, by in device.looks):
                device.counted_assisted.add(match.deal_id)
            device.finished.setdefault(match.deal_id, set()).add(match.sheet[-1])
            device.ended |= {match.id} if match.match_over else set()
            tab.profile.set_open(match, True)
            device.announced[match.deal_id] += tab.profile.announce(match)
            assert is_decided or device.announced[match.deal_id] == 1
        if line.moves and not is_decided:
            device.looks.add((line.cards, match.id))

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
        if matches := tab.profile.matches:
            tab.sit(tab.lobby.resume(matches[which % len(matches)]))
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
            assert tab.match.setup == request.setup(Setup())
            assert request.deal in {None, tab.match.number}
        self.note(tab)

    @rule(at=tabs)
    def reload(self, at):
        tab = self.tabs[at]
        # With nothing in its address, a page opens the game in which the device's last move was made.
        before = tab.match and not tab.query and tab.device.last_move is tab.match and shown(tab.match)
        tab.load()
        assert not before or (tab.match and shown(tab.match) == before)
        self.note(tab)

    @rule(at=tabs)
    def give_up(self, at):
        tab = self.tabs[at]
        if tab.is_choosing:
            line = shown(tab.match)
            tab.profile.abandon(tab.match)
            self.suspect[line.cards].add(None)  # a copy that comes back has had a look ahead
            tab.device.lines = {it for it in tab.device.lines if not _is_on_the_way(it, line)}
            tab.sit(None)
        self.note(tab)

    # Playing

    @rule(at=tabs, turns=st.sampled_from([1, 1, 3, 99, 99]), choice=st.sampled_from([0, 0, -1]))
    def play(self, at, turns, choice):
        tab = self.tabs[at]
        if not tab.match:
            tab.sit(tab.lobby.new_game(SHORT))
        elif tab.match.over and not tab.match.match_over:
            tab.sit(tab.lobby.next_deal(tab.match))
        is_alone = all(other.match is None for other in self.tabs if other.device is tab.device and other is not tab)
        moves = tab.is_choosing and is_alone and tab.match.id not in tab.device.ended
        for _ in range(turns):
            if tab.is_choosing:
                tab.referee.submit(tab.referee.view.legal()[choice])
                tab.go_on()
        self.note(tab)
        tab.device.last_move = moves and tab.match

    @rule(at=tabs)
    def hint(self, at):
        tab = self.tabs[at]
        if tab.is_choosing:
            tab.referee.coach.hint = lambda view, standing: view.legal()[0]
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
            assert shown(tab.match)[1:] in [shown(match)[1:] for match in tab.device.open().matches]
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
        device = tab.device
        for deal, scores in source.finished.items():
            device.finished.setdefault(deal, set()).update(scores)
        device.ended |= source.ended
        device.lines |= source.lines
        device.looks |= source.looks
        device.counted_assisted |= source.counted_assisted
        device.assisted |= source.assisted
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
        assert _contents(one) == _contents(other)

    # After each step

    @invariant()
    def all_is_well(self):
        for device in self.devices:
            profile = device.open()
            matches, deals = profile.matches, {deal.id: deal for deal in profile.recent(10**6)}
            # The same link, played the same way on both devices, is one game.
            ended = [Match.from_record(deal.record, deal.setup) for deal in deals.values() if deal.kind == "link"]
            kept = [shown(match) for match in matches + ended]
            for line in device.lines:
                is_kept = any(_is_on_the_way(line, other) for other in kept)
                is_past = line.deal in device.finished or line.match in device.ended
                assert is_kept or is_past or not line.moves, "a move that was shown is lost"

            fair, assisted, *_ = profile.statistics()
            assert fair.deals + assisted.deals == len(device.finished), "a deal does not count once"
            assert all(deal.scores in device.finished[deal.id] for deal in deals.values())
            dated = {daily.day_of(int(it.id[6:])): (it.scores, it.assisted) for it in deals.values() if it.match}
            assert profile.daily_results == dated
            assert max(device.announced.values(), default=0) <= 1

            for deal in deals.values():
                must_be = deal.id in device.counted_assisted or (deal.match_id, deal.id) in device.assisted
                assert deal.assisted or not must_be, "an assisted deal became unaided"
                assert len(self.suspect[deal.record.cards]) > 1 or not deal.assisted, "an unaided deal became assisted"
                device.counted_assisted |= {deal.id} if deal.assisted else set()
            assert not {Notice.DAMAGED, Notice.RESTORED, Notice.NEWER} & set(profile.take_notices())


def _is_on_the_way(line, other):
    return line[2:4] == other[2:4] and other.moves[: len(line.moves)] == line.moves


def _contents(device):
    profile = device.open()
    matches = sorted(repr(match.snapshot()) for match in profile.matches)
    return matches, sorted(profile.recent(10**6)), dict(profile.daily_results)


TestLife = Life.TestCase
TestLife.settings = settings(
    max_examples=LIVES or 30,
    stateful_step_count=40,
    derandomize=not LIVES,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
