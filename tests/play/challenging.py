"""People who play and challenge each other, without a screen."""

from random import Random

from game.play.challenge.code import decode, encode
from game.play.challenge.friends import Friends
from game.play.lobby import Lobby
from game.play.match import Match
from game.play.memory import MemoryStorage
from game.play.profile import Profile
from game.play.setup import Setup
from tests.play.playing import SAMPLES

USUAL = Setup()
# As the first release with challenges sent them: a deal, its answer, a match to a target, and its longer answer.
MESSAGES = (SAMPLES / "challenges-1.txt").read_text("utf-8").strip().split("\n\n")


def play_out(match, seed=0, profile=None, computers=False):
    """To the end of the match, at random. With `computers`, the other seats think for themselves."""
    dice = Random(seed)
    while True:
        while not match.over:
            if computers and match.mover not in match.people:
                *_, move = match.think()
            else:
                legal = match.view(match.mover).legal()
                move = max(legal, key=lambda it: (it.banked.bit_count(), dice.random()))
            match.play(move, None)
        if profile:
            profile.save(match)
        if match.match_over:
            return match
        match.next_deal(dice.randrange(1, 10**9))


class Person:
    def __init__(self, name=""):
        self.storage = MemoryStorage()
        self.profile = Profile(self.storage)
        self.lobby = Lobby(self.profile)
        self.friends = Friends(self.profile)
        self.friends.rename(name)

    def challenge(self, number=1, setup=USUAL, seed=0):
        """As it arrives at the other end."""
        return decode(encode(self.friends.challenge(play_out(Match(setup, number), seed, self.profile))))

    def answer(self, challenge, seed=1):
        self.friends.receive(challenge)
        match = play_out(self.friends.accept(self.lobby, challenge).match, seed, self.profile)
        return decode(encode(self.friends.answer(match)))

    def tally(self, answer):
        self.friends.receive(answer)
        return self.friends.tally(answer)
