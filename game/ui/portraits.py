"""Which face each seat has."""

from collections.abc import Sequence

from game.play.setup import Player


def portrait_of(players: Sequence[Player], seat: int) -> str:
    """Each level has four faces, so that no two seats look alike."""
    level = players[seat].level
    earlier = sum(player.level == level for player in players[:seat])
    return f"{level or 'person'}-{earlier + 1}" if earlier else level or "person"
