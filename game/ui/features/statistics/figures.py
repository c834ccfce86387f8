"""The large figures and the chart of the statistics."""

from collections.abc import Sequence
from math import ceil, floor
from typing import NamedTuple

from game.play.statistics import Series
from game.text import Words
from game.ui.kit import Box, Curve, Rect, Scene
from game.ui.kit.theme import EDGE, GAP, GOLD, HAIRLINE, IVORY, MUTED, RADIUS, SMALL, STRONG, TITLE, WELL

_AXIS = SMALL.sized(12)


class Figure(NamedTuple):
    value: str
    caption: str


class Figures(NamedTuple):
    figures: Sequence[Figure]

    def place(self, scene: Scene, at: Rect) -> float:
        lines = 1 if at.w > 125 * len(self.figures) else 2
        whole = at._replace(h=lines * (68 + GAP) - GAP)
        cells = [cell for line in whole.lines(lines, GAP) for cell in line.columns(len(self.figures) // lines, GAP)]
        for (value, caption), cell in zip(self.figures, cells, strict=True):
            scene.add(Box(cell, WELL, RADIUS))
            top, bottom = cell.inset(4, 6).cut_top(35)
            scene.label(top, value, TITLE.sized(28), GOLD, "centre")
            scene.label(bottom, caption, SMALL, MUTED, "centre")
            scene.read(cell, f"{caption}: {value}")
        return whole.h


class LeadChart(NamedTuple):
    """Wins above par, deal after deal. An average player's line would wander about zero."""

    series: Series

    def place(self, scene: Scene, at: Rect) -> float:
        words, (deals, lead) = scene.words, self.series[-1]
        whole = at._replace(h=172)
        head, rest = whole.inset(12, 8).cut_top(22, 10)
        scene.add(Box(whole, WELL, RADIUS))
        now, title = head.cut_right(64)
        scene.label(title, words("Wins above par"), STRONG)
        scene.label(now, _signed(words, lead), STRONG, GOLD, "right")

        leads = [round(lead, 6) for _, lead in self.series]
        low = floor(min(leads))
        high = max(low + 1, ceil(max(leads)))
        marks = {high: f"+{high}", low: f"−{-low}", 0: words("par")}
        foot, rest = rest.cut_bottom(16, 6)
        scale, plot = rest.cut_left(max(scene.measure(mark, _AXIS) for mark in marks.values()) + 1, 6)
        for level, mark in marks.items():
            y = plot.y + plot.h * (high - level) / (high - low)
            scene.add(Box(plot._replace(y=y, h=1), HAIRLINE if level else EDGE))
            if not level or plot.h * abs(level) / (high - low) > _AXIS.line:
                scene.label(scale._replace(y=y - 8, h=16), mark, _AXIS, MUTED if level else IVORY, "right")
        scene.label(foot, words.n("{n} deal", "{n} deals", deals), _AXIS, MUTED, "right")

        points = tuple((played / deals, (high - lead) / (high - low)) for played, lead in self.series)
        end = Rect(plot.right, plot.y + plot.h * points[-1][1], 0, 0)
        scene.add(Curve(plot, points, GOLD, 2), Box(end.inset(-4), GOLD, 4))
        scene.read(whole, self._spoken(words), "image", "chart")
        return whole.h

    def _spoken(self, words: Words) -> str:
        last = len(self.series) - 1
        stops = [self.series[at] for at in sorted({ceil(last * quarter / 4) for quarter in range(1, 5)})]
        told = [words("After deal {number}: {lead}.", number=deals, lead=_signed(words, lead)) for deals, lead in stops]
        return " ".join([words("A chart of your wins above par."), *told])


def _signed(words: Words, lead: float) -> str:
    size = words("{number:.1f}", number=abs(lead))
    return size if abs(lead) < 0.05 else ("+" if lead > 0 else "−") + size
