"""The result of a teaching deal leads on to the Ladder."""

from game.play.match import Match
from game.ui.kit import Button
from game.ui.results.parts import Ending, Parts
from game.ui.routes import ShowLadder
from game.ui.shell import Shell


def add_to_result(shell: Shell, match: Match, ending: Ending, parts: Parts) -> Parts:
    def to_ladder() -> None:
        parts.leave.press()
        shell.go(ShowLadder())

    ladder = Button("ladder", shell.words("The Ladder"), to_ladder, "ladder", "primary")
    return parts._replace(again=ladder, leave=parts.again._replace(style="plain"))
