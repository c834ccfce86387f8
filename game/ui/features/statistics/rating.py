"""The head of the statistics: the rating, and its history drawn among the four levels."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from game.play.career.rating import MARKS, SETTLED, Rating
from game.text import Words
from game.text.career import provisional_text, rating_place
from game.text.names import level_name
from game.ui.kit import Box, Curve, Rect, Scene
from game.ui.kit.theme import EDGE, GAP, GOLD, HAIRLINE, MUTED, RADIUS, SMALL, STRONG, TITLE, WELL
from game.ui.players import draw_portrait

_AXIS, _FIGURE = SMALL.sized(12), TITLE.sized(38)
_FACE = 30
_FLOOR, _TOP = 300, max(MARKS.values())  # of the chart, unless a rating was lower


class RatingCard(NamedTuple):
    rating: Rating
    series: Sequence[tuple[int, int]]  # the rating after some deals, which count from 0
    face: str
    height: float  # of the chart

    def place(self, scene: Scene, at: Rect) -> float:
        words, rating = scene.words, self.rating
        name, where = words("Rating"), rating_place(words, *rating.between)
        if rating.is_settled:
            basis = words.n(
                "From your accuracy in {n} latest deal.", "From your accuracy in the {n} latest deals.", rating.deals
            )
        else:
            basis = provisional_text(words, SETTLED - rating.deals)
        figure = f"{rating.points}" if rating.is_settled else f"~{rating.points}"
        big, small = scene.enlarged(_FIGURE), scene.enlarged(SMALL)
        width = max(scene.measure(figure, big), scene.measure(name, small)) + 2
        badge, text = at.inset(12, 0).moved(0, GAP).cut_left(width, 14)
        first = scene.text_height(where, STRONG, text.w)
        told = first + scene.text_height(basis, SMALL, text.w)
        head = max(told, big.line + small.line - 6)
        whole = at._replace(h=head + self.height + 3 * GAP)
        scene.add(Box(whole, WELL, RADIUS))
        scene.label(badge._replace(h=small.line), name, SMALL, MUTED, "centre")
        scene.label(badge._replace(y=badge.y + small.line - 6, h=big.line), figure, _FIGURE, GOLD, "centre")
        text = text.moved(0, (head - told) / 2)
        scene.paragraph(text, where, STRONG)
        scene.paragraph(text.moved(0, first), basis, SMALL, MUTED)
        top, chart = whole.inset(12, GAP).cut_top(head, GAP)
        scene.read(top, f"{name}: {rating.points}. {where}. {basis}", id="rating")
        self._draw_chart(scene, chart)
        return whole.h

    def _draw_chart(self, scene: Scene, rect: Rect) -> None:
        words, series, deals = scene.words, self.series, self.series[-1][0] + 1
        low = min(_FLOOR, *(points for _, points in series))
        foot, rest = rect.cut_bottom(16)
        scale, plot = rest.inset(0, _FACE / 2).cut_left(_FACE + 36, 4)
        plot = plot.inset(_FACE / 2, 0)  # room for the face at either end

        def depth(points: float) -> float:
            return (_TOP - points) / (_TOP - low)

        for level, mark in MARKS.items():
            y = plot.y + plot.h * depth(mark)
            face, number = scale._replace(y=y - _FACE / 2, h=_FACE).cut_left(_FACE)
            draw_portrait(scene, face, level)
            scene.label(number.middle(number.w, 16), str(mark), _AXIS, MUTED, "right")
            scene.add(Box(plot._replace(y=y, h=1), HAIRLINE))
        scene.label(foot, words.n("{n} deal", "{n} deals", deals), _AXIS, MUTED, "right")

        # A newcomer's line grows towards the right edge, which it reaches as the rating settles.
        line = [(index / (max(deals, SETTLED) - 1), depth(points)) for index, points in series]
        early = sum(index < SETTLED for index, _ in series)
        for part, colour in ((line[:early], EDGE), (line[early - 1 :], GOLD)):
            if part[1:]:
                scene.add(Curve(plot, tuple(part), colour, 2))
        end = Rect(plot.x + plot.w * line[-1][0], plot.y + plot.h * line[-1][1], 0, 0)
        scene.add(Box(end.inset(-_FACE / 2), GOLD, _FACE / 2))
        draw_portrait(scene, end.inset(2 - _FACE / 2), self.face)
        scene.read(rect, _spoken(words, series), "image", "rating-chart")


def _spoken(words: Words, series: Sequence[tuple[int, int]]) -> str:
    stops = [series[at] for at in sorted({ceil(len(series) * quarter / 4) - 1 for quarter in range(1, 5)})]
    told = [words("After deal {number}: {lead}.", number=index + 1, lead=points) for index, points in stops]
    marks = [f"{level_name(words, level)}: {mark}." for level, mark in MARKS.items()]
    return " ".join([words("A chart of your rating."), *told, *marks])
