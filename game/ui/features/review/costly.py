"""A costly move: the hand, what was played, what was better, and why."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.ai.reasons import Reason
from game.play.review import Verdict
from game.text import Words
from game.text.cards import cards_name
from game.text.reasons import reason_text
from game.text.review import cost_text, moves_text, swing, verdict_title
from game.ui.kit import Beside, Box, Button, Buttons, Rect, Scene
from game.ui.kit.blocks import SPACING, height_of, stack
from game.ui.kit.theme import ALERT, BODY, GAP, GOOD, HAIRLINE, IVORY, MUTED, RADIUS, SMALL, STRONG, TOUCH, WELL, Colour
from game.ui.table.layout import in_order

from .graph import draw_badge

_PADDING, _HEAD, _HAND = 10, 24, 40
_NARROWEST = 240


class _Move(NamedTuple):
    icon: str
    colour: Colour
    move: str
    why: str

    def place(self, scene: Scene, at: Rect) -> float:
        icon, text = at._replace(h=BODY.line).cut_left(18, 6)
        scene.icon(icon, self.icon, self.colour, 17)
        height = scene.paragraph(text, self.move, BODY.sized(15), IVORY).h
        if self.why:
            height += scene.paragraph(text.moved(0, height), self.why, SMALL, MUTED).h
        scene.read(text._replace(h=height), f"{self.move} {self.why}".strip())
        return height


class CostlyMove(NamedTuple):
    number: int
    verdict: Verdict
    fault: Reason | None
    reason: Reason
    sort: str
    show: Callable[[], object]
    retry: Callable[[], object]

    def _moves(self, words: Words) -> list[_Move]:
        verdict = self.verdict
        played, better = moves_text(words, verdict.view, verdict.played, verdict.best, verdict.then_ends)
        return [
            _Move("close", ALERT, played, reason_text(words, *self.fault) if self.fault else ""),
            _Move("check", GOOD, better, reason_text(words, *self.reason)),
        ]

    def height(self, scene: Scene, width: float) -> float:
        moves = height_of(scene, width - 2 * _PADDING, self._moves(scene.words), GAP)
        return _HEAD + _HAND + moves + TOUCH + 3 * GAP + 2 * _PADDING

    def place(self, scene: Scene, at: Rect) -> float:
        """As tall as `at`, if that has a height, so that those side by side line up."""
        words, rect = scene.words, at._replace(h=at.h or self.height(scene, at.w))
        scene.add(Box(rect, WELL, RADIUS, HAIRLINE))
        head, rest = rect.inset(_PADDING).cut_top(_HEAD, GAP)
        hand, rest = rest.cut_top(_HAND, GAP)
        buttons, rest = rest.cut_bottom(TOUCH)
        self._draw_head(scene, head)
        self._draw_hand(scene, hand)
        stack(scene, rest, self._moves(words), GAP)
        show = Button(f"position-{self.number}", words("Position"), self.show, "eye")
        retry = Button(f"retry-{self.number}", words("Try again"), self.retry, "again")
        Buttons([show, retry], TOUCH, 2).place(scene, buttons)
        return rect.h

    def _draw_head(self, scene: Scene, head: Rect) -> None:
        words, verdict = scene.words, self.verdict
        badge, rest = head.cut_left(head.h, GAP)
        cost, rest = rest.cut_right(50, 2)
        title = verdict_title(words, verdict.turn, verdict.grade)
        draw_badge(scene, badge, self.number)
        scene.label(rest, title, STRONG)
        scene.label(cost, swing(words, -verdict.loss), STRONG, ALERT, "right")
        scene.read(
            head, f"{title}. {cost_text(words, verdict.chance, verdict.loss)}", "heading", f"costly-{self.number}"
        )

    def _draw_hand(self, scene: Scene, line: Rect) -> None:
        hand = self.verdict.view.hand
        cards = in_order(hand, self.sort)
        slots = line._replace(w=min(line.w, 34 * len(cards))).columns(len(cards), 3)
        for card, slot in zip(cards, slots, strict=True):
            scene.card("tile", slot, card)
        scene.read(line, scene.words("You held {cards}.", cards=cards_name(scene.words, hand)), "image")


class CostlyMoves(NamedTuple):
    costly: Sequence[CostlyMove]

    def place(self, scene: Scene, at: Rect) -> float:
        width = at.columns(len(self.costly), SPACING)[0].w
        tallest = max(it.height(scene, width) for it in self.costly) if width >= _NARROWEST else 0
        return Beside(self.costly, _NARROWEST).place(scene, at._replace(h=tallest))
