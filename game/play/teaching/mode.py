"""What the rest of the game asks of a teaching deal."""

from game.text import Words

from ..match import Match
from ..profile import Profile
from ..snapshot import Snapshot


def title(words: Words, game: Snapshot) -> str:
    return words("Teaching deal")


caption = title


def finish(profile: Profile, match: Match, accuracy: int | None) -> None:
    """It counts as any other deal, and has no outcome of its own."""
