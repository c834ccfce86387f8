"""The result of a deal on a rung: how its stars stand, and at the end the way up or another try."""

from collections.abc import Iterator
from functools import partial

from game.play import ladder
from game.play.feats import FEATS
from game.play.ladder import Outcome
from game.play.referee import Referee
from game.store.ladder import ACCURACY, FEAT, LADDER, STARS, TOP, WIN
from game.text.ladder import stars_text
from game.ui.kit import Block, Rect, Scene
from game.ui.kit.blocks import stack
from game.ui.routes import PlayMatch, ShowLadder
from game.ui.shell import Shell

from .panel import ResultPanel
from .parts import Parts
from .stars import Goal, Goals, Prize, goal_texts


def rung_parts(shell: Shell, referee: Referee, parts: Parts) -> Parts:
    words, profile, match = shell.words, shell.profile, referee.match
    if not (rung := ladder.rung_of(match)):
        return parts
    stars = _Stars(shell, ladder.judge(profile, match, referee.coach))
    parts = parts._replace(facts=[words("Rung {number}", number=rung.number), *parts.facts])
    if not match.match_over:
        return parts._replace(below=[stars, *parts.below])

    def to_ladder(place: str = "") -> None:
        leave.press()
        shell.go(ShowLadder(place))

    def try_again() -> None:
        shell.go(PlayMatch(ladder.begin(profile, rung), is_new=True))

    again, leave = parts.again, parts.leave
    if ladder.is_passed(match):
        label, place = (words("To the top"), ladder.SUMMIT) if rung.number == TOP else (words("Climb on"), "")
        parts = parts._replace(
            again=again._replace(label=label, press=partial(to_ladder, place), icon="ladder"),
            title=words("Rung {number} is yours!", number=rung.number),
        )
    else:
        parts = parts._replace(
            again=again._replace(label=words("Another try"), press=try_again),
            leave=leave._replace(label=words("The Ladder"), press=to_ladder, icon="ladder"),
        )
    return parts._replace(above=[stars, *parts.above])


class _Stars:
    """A block that follows the judging, which may still have deals to review."""

    def __init__(self, shell: Shell, judging: Iterator[Outcome]) -> None:
        self._shell, self._outcome = shell, next(judging)
        shell.run(self._follow(judging))

    def _follow(self, judging: Iterator[Outcome]) -> Iterator[None]:
        shell = self._shell
        for self._outcome in judging:
            yield
        if self._outcome.is_over:
            shell.device.announce(stars_text(shell.words, len(self._outcome.stars), len(STARS)))
        shell.refresh()

    def place(self, scene: Scene, at: Rect) -> float:
        shell, outcome, rung = self._shell, self._outcome, self._outcome.rung
        is_told = not (isinstance(shell.top, ResultPanel) and shell.top.is_counting)
        won = outcome.stars if is_told else frozenset()
        old = shell.profile.read(LADDER).stars_at(rung.number) - outcome.stars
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
