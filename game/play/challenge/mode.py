"""What the rest of the game asks of a challenge."""

from game.text import Words

from ..match import Match, challenge_of
from ..profile import Profile
from ..saved.keepsake import Keepsake
from ..snapshot import Snapshot
from .book import FRIENDS, FriendsBook
from .friends import Friends
from .games import Challenge
from .telling import comparison_lines

KEEPSAKE = Keepsake(
    "friends", FRIENDS, FriendsBook.added_to, FriendsBook.size, lambda words, n: words("Challenges: {n} added", n=n)
)
tell = comparison_lines


def title(words: Words, game: Snapshot) -> str:
    return words("Challenge")


def caption(words: Words, game: Snapshot) -> str:
    """Not the deal's number, with which the cards could be looked up."""
    if not (challenge := challenge_of(game)):
        return title(words, game)
    points = challenge.score(challenge.first).points
    if game.setup.deal_count == 1:
        return words("{points} to beat", points=points)
    return words("Deal {number}, {points} to beat", number=len(game.earlier) + 1, points=points)


def finish(profile: Profile, match: Match, accuracy: int | None) -> Challenge | None:
    """The answer, once the match is over."""
    return Friends(profile).answer(match)
