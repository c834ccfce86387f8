"""A challenge on the command line: the message itself, or a file that holds it."""

from game.cli import Failure
from game.cli.files import name_of, read_bytes
from game.play.challenge.code import ChallengeError, decode
from game.play.challenge.games import Challenge
from game.play.challenge.message import code_in
from game.play.links import mentions_challenge
from game.rules.record import SIZE_LIMIT, text


def read_challenge(argument: str) -> Challenge:
    is_message = mentions_challenge(argument)
    message = argument if is_message else text.decode(read_bytes(argument, 4 * SIZE_LIMIT + 8))
    place = "" if is_message else f"{name_of(argument)}: "
    if not mentions_challenge(message):
        raise Failure(f"{place}there is no challenge in this text; one starts with #challenge=")
    try:
        return decode(code_in(message))
    except ChallengeError as error:
        raise Failure(f"{place}{error}") from error
