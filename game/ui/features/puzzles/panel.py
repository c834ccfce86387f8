"""The list of puzzles, with a tick on each that is solved."""

from collections.abc import Callable, Container, Sequence
from functools import partial
from typing import NamedTuple

from game.play.puzzles import puzzles
from game.ui.kit import Beside, Block, Box, Button, Control, Heading, ListButton, Panel, ProgressBar, Rect, Scene
from game.ui.kit.buttons import draw_face
from game.ui.kit.panel import WIDTH
from game.ui.kit.theme import GAP, GOOD, HEADING, RADIUS, STRONG, TOUCH, WELL
from game.ui.routes import ShowStrategy
from game.ui.shell import Shell

from .screen import PuzzleScreen

_GAP = 5


class _Group(NamedTuple):
    name: str
    numbers: range
    solved: Container[int]
    play: Callable[[int], object]

    def place(self, scene: Scene, at: Rect) -> float:
        inside = at.inset(GAP, 0)
        fitting = (inside.w + _GAP) // (TOUCH + _GAP)
        per_line = 8 if fitting >= 8 else 6 if fitting >= 6 else 4  # each fills its last line
        columns, top = inside._replace(h=TOUCH).columns(per_line, _GAP), scene.enlarged(HEADING).line + 2 * GAP
        height = top + -(-len(self.numbers) // per_line) * (TOUCH + _GAP) - _GAP + GAP
        scene.add(Box(at._replace(h=height), WELL, RADIUS + 4))
        Heading(self.name).place(scene, inside.inset(4, 0))
        for place, number in enumerate(self.numbers):
            line, column = divmod(place, per_line)
            self._draw_tile(scene, columns[column].moved(0, top + line * (TOUCH + _GAP)), number)
        return height

    def _draw_tile(self, scene: Scene, rect: Rect, number: int) -> None:
        words = scene.words
        if number in self.solved:
            label = words("Puzzle {number}, solved", number=number)
            scene.add(Box(rect, (*GOOD[:3], 36), RADIUS, GOOD))
            figure, tick = rect.inset(0, 4).cut_top(21)
            scene.label(figure, str(number), STRONG, GOOD, "centre")
            scene.icon(tick, "check", GOOD, 14)
        else:
            label = words("Puzzle {number}", number=number)
            scene.label(rect, str(number), STRONG, draw_face(scene, rect, "plain"), "centre")
        scene.control(Control(f"puzzle-{number}", "button", label, rect, partial(self.play, number)))


class PuzzlesPanel(Panel[Shell]):
    def title(self) -> str:
        return self.words("Puzzles")

    def lay_out(self) -> None:
        ids = self.shell.profile.solved
        self._solved = [number for number, puzzle in enumerate(puzzles(), 1) if puzzle.id in ids]

    @property
    def width(self) -> float:
        return 1000 if self.shell.viewport.safe.w >= 720 else WIDTH

    def blocks(self) -> Sequence[Block]:
        words, solved, count = self.words, self._solved, len(puzzles())
        names = [words.within("puzzles", "Easy"), words.within("puzzles", "Medium"), words.within("puzzles", "Hard")]
        groups = [
            _Group(name, range(1 + count * third // 3, 1 + count * (third + 1) // 3), solved, self._play)
            for third, name in enumerate(names)
        ]
        done = words("Solved: {solved} of {count}", solved=len(solved), count=count)
        about = words("Short lessons, each with a position to try.")
        strategy = ListButton("strategy", words("Strategy"), partial(self.shell.go, ShowStrategy()), about, "learn")
        return [strategy, ProgressBar(len(solved) / count, done), Beside(groups, 4 * (TOUCH + _GAP) + 2 * GAP)]

    def footer(self) -> Sequence[Button]:
        solved = self._solved
        number = next((number for number in range(1, len(puzzles()) + 1) if number not in solved), None)
        if number is None:
            return []
        label = self.words("Solve puzzle {number}", number=number)
        return [Button("next", label, partial(self._play, number), "play", "primary")]

    def _play(self, number: int) -> None:
        self.shell.close_above(self)
        self.shell.open(PuzzleScreen(self.shell, number, self._play))
