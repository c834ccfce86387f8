from game.play.referee import Referee
from game.ui.results.parts import Parts
from game.ui.shell import Shell


def with_evening(shell: Shell, referee: Referee, parts: Parts) -> Parts:
    return parts
