"""The reward for a solved puzzle."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.play.puzzles import Puzzle
from game.ui.kit import Beside, Block, Box, Button, Item, PageState, Panel, Picture, ProgressBar, Rect, Scene
from game.ui.kit.motion import ease
from game.ui.kit.theme import GAP, GOLD, INK, TITLE
from game.ui.players import own_portrait
from game.ui.results.confetti import SECONDS, confetti
from game.ui.shell import Shell

_RISING = 0.35  # seconds for one star
_STAR = 38


class SolvedPanel(Panel[Shell]):
    width = 420

    def __init__(self, shell: Shell, group: Sequence[Puzzle], number: int, why: str, footer: Sequence[Button]) -> None:
        super().__init__(shell)
        self._group, self._number, self._why, self._footer = group, number, why, footer
        self._stars = 1 + 3 * (number - 1) // len(group)  # easy, medium or hard
        self._opened = shell.now

    @property
    def state(self) -> PageState:
        return "over"

    def title(self) -> str:
        return self.words("Puzzle {number}", number=self._number)

    def _elapsed(self) -> float:
        return SECONDS if self.shell.is_still else self.shell.now - self._opened

    def tick(self) -> bool:
        return self._elapsed() < SECONDS

    def blocks(self) -> Sequence[Block]:
        words, shell, ids = self.words, self.shell, self.shell.profile.solved
        solved, count = sum(puzzle.id in ids for puzzle in self._group), len(self._group)
        face = own_portrait(shell.settings.face)
        medal, message = _Medal(f"{face}:happy", self._stars, self._elapsed), _Message(self._why)
        done = ProgressBar(solved / count, words("Solved: {solved} of {count}", solved=solved, count=count))
        return [Beside([medal, message]), done] if shell.viewport.is_low else [medal, message, done]

    def footer(self) -> Sequence[Button]:
        return self._footer

    def draw(self, scene: Scene) -> None:
        super().draw(scene)
        scene.live(lambda: confetti(self.shell.viewport.whole, self._elapsed(), 25 * self._stars))


class _Message(NamedTuple):
    why: str

    def place(self, scene: Scene, at: Rect) -> float:
        height = scene.paragraph(at, scene.words("Solved!"), TITLE.sized(30), GOLD, "centre").h
        height += scene.paragraph(at.moved(0, height), self.why, align="centre").h
        scene.read(at._replace(h=height), scene.words("Solved! {why}", why=self.why), id="message")
        return height


class _Medal(NamedTuple):
    """The player's face, glad, over a star for each grade of difficulty."""

    portrait: str
    stars: int
    elapsed: Callable[[], float]

    def place(self, scene: Scene, at: Rect) -> float:
        face = at._replace(h=96).middle(96, 96)
        line = Rect(face.x, face.bottom - _STAR / 2, face.w, _STAR).middle(self.stars * (_STAR + 4), _STAR)
        scene.add(Box(face.inset(-4), (*GOLD, 60), 52), Picture(face, "portrait", self.portrait))
        scene.live(lambda: self._stars([column.middle(_STAR, _STAR) for column in line.columns(self.stars)]))
        return line.bottom - at.y

    def _stars(self, places: Sequence[Rect]) -> list[Item]:
        items: list[Item] = []
        for number, place in enumerate(places):
            if share := ease(self.elapsed() / _RISING - number):
                rect = place.moved(0, (1 - share) * 2 * GAP)
                items += [Box(rect, GOLD, _STAR / 2, INK), Picture(rect.inset(7), "icon", "star", INK)]
        return items
