"""What the rest of the game asks of the Ladder."""

from game.text import Words
from game.text.ladder import stars_text

from ..match import Match
from ..profile import Profile
from ..saved.keepsake import Keepsake
from ..snapshot import Snapshot
from .climb import CLIMB, STARS, Climb
from .tries import Outcome, outcome_of, rung_of

KEEPSAKE = Keepsake(
    "ladder", CLIMB, Climb.merged, lambda it: it.star_count, lambda words, n: words("Stars: {n} added", n=n)
)


def title(words: Words, game: Snapshot) -> str:
    return words("Rung {number}", number=game.origin.stage)


def caption(words: Words, game: Snapshot) -> str:
    rung, number, count = game.origin.stage, len(game.earlier) + 1, game.setup.deal_count
    return words("Rung {rung}, deal\u00a0{number}\u00a0of\u00a0{count}", rung=rung, number=number, count=count)


def finish(profile: Profile, match: Match, accuracy: int | None) -> Outcome | None:
    if not (rung := rung_of(match)):
        return None
    outcome = outcome_of(rung, match, accuracy)
    profile.write(CLIMB, Climb(frozenset((rung.number, star) for star in outcome.stars)).merged)
    return outcome


def tell(words: Words, profile: Profile, outcome: Outcome) -> list[str]:
    stars = stars_text(words, len(outcome.stars), len(STARS))
    return [f"{words('Rung {number}', number=outcome.rung.number)}. {stars}."] * outcome.is_over
