"""What every result against computers tells of the play: its accuracy, and how the rating has moved."""

from typing import NamedTuple

from game.play.match import Match
from game.ui.kit import Rect, Scene
from game.ui.kit.theme import ALERT, GOOD, IVORY, MUTED, SMALL, STRONG, Colour, Font
from game.ui.results.parts import Ending, Parts
from game.ui.shell import Shell

_SPACE = 5


def with_figures(shell: Shell, match: Match, ending: Ending, parts: Parts) -> Parts:
    if match.setup.sole_person is None:
        return parts
    return parts._replace(below=[_Figures(ending, match.assisted), *parts.below])


class _Figures(NamedTuple):
    ending: Ending
    is_assisted: bool

    def place(self, scene: Scene, at: Rect) -> float:
        words, report, font = scene.words, self.ending.report, STRONG.sized(20)
        accuracy = "…" if report.accuracy is None else str(report.accuracy)
        figures: list[list[tuple[str, Font, Colour]]] = [[(words("Accuracy"), SMALL, MUTED), (accuracy, font, IVORY)]]
        if rating := report.news.rating:
            figures.append([(words("Rating"), SMALL, MUTED), (str(rating.points), font, IVORY)])
            if rise := report.news.rise:
                figures[-1].append((f"{'+' if rise > 0 else '−'}{abs(rise)}", STRONG, GOOD if rise > 0 else ALERT))
        elif self.is_assisted:
            figures.append([(words("assisted"), SMALL, MUTED)])

        def width(figure: list[tuple[str, Font, Colour]]) -> float:
            return sum(scene.measure(text, scene.enlarged(font)) + _SPACE for text, font, _ in figure)

        lines = [figures] if sum(map(width, figures)) + 12 <= at.w else [[figure] for figure in figures]
        whole = at._replace(h=len(lines) * scene.enlarged(font).line)
        for line, rect in zip(lines, whole.lines(len(lines)), strict=True):
            gap = min(28, (at.w - sum(map(width, line))) / len(line))
            x = rect.centre[0] - (sum(map(width, line)) + gap * (len(line) - 1) - _SPACE) / 2
            for figure in line:
                for text, its_font, colour in figure:
                    size = scene.enlarged(its_font)
                    place = rect._replace(x=x, y=rect.bottom - size.line - (rect.h - size.line) / 4)  # one baseline
                    x = scene.lines(place, [text], size, colour, "left").right + _SPACE
                x += gap
        scene.read(whole, ". ".join(" ".join(text for text, *_ in figure) for figure in figures), id="figures")
        return whole.h
