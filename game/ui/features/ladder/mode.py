"""The result of a deal on a rung: how its stars stand, and at the end the way up or another try."""

from collections.abc import Iterator
from functools import partial
from typing import cast

from game.play.ladder.climb import ACCURACY, CLIMB, FEAT, STARS, SUMMIT, TOP, WIN
from game.play.ladder.feats import FEATS
from game.play.ladder.tries import Outcome
from game.play.match import Match
from game.text.ladder import stars_text
from game.ui.kit import Block, Rect, Scene
from game.ui.kit.blocks import stack
from game.ui.results.panel import ResultPanel
from game.ui.results.parts import Ending, Parts
from game.ui.routes import ShowLadder
from game.ui.shell import Shell

from .rung import begin_a_try
from .stars import Goal, Goals, Prize, goal_texts


def add_to_result(shell: Shell, match: Match, ending: Ending, parts: Parts) -> Parts:
    if not (outcome := ending.report.outcome):
        return parts
    words, rung, stars = shell.words, outcome.rung, _Stars(shell, ending)
    if not match.match_over:
        return parts._replace(below=[stars, *parts.below])

    def to_ladder(place: str = "") -> None:
        leave.press()
        shell.go(ShowLadder(place))

    again, leave = parts.again, parts.leave
    if outcome.is_won:
        label, place = (words("To the top"), SUMMIT) if rung.number == TOP else (words("Climb on"), "")
        parts = parts._replace(
            again=again._replace(label=label, press=partial(to_ladder, place), icon="ladder"),
            title=words("Rung {number} is yours!", number=rung.number),
        )
    else:
        parts = parts._replace(
            again=again._replace(label=words("Another try"), press=partial(begin_a_try, shell, rung)),
            leave=leave._replace(label=words("The Ladder"), press=to_ladder, icon="ladder"),
        )
    return parts._replace(above=[stars, *parts.above])


class _Stars:
    """A block that follows the judging, which may still have deals to review."""

    def __init__(self, shell: Shell, ending: Ending) -> None:
        self._shell, self._ending = shell, ending

        def announce() -> Iterator[None]:
            yield  # after the ending's own work, which is ahead of this
            if self._outcome.is_over:
                shell.device.announce(stars_text(shell.words, len(self._outcome.stars), len(STARS)))

        shell.run(announce())

    @property
    def _outcome(self) -> Outcome:
        return cast(Outcome, self._ending.report.outcome)

    def place(self, scene: Scene, at: Rect) -> float:
        shell, outcome, rung = self._shell, self._outcome, self._outcome.rung
        is_told = not (isinstance(shell.top, ResultPanel) and shell.top.is_counting)
        won = outcome.stars if is_told else frozenset()
        old = shell.profile.read(CLIMB).stars_at(rung.number) - outcome.stars
        remarks, earlier = self._remarks(), scene.words("Won in an earlier try")
        goals = [
            Goal(text, star in won | old, earlier if star in old else remarks[star], star in old)
            for star, text in goal_texts(scene.words, rung).items()
        ]
        blocks: list[Block] = [Goals(goals)]
        if rung.prize and WIN in won:
            blocks.append(Prize(shell, rung.prize, is_earned=True))
        return stack(scene, at, blocks)

    def _remarks(self) -> dict[str, str]:
        words, outcome = self._shell.words, self._outcome
        if not outcome.is_unaided:
            return {WIN: "", **dict.fromkeys((ACCURACY, FEAT), words("Not in an assisted match"))}
        if outcome.accuracy is None:
            accuracy = words("Reviewing your moves…")
        else:
            accuracy = words("Yours: {accuracy}", accuracy=outcome.accuracy)
        feats = words("{done} of {times}", done=outcome.feats, times=FEATS[outcome.rung.feat].times)
        return {WIN: "", ACCURACY: accuracy, FEAT: feats}
