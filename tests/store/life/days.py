"""Evenings and missed days: Play again adds one game to the tally, and a day that is played late mends no streak."""

from datetime import timedelta

from hypothesis import strategies as st
from hypothesis.stateful import rule

from game.play import missed
from game.play.career import survey
from game.play.evening import evening_of
from tests.play.careers import finish

from .games import SHORT, Games
from .world import choices, faults, in_time, tabs


class Days(Games):
    def note_table(self, tab):
        super().note_table(tab)
        if tab.match.kind == "daily" and tab.match.number == int(f"{self.day:%Y%m%d}"):
            tab.device.days.add(self.day)

    @rule(at=tabs, turns=st.integers(0, 1))
    def leave_the_daily_deal_overnight(self, at, turns):
        self.play_daily(at)
        self.play(at, turns, 0)
        self.cross_midnight()
        self.reload(at)

    @rule(at=tabs, ago=st.integers(1, 2), turns=st.sampled_from([0, 1, 99, 99]), choice=choices, fault=faults)
    def play_a_missed_day(self, at, ago, turns, choice, fault):
        tab, day = self.tabs[at], self.day - timedelta(ago)
        tab.storage.calls_left = fault
        tab.sit(in_time(missed.catch_up(tab.lobby, day)))
        assert tab.match.number == int(f"{day:%Y%m%d}")
        self.note(tab)
        self.play(at, turns, choice)
        if tab.match.over:
            (profile := tab.device.open()).recent()  # which reads the history
            assert day in {*profile.daily_results, *finish(missed.late_results(profile.history))}

    @rule(at=tabs, choice=choices, fault=faults)
    def play_again(self, at, choice, fault):
        tab, tallies = self.tabs[at], []
        for _ in range(2):
            tab.storage.calls_left = fault
            tab.sit(tab.lobby.new_game(SHORT))
            self.play(at, 99, choice)
            (reloaded := tab.device.open()).recent()
            tab.profile.recent()
            tallies.append(evening_of(tab.profile.history, tab.match))
            assert evening_of(reloaded.history, tab.match) == tallies[-1]
        before, after = tallies
        assert after.games == (before.games if before else 1) + 1 == round(sum(after.wins))
        assert not before or after.points == tuple(map(sum, zip(before.points, tab.match.sheet[0], strict=True)))

    def check(self, device, profile):
        super().check(device, profile)
        assert set(profile.daily_results) <= device.days, "a missed day has mended a streak"
        banks = [it.scores[it.setup.people[0]] for it in profile.recent(10**6) if not it.assisted]
        assert finish(survey(profile.history, profile.daily_results)).bests["bank"] == max(banks, default=0)
