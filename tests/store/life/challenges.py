"""Challenges between the two devices: each counts once in the pair's tally, by its first answer."""

from collections import Counter
from typing import NamedTuple

from hypothesis import strategies as st
from hypothesis.stateful import rule

from game.play import links
from game.play.challenge.code import decode, encode
from game.play.challenge.friends import Friends
from game.play.challenge.message import code_in
from game.play.finish import finish

from .games import SHORT, Games
from .world import choices, faults, tabs

NAMES = ("Anya", "Boris")


class Answer(NamedTuple):
    when: int
    winner: str  # a mark, or none for a draw
    code: str


def _standing(challenge, game):
    """Points first, and then how few are ahead."""
    totals = [*map(sum, zip(*(it.positions()[-1].scores() for it in game.deals), strict=True))]
    own = totals.pop(challenge.setup.people[0]) + challenge.head_start
    return own, -sum(other > own for other in totals)


def _subject(challenge):
    first, levels = challenge.first, tuple(it.level for it in challenge.setup.players)
    return first.sender.mark, first.deals, challenge.head_start, levels


class Challenges(Games):
    def __init__(self):
        super().__init__()
        self.messages = []  # (the device that it was sent from, its text)
        for name, tab in zip(NAMES, self.tabs[::2], strict=True):
            Friends(tab.profile).rename(name)

    def post(self, tab, challenge):
        message = tab.device, links.challenge_link("", encode(challenge))
        self.messages += [message] * (message not in self.messages)

    def compare(self, tab, challenge):
        """A comparison is shown. A profile that began with an import is the same person, and has no tally."""
        tab.profile.refresh()
        first, answer = challenge.games
        if first.sender.mark != answer.sender.mark:
            one, other = _standing(challenge, first), _standing(challenge, answer)
            winner = "" if one == other else (first if one > other else answer).sender.mark
            tab.device.answers.setdefault(_subject(challenge), Answer(self.now, winner, encode(challenge)))

    def note_table(self, tab):
        super().note_table(tab)
        if tab.match.kind == "challenge" and tab.match.match_over:
            answered = next(finish(tab.profile, tab.match)).outcome
            is_first = _subject(answered) not in tab.device.answers
            assert (
                not is_first
                or [it.moves for it in answered.answer.deals] == [it.moves for it in tab.match.records]
                or tab.match.assisted
            )
            self.compare(tab, answered)
            self.post(tab, answered)

    @rule(at=tabs, choice=choices, fault=faults)
    def send_a_challenge(self, at, choice, fault):
        """To whatever is on the table: a deal, a link's, a daily one, a rung, or a match whole."""
        tab = self.tabs[at]
        if not (tab.match and tab.match.over) or tab.match.kind == "challenge":
            tab.sit(tab.lobby.new_game(SHORT))
            self.play(at, 99, choice)
        tab.storage.calls_left = fault
        self.post(tab, Friends(tab.profile).challenge(tab.match))
        self.note(tab)

    @rule(at=tabs, which=st.integers(0, 3), deals=st.sampled_from([0, 1, 3, 3]), choice=choices, fault=faults)
    def follow_a_message(self, at, which, deals, choice, fault):
        """One of the friend's, however often it has been opened before."""
        tab = self.tabs[at]
        if all(sender is tab.device for sender, _ in self.messages):
            self.send_a_challenge(3 - at, choice, -1)
        texts = [text for sender, text in reversed(self.messages) if sender is not tab.device]
        challenge, friends = decode(code_in(texts[which % len(texts)])), Friends(tab.profile)
        tab.storage.calls_left = fault
        friends.receive(challenge)
        tab.storage.calls_left = -1
        if challenge.answer:
            self.compare(tab, challenge)
            for deal in challenge.first.deals if challenge.first.sender.mark == challenge.answer.sender.mark else ():
                self.suspect[deal.cards].add(None)  # a comparison of somebody else's shows its cards
        elif game := friends.game_at(challenge):
            tab.sit(tab.lobby.resume(game))
        elif answered := friends.own_answer(challenge):
            self.compare(tab, answered)
        elif choice and (played := friends.played_before(challenge)):
            self.compare(tab, answered := friends.answer(played, challenge))
            self.post(tab, answered)
        else:
            tab.sit(friends.accept(tab.lobby, challenge))
            assert tab.match.begun or tab.match.record()[:3] == challenge.first.deals[0][:3]
        self.note(tab)
        if tab.match and tab.match.kind == "challenge":
            self.play_out(at, choice, deals)

    @rule(at=tabs, choice=choices, fault=faults)
    def challenge_each_other(self, at, choice, fault):
        for sender in (at, 3 - at):
            self.send_a_challenge(sender, 0, -1)
            self.follow_a_message(3 - sender, 0, 4, choice, fault)
            self.follow_a_message(sender, 0, 0, choice, fault)

    @rule()
    def read_every_answer(self):
        """Once both friends have seen all the answers, their tallies agree."""
        answers = [it for it in (decode(code_in(text)) for _, text in self.messages) if it.answer]
        for tab in self.tabs[::2]:
            for challenge in answers:
                Friends(tab.profile).receive(challenge)
                self.compare(tab, challenge)
        for challenge in answers[-1:]:
            one, other = (Friends(device.open()).tally(challenge) for device in self.devices)
            assert one == other

    def check(self, device, profile):
        super().check(device, profile)
        if device.answers:
            challenge = decode(max(device.answers.values()).code)
            # Two games count once, whichever was sent as the challenge.
            pairs = {
                frozenset((game.sender.mark, game.deals) for game in decode(it.code).games): it
                for it in device.answers.values()
            }
            won, tally = Counter(it.winner for it in pairs.values()), Friends(profile).tally(challenge)
            assert tally == (tuple(won[it.sender.mark] for it in challenge.games), won[""]), "the tally is wrong"
