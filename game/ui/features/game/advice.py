"""What a result suggests next: after a loss the turn to try again, and after a few wins stronger rivals."""

from functools import partial

from game.play.career.stronger import stronger_level
from game.play.match import Match
from game.play.modes import FREE
from game.rules.scoring import winners
from game.text.career import stronger_text
from game.text.names import level_blurb
from game.text.review import fall_text
from game.ui.kit import Block, ListButton, note
from game.ui.results.parts import Ending, Later, Parts
from game.ui.routes import NewGame, TryAgain
from game.ui.shell import Shell


def with_advice(shell: Shell, match: Match, ending: Ending, parts: Parts) -> Parts:
    words, setup, record = shell.words, match.setup, match.record()
    if (seat := setup.sole_person) is None:
        return parts

    def second_try() -> Block | None:
        if not (review := ending.review):
            return None
        for verdict in review.costliest(1):
            turn = next(number for number, it in enumerate(review.rounds, 1) if verdict in it.verdicts)
            retry = partial(shell.go, TryAgain(record, verdict.number, seat, setup.players))
            label = words("Try turn {number} again", number=turn)
            return ListButton("retry", label, retry, fall_text(words, verdict.chance, verdict.loss), "again")
        return note(words("You made no clear mistake in this deal."), "centre")

    def stronger() -> Block | None:
        if not (level := ending.report.is_whole and stronger_level(shell.profile.chronicle.career, setup)):
            return None

        def move_up() -> None:
            shell.change(setup=setup.with_level(level), table_chosen=True)
            shell.go(NewGame(shell.settings.usual))

        return ListButton("stronger", stronger_text(words, level), move_up, level_blurb(words, level), portrait=level)

    scores = match.totals if match.match_over else match.sheet[-1]
    if not (any(scores) and seat in winners(scores)):
        ending.look_back(seat)
        return parts._replace(below=[Later(second_try), *parts.below])
    if match.mode is FREE and match.match_over and setup.key == shell.settings.usual.key:
        return parts._replace(below=[Later(stronger), *parts.below])
    return parts
