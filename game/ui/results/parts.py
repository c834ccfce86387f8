"""What stands around the scores on a result. Each kind of game adds its own."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from game.play.finish import finish
from game.play.referee import Referee
from game.ui.kit import Block, Button, Rect, Scene
from game.ui.kit.blocks import SPACING
from game.ui.shell import Shell


class Ending:
    """A deal's report as far as it is made. The work goes on whatever is on the screen."""

    def __init__(self, shell: Shell, referee: Referee) -> None:
        reports = finish(shell.profile, referee.match, referee.coach)
        self.report, self.coach = next(reports), referee.coach

        def follow() -> Iterator[None]:
            for self.report in reports:
                yield
            shell.refresh()

        shell.run(follow())


class Later(NamedTuple):
    """A block that is made anew at each layout. While there is none it leaves no gap."""

    make: Callable[[], Block | None]

    def place(self, scene: Scene, at: Rect) -> float:
        return block.place(scene, at) if (block := self.make()) else -SPACING


class Parts(NamedTuple):
    again: Button  # the way on
    leave: Button
    more: Sequence[Button] = ()
    above: Sequence[Block] = ()
    stars: Sequence[Block] = ()
    star_count: Callable[[], int] = lambda: 0  # of those that land, each with a sound
    below: Sequence[Block] = ()  # the most important first, since the last may be folded away
    signature: Sequence[Block] = ()  # right above the button that sends a challenge
    sheet: Sequence[Block] = ()  # always folded away
    facts: Sequence[str] = ()  # for the footnote
    title: str = ""  # in place of the deal's outcome
    has_won: bool | None = None  # what the sound and the confetti go by, if not by the deal
