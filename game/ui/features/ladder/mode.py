"""A rung at the table and on its result: how its stars stand, and at the end the way up or another try."""

from collections.abc import Iterator
from functools import partial
from typing import cast

from game.play.ladder.climb import ACCURACY, CLIMB, FEAT, STARS, SUMMIT, TOP, WIN
from game.play.ladder.feats import FEATS
from game.play.ladder.tries import Outcome
from game.play.match import Match
from game.text.ladder import stars_text
from game.ui.results.parts import Ending, Later, Parts
from game.ui.routes import ShowLadder
from game.ui.shell import Shell

from .rung import begin_a_try
from .stars import Goal, Goals, Prize, goal_texts
from .tally import StarTally


def add_to_result(shell: Shell, match: Match, ending: Ending, parts: Parts) -> Parts:
    if not (outcome := ending.report.outcome):
        return parts

    def judged() -> Outcome:
        """It follows the judging, which may still have deals to review."""
        return cast(Outcome, ending.report.outcome)

    def announce() -> Iterator[None]:
        yield  # after the ending's own work, which is ahead of this
        shell.device.announce(stars_text(shell.words, len(judged().stars), len(STARS)))

    def to_ladder(place: str = "") -> None:
        leave.press()
        shell.go(ShowLadder(place))

    words, rung, again, leave = shell.words, outcome.rung, parts.again, parts.leave
    parts = parts._replace(
        stars=[Later(lambda: StarTally(shell, judged(), _goals(shell, judged())))],
        star_count=lambda: len(judged().stars),
        sheet=[*parts.sheet, Later(lambda: Goals(_goals(shell, judged())))],
    )
    if not match.match_over:
        return parts
    shell.run(announce())
    if not outcome.is_won:
        return parts._replace(
            again=again._replace(label=words("Another try"), press=partial(begin_a_try, shell, rung)),
            leave=leave._replace(label=words("The Ladder"), press=to_ladder, icon="ladder"),
        )
    label, place = (words("To the top"), SUMMIT) if rung.number == TOP else (words("Climb on"), "")
    return parts._replace(
        again=again._replace(label=label, press=partial(to_ladder, place), icon="ladder"),
        title=words("Rung {number} is yours!", number=rung.number),
        below=[Prize(shell, rung.prize, is_earned=True), *parts.below] if rung.prize else parts.below,
    )


def _goals(shell: Shell, outcome: Outcome) -> list[Goal]:
    words, rung = shell.words, outcome.rung
    old = shell.profile.read(CLIMB).stars_at(rung.number) - outcome.stars
    accuracy = words("Yours: {accuracy}", accuracy=outcome.accuracy)
    remarks = {
        WIN: "",
        ACCURACY: words("Reviewing your moves…") if outcome.accuracy is None else accuracy,
        FEAT: words("{done} of {times}", done=outcome.feats, times=FEATS[rung.feat].times),
    }
    if not outcome.is_unaided:
        remarks |= dict.fromkeys((ACCURACY, FEAT), words("Not in an assisted match"))
    remarks |= dict.fromkeys(old, words("Won in an earlier try"))
    texts = goal_texts(words, rung)
    return [Goal(texts[star], star in outcome.stars | old, remarks[star], star in old) for star in STARS]
