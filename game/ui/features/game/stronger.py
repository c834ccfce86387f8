"""What every third win at the usual table adds to its result: an offer of stronger rivals."""

from game.play.career.stronger import stronger_level
from game.play.match import Match
from game.play.modes import FREE
from game.rules.scoring import winners
from game.text.career import stronger_text
from game.ui.kit import Block, ListButton
from game.ui.results.parts import Ending, Later, Parts
from game.ui.routes import NewGame
from game.ui.shell import Shell


def with_stronger(shell: Shell, match: Match, ending: Ending, parts: Parts) -> Parts:
    setup = shell.settings.usual

    def offer() -> Block | None:
        if not (level := stronger_level(shell.profile.chronicle.career, setup) if ending.report.is_whole else None):
            return None

        def move_up() -> None:
            shell.change(setup=setup.with_level(level), table_chosen=True)
            shell.go(NewGame(shell.settings.usual))

        return ListButton("stronger", stronger_text(shell.words, level), move_up, portrait=level)

    is_won = match.match_over and [*winners(match.totals)] == [setup.sole_person]
    if is_won and match.mode is FREE and match.setup.key == setup.key:
        return parts._replace(below=[Later(offer), *parts.below])
    return parts
