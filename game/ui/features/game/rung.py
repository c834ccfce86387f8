"""What a rung of the Ladder adds to its result."""

from game.play.modes import LADDER
from game.play.referee import Referee
from game.ui.results.parts import Parts
from game.ui.shell import Shell


def with_rung(shell: Shell, referee: Referee, parts: Parts) -> Parts:
    if referee.match.mode is not LADDER:
        return parts
    from game.ui.results.rung import rung_parts  # other games end without it

    return rung_parts(shell, referee, parts)
