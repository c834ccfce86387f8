"""When a player is ready for stronger rivals."""

from itertools import pairwise

from game.ai.levels import LEVELS

from ..setup import Setup
from .career import Career

WINS = 3


def stronger_level(career: Career, setup: Setup) -> str | None:
    """The level above this table's, at every third win against it, until the player has met that level."""
    seated = {player.level for player in setup.players if player.level}
    for level, above in pairwise(LEVELS):
        if seated == {level} and not career.statistics(setup.options, above).rows:
            fair, assisted, _ = career.statistics(setup.options, level)
            wins = int(fair.wins + assisted.wins)
            return above if wins and wins % WINS == 0 else None
    return None
