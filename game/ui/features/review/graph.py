"""The chance of winning through a deal. Draws and mistakes are upright steps in it, and the rivals' turns slopes."""

from collections.abc import Sequence
from typing import NamedTuple

from game.play.review import Review, ReviewedTurn, Verdict
from game.rules.cards import cards_in
from game.text import Words
from game.text.cards import cards_name
from game.text.review import chance_after, percent, verdict_title
from game.ui.kit import Box, Curve, Rect, Scene
from game.ui.kit.theme import ALERT, GAP, HAIRLINE, INK, IVORY, MUTED, RADIUS, SMALL, STRONG, WELL, Colour

LUCK = (126, 196, 255)
_AXIS = SMALL.sized(12)
_DRAW, _CHOICE = 0.35, 0.65  # where they stand in a turn's column
_TILE, _BELOW_TITLE = 21, 10
_NOTABLE = 0.02  # a draw that moved the chance less would be a speck on the line


def draw_badge(scene: Scene, rect: Rect, number: int) -> None:
    """It ties a mistake in the graph to its box below."""
    scene.add(Box(rect, ALERT, rect.h / 2))
    scene.label(rect, str(number), STRONG.sized(round(rect.h * 0.66)), INK, "centre")


class Graph(NamedTuple):
    review: Review
    numbered: Sequence[Verdict]
    height: float

    def place(self, scene: Scene, at: Rect) -> float:
        words, review = scene.words, self.review
        whole = at._replace(h=self.height)
        scene.add(Box(whole, WELL, RADIUS))
        title, rest = whole.inset(GAP, 6).cut_top(18, _BELOW_TITLE)
        scene.label(title, words("Your chance of winning"), SMALL, MUTED)
        told = words(
            "Graph: your chance of winning goes from {start} to {end}.",
            start=percent(words, review.start),
            end=percent(words, review.end),
        )
        scene.read(title, told, "image", "graph")
        drawn, rest = rest.cut_bottom(27, 8)
        scale, plot = rest.cut_left(scene.measure(percent(words, 1), _AXIS), 4)
        for share in (0, 0.5, 1):
            y = plot.bottom - share * plot.h
            scene.label(Rect(scale.x, y - 8, scale.w, 16), percent(words, share), _AXIS, MUTED, "right")
            scene.add(Box(Rect(plot.x, y, plot.w, 1), HAIRLINE))

        columns = plot.inset(6, 0).columns(len(review.rounds))
        self._draw_line(scene, plot, columns)
        for turn, column in zip(review.rounds, columns, strict=True):
            scene.read(column, _told(words, turn.verdicts[0].turn, turn))
            self._draw_steps(scene, turn, column)
        self._draw_cards(scene, drawn, columns)
        return self.height

    def _draw_line(self, scene: Scene, plot: Rect, columns: list[Rect]) -> None:
        points = [(0.0, self.review.start)]
        for turn, column in zip(self.review.rounds, columns, strict=True):
            draw, choice = ((column.x + column.w * at - plot.x) / plot.w for at in (_DRAW, _CHOICE))
            points += [(draw, turn.before), (draw, turn.after_draw), (choice, turn.after_draw), (choice, turn.after)]
        points.append((1, self.review.end))
        scene.add(Curve(plot, tuple((x, 1 - chance) for x, chance in points), IVORY, 1.5))

    def _draw_steps(self, scene: Scene, turn: ReviewedTurn, column: Rect) -> None:
        width = min(8, column.w * 0.28)

        def step(at: float, one: float, other: float, colour: Colour) -> Rect:
            top = column.bottom - max(one, other) * column.h
            rect = Rect(column.x + column.w * at - width / 2, top - 1, width, abs(one - other) * column.h + 2)
            scene.add(Box(rect, colour, 1))
            return rect

        if abs(turn.luck) >= _NOTABLE:
            step(_DRAW, turn.before, turn.after_draw, LUCK)
        blamed = [verdict for verdict in turn.verdicts if verdict.is_blamed]
        if blamed or turn.loss >= _NOTABLE / 2:
            top = step(_CHOICE, turn.after_draw, turn.after, ALERT)
            for order, verdict in enumerate(it for it in blamed if it in self.numbered):
                y = top.y - 21 if top.y - 21 >= column.y - _BELOW_TITLE else top.bottom + 3
                badge = Rect(top.centre[0] - 9 + 19 * order, y, 18, 18)
                draw_badge(scene, badge, self.numbered.index(verdict) + 1)

    def _draw_cards(self, scene: Scene, line: Rect, columns: list[Rect]) -> None:
        """Each drawn card under its step. Where room is short, only those that mattered most."""
        least = _NOTABLE if columns[0].w <= _TILE else 0
        taken: list[float] = []
        for turn, column in sorted(zip(self.review.rounds, columns, strict=True), key=lambda it: -abs(it[0].luck)):
            x = column.x + column.w * _DRAW
            if turn.drawn and abs(turn.luck) >= least and all(abs(x - other) > _TILE for other in taken):
                taken.append(x)
                scene.tiles(Rect(x - _TILE / 2, line.y, _TILE, line.h), cards_in(turn.drawn))


def _told(words: Words, number: int, turn: ReviewedTurn) -> str:
    told = [words("Turn {number}: {chance}.", number=number, chance=percent(words, turn.before))]
    if turn.drawn:
        card, chance = cards_name(words, turn.drawn), percent(words, turn.after_draw)
        told.append(words("You drew {card}: {chance}.", card=card, chance=chance))
    for verdict in turn.verdicts:
        if verdict.is_blamed:
            title = verdict_title(words, verdict.turn, verdict.grade)
            told.append(f"{title}: {percent(words, chance_after(verdict.chance, verdict.loss))}.")
    return " ".join(told)


class Legend:
    """What the graph's steps and slopes stand for."""

    def place(self, scene: Scene, at: Rect) -> float:
        words, height = scene.words, 0.0
        names = words("Your draws"), words("Your choices"), words("Rivals' turns")
        for name, colour, column in zip(names, (LUCK, ALERT, IVORY), at.columns(3, GAP), strict=True):
            mark, text = column.cut_top(14, 2)
            slope = Curve(mark.middle(14, 14), ((0, 1), (0.4, 0.3), (0.65, 0.6), (1, 0)), IVORY, 1.5)
            scene.add(slope if colour == IVORY else Box(mark.middle(6, 14), colour, 1))
            height = max(height, scene.paragraph(text, name, SMALL, MUTED, "centre").bottom - at.y)
        return height
