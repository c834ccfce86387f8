"""What an evening adds to a result: the table's running tally, and any personal best."""

from collections.abc import Sequence
from typing import NamedTuple

from game.play.career.news import Best, Evening
from game.play.match import Match
from game.text.cards import points_name
from game.text.career import best_text, evening_line, evening_title, wins_figure
from game.ui.kit import Block, Box, Rect, Scene
from game.ui.kit.theme import GAP, GOLD, IVORY, MUTED, RADIUS, SMALL, STRONG, TITLE, WELL
from game.ui.players import draw_portrait, names_of, portrait_of
from game.ui.results.parts import Ending, Later, Parts
from game.ui.shell import Shell


def with_evening(shell: Shell, match: Match, ending: Ending, parts: Parts) -> Parts:
    players = match.setup.players
    faces = [portrait_of(players, seat, shell.settings.face) for seat in range(len(players))]

    def bests() -> Block | None:
        return _Bests(found) if (found := ending.report.news.bests) else None

    def evening() -> Block | None:
        found = ending.report.news.evening
        return _Evening(found, match.deal_count != 1, names_of(shell.words, players), faces) if found else None

    return parts._replace(below=[*parts.below, Later(bests), Later(evening)])


class _Bests(NamedTuple):
    bests: Sequence[Best]

    def place(self, scene: Scene, at: Rect) -> float:
        words = scene.words
        title, lines = words("Personal best"), [best_text(words, *best, best.between) for best in self.bests]
        star, text = at.inset(12, 0).cut_left(28, 10)
        first, rest = scene.text_height(title, STRONG, text.w), "\n".join(lines)
        rect = at._replace(h=first + scene.text_height(rest, SMALL, text.w) + 2 * GAP)
        scene.add(Box(rect, WELL, RADIUS, GOLD))
        scene.icon(star._replace(y=rect.y, h=rect.h), "star", GOLD, 28)
        scene.paragraph(text.moved(0, GAP), title, STRONG, GOLD)
        scene.paragraph(text.moved(0, GAP + first), rest, SMALL)
        scene.read(rect, " ".join(f"{line}." for line in [title, *lines]), id="best")
        return rect.h


class _Evening(NamedTuple):
    evening: Evening
    are_matches: bool
    names: Sequence[str]
    faces: Sequence[str]

    def place(self, scene: Scene, at: Rect) -> float:
        words, (games, wins, points) = scene.words, self.evening
        title, inside = evening_title(words, games, self.are_matches), at.inset(GAP, 0).moved(0, 6)
        small = SMALL.sized(13)
        head, foot = scene.text_height(title, SMALL, inside.w) + 4, scene.enlarged(small).line
        rect = at._replace(h=head + 32 + foot + 14)
        scene.add(Box(rect, WELL, RADIUS))
        scene.paragraph(inside, title, SMALL, MUTED, "centre")
        told = [f"{title}."]
        for seat, column in enumerate(inside.moved(0, head)._replace(h=32 + foot).columns(len(wins), 2)):
            top, bottom = column.cut_top(32)
            figure, worth = wins_figure(words, wins[seat]), points_name(words, points[seat])
            width = min(top.w, 36 + scene.measure(figure, scene.enlarged(TITLE)))
            face, number = top.middle(width, 32).cut_left(30, 4)
            draw_portrait(scene, face, self.faces[seat])
            scene.label(number, figure, TITLE, GOLD if wins[seat] > max(wins) - 0.01 else IVORY)
            fits = scene.measure(worth, small) <= bottom.w
            scene.label(bottom, worth if fits else str(points[seat]), small, MUTED, "centre")
            told.append(evening_line(words, self.names[seat], wins[seat], worth))
        scene.read(rect, " ".join(told), id="tally")
        return rect.h
