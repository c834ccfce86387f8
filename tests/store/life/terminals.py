"""The terminal, among the tabs. What it leaves in the storage is held to all that theirs is."""

from hypothesis import strategies as st
from hypothesis.stateful import rule

from game.play.challenge.code import decode
from game.play.challenge.friends import Friends
from game.play.challenge.message import code_in
from game.play.ladder.climb import CLIMB
from game.play.lobby import Opening
from tests.play.terminal import lines, run_terminal

from .challenges import Challenges
from .climbs import Climbs, stars_for
from .world import Tab, devices, in_time, quick_seats

turns = st.sampled_from([0, 1, 3, 99, 99])


class Terminals(Climbs, Challenges):
    def type_in(self, device, turns, *arguments):
        """Enter, which deals if a deal is due, and then the first move so many times."""
        _, referee = run_terminal(device.storage, lines("", *["1"] * turns), *arguments, seats=quick_seats)
        if not referee:
            return
        match, profile = in_time(Opening(referee.match)).match, device.open()
        if match.match_over and (rung := self.rungs.get(match.id)):
            due = stars_for(rung, match.records, not any(match.assisted_deals))
            assert due <= profile.read(CLIMB).stars, "the terminal has given no stars"
        if match.match_over and match.challenge:
            assert Friends(profile).own_answer(match.challenge), "the terminal has noted no answer"
        terminal = Tab(device, launches=False)
        terminal.referee = referee
        self.note(terminal)

    @rule(
        at=devices, turns=turns, arguments=st.sampled_from(["", "", "--deal 7 --deck 36", "--deal {} --level expert"])
    )
    def play_in_the_terminal(self, at, turns, arguments):
        self.type_in(self.devices[at], turns, *arguments.format(f"{self.day:%Y%m%d}").split())

    @rule(at=devices, turns=turns)
    def take_up_a_challenge_in_the_terminal(self, at, turns):
        device = self.devices[at]
        texts = [text for sender, text in self.messages if sender is not device and not decode(code_in(text)).answer]
        if texts:
            self.type_in(device, turns, "--challenge", texts[-1])
