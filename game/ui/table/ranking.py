"""Every legal move with its chance of winning, from the best to the worst."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.play.coach import Coach
from game.play.ranking import ranking
from game.rules.moves import Move
from game.rules.view import View
from game.text.narration import move_label
from game.text.review import percent, ranked_text, ranking_title
from game.ui.kit import Block, Control, Panel, Rect, Scene, note
from game.ui.kit.buttons import draw_face
from game.ui.kit.theme import ALERT, GAP, GOOD, IVORY, MUTED, SMALL, STRONG, Colour
from game.ui.shell import Shell


def colour_of(grade: str) -> Colour:
    return {"best": GOOD, "good": IVORY}.get(grade, ALERT)


class MoveButton(NamedTuple):
    """A move, a remark about it, and a figure in the colour of its grade."""

    id: str
    move: str
    remark: str
    figure: str
    grade: str
    press: Callable[[], object]

    def place(self, scene: Scene, at: Rect) -> float:
        font = STRONG.sized(15)
        figure, text = at.inset(12, 0).cut_right(52 * scene.text_scale, GAP)
        head = scene.text_height(self.move, font, text.w)
        height = head + scene.text_height(self.remark, SMALL, text.w)
        rect = at._replace(h=max(48, height + 2 * GAP))
        draw_face(scene, rect, "plain")
        text = text._replace(y=rect.y + (rect.h - height) / 2)
        scene.paragraph(text, self.move, font)
        scene.paragraph(text.moved(0, head), self.remark, SMALL, MUTED)
        scene.label(figure._replace(y=rect.y, h=rect.h), self.figure, STRONG, colour_of(self.grade), "right")
        label = " ".join(filter(None, [f"{self.move}.", self.remark, self.figure]))
        scene.control(Control(self.id, "button", label, rect, self.press))
        return rect.h


class RankingPanel(Panel[Shell]):
    def __init__(self, shell: Shell, view: View, coach: Coach, choose: Callable[[Move], object]) -> None:
        """It closes when a move is pressed, and then tells `choose`."""
        super().__init__(shell)
        self._view, self._choose, self._is_match = view, choose, bool(coach.standing)
        self._ranked = ranking(coach, view)

    def title(self) -> str:
        return self.words("Every move, ranked")

    def blocks(self) -> Sequence[Block]:
        words = self.words
        return [
            note(ranking_title(words, self._is_match)),
            *(
                MoveButton(
                    f"ranked-{number}",
                    move_label(words, it.move, self._view),
                    ranked_text(words, it.grade, it.why),
                    percent(words, it.chance),
                    it.grade,
                    partial(self._pick, it.move),
                )
                for number, it in enumerate(self._ranked, 1)
            ),
        ]

    def _pick(self, move: Move) -> None:
        self.back()
        self._choose(move)
