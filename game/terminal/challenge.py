"""Challenges in the terminal: taking one up, and the message to send."""

from game.play.challenge.friends import Friends
from game.play.challenge.games import Challenge
from game.play.challenge.telling import comparison_lines, message_lines
from game.play.lobby import Lobby
from game.play.match import Match
from game.play.profile import Profile
from game.text import Words
from game.text.challenge import invitation, to_beat

from .console import Console


def take_up(console: Console, words: Words, profile: Profile, challenge: Challenge, name: str = "") -> Match | None:
    """The match to play. None if there is only a comparison to tell."""
    friends = Friends(profile)
    friends.receive(challenge)
    if answered := challenge if challenge.answer else friends.own_answer(challenge):
        for line in comparison_lines(words, profile, friends.signed(answered, name)):
            console.say(line)
        return None
    sender = challenge.first.sender
    who = words("This is your own challenge") if friends.is_own(sender) else invitation(words, sender.name)
    console.say(f"{who}. {to_beat(words, challenge.score(challenge.first).points)}.")
    if points := challenge.head_start:
        console.say(words("Head start for each of you: {points}.", points=points))
    return friends.accept(Lobby(profile), challenge, name).match


def send_last(console: Console, words: Words, profile: Profile, name: str = "") -> bool:
    """Returns whether there was a finished game to send."""
    friends = Friends(profile)
    if challenge := friends.to_last_game():
        challenge = friends.signed(challenge, name or challenge.first.sender.name)
        console.say(*message_lines(words, words("To challenge a friend, send them this:"), challenge))
    return bool(challenge)
