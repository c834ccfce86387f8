"""Challenges in the terminal: taking one up, the comparison in lines, and the message to send."""

from collections.abc import Iterator

from game.play.challenge.code import ChallengeError, encode
from game.play.challenge.comparison import accuracies, parting
from game.play.challenge.friends import Friends, Tally, can_challenge
from game.play.challenge.games import Challenge
from game.play.links import challenge_link
from game.play.match import Match
from game.play.profile import Profile
from game.play.setup import clean_name
from game.text import Words
from game.text.challenge import invitation, message, parting_text, side_names, side_text, tally_text, to_beat, verdict
from game.text.narration import move_label

from .console import Console


def take_up(console: Console, words: Words, friends: Friends, challenge: Challenge, name: str = "") -> Match | None:
    """The match to play. None if there is only a comparison to tell."""
    friends.receive(challenge)
    if answered := challenge if challenge.answer else friends.own_answer(challenge):
        _compare(console, words, friends, friends.signed(answered))
        return None
    sender = challenge.first.sender
    who = words("This is your own challenge") if friends.is_own(sender) else invitation(words, sender.name)
    console.say(f"{who}. {to_beat(words, challenge.score(challenge.first).points)}.")
    if points := challenge.head_start:
        console.say(words("Head start for each of you: {points}.", points=points))
    return friends.accept(challenge, name).match


def after_match(console: Console, words: Words, friends: Friends, match: Match) -> None:
    if answered := friends.answer(match):
        _compare(console, words, friends, answered)


def send_last(console: Console, words: Words, profile: Profile, name: str = "") -> bool:
    """Returns whether there was a finished game to send."""
    if not (matches := profile.finished(lambda saved: can_challenge(saved.setup))):
        return False
    challenge = Friends(profile).challenge(matches[-1])
    sender = challenge.first.sender._replace(name=clean_name(name) or challenge.first.sender.name)
    challenge = challenge._replace(first=challenge.first._replace(sender=sender))
    console.say(*_to_send(words, words("To challenge a friend, send them this:"), challenge))
    return True


def _compare(console: Console, words: Words, friends: Friends, challenge: Challenge) -> None:
    for line in _comparison(words, friends, challenge):  # one by one, since the accuracy of a match takes a while
        console.say(line)
    if friends.own_side(challenge) == 1:
        console.say(*_to_send(words, words("To answer, send this:"), challenge))


def _comparison(words: Words, friends: Friends, challenge: Challenge) -> Iterator[str]:
    you = friends.own_side(challenge)
    names = side_names(words, [game.sender.name for game in challenge.games], you)
    yield f"{verdict(words, names, you, challenge.winner())}."
    *_, figures = accuracies(challenge)
    for name, game, accuracy in zip(names, challenge.games, figures, strict=True):
        yield side_text(words, name, *challenge.score(game), accuracy, game.assisted)
    parted = parting(challenge)
    deal = parted.deal + 1 if parted and challenge.setup.match != "single" else None
    yield f"{parting_text(words, deal, parted.turn if parted else None)}."
    for name, way in zip(names, parted.ways if parted else (), strict=False):
        yield f"{name}: {move_label(words, way.move, way.view)}."
    *_, tally = friends.tally(challenge)
    if tally and tally != Tally():
        yield f"{words('All challenges so far')}: {tally_text(words, names, *tally)}."


def _to_send(words: Words, advice: str, challenge: Challenge) -> list[str]:
    try:
        link = challenge_link("", encode(challenge))
    except ChallengeError:
        return [words("This match is too long to send.")]
    return [advice, message(words, [challenge.score(game).points for game in challenge.games], link, opens=False)]
