"""What an evening adds to a result: the table's running tally, and any personal best."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.play.career import Best, survey
from game.play.evening import Evening, evening_of
from game.play.referee import Referee
from game.play.review import rate_deals
from game.text.cards import points_name
from game.text.career import best_text, tally_line, tally_title, wins_figure
from game.ui.kit import Block, Box, Rect, Scene
from game.ui.kit.blocks import SPACING
from game.ui.kit.theme import GAP, GOLD, IVORY, MUTED, RADIUS, SMALL, STRONG, TITLE, WELL
from game.ui.players import draw_portrait, names_of, portrait_of
from game.ui.results.parts import Parts
from game.ui.shell import Shell


def with_evening(shell: Shell, referee: Referee, parts: Parts) -> Parts:
    news = _News(shell, referee)
    shell.run(news.gather())
    shell.chores.append(news.rate())
    return parts._replace(above=[*parts.above, news.bests], below=[news.tally, *parts.below])


class _Place:
    """For a block that may come once the history has been read. Until then it leaves no gap."""

    block: Block | None = None

    def place(self, scene: Scene, at: Rect) -> float:
        return self.block.place(scene, at) if self.block else -SPACING


class _News:
    def __init__(self, shell: Shell, referee: Referee) -> None:
        self._shell, self._match, self._coach = shell, referee.match, referee.coach
        self._deal_id = referee.match.deal_id  # the match may move on before the work is done
        self.bests, self.tally = _Place(), _Place()

    def gather(self) -> Iterator[bool]:
        shell, match, profile = self._shell, self._match, self._shell.profile
        while not profile.read_history():
            yield True
        if evening := evening_of(profile.history, match):
            players, face = match.setup.players, shell.settings.face
            faces = [portrait_of(players, seat, face) for seat in range(len(players))]
            self._put(self.tally, _Tally(evening, match.deal_count != 1, names_of(shell.words, players), faces))
        career = yield from survey(profile.history, profile.daily_results)
        if bests := career.fallen.get(self._deal_id):
            self._put(self.bests, _Bests(bests))

    def rate(self) -> Iterator[bool]:
        if (yield from rate_deals(self._shell.profile, {self._deal_id: self._coach})):
            yield from self.gather()

    def _put(self, place: _Place, block: Block) -> None:
        if block != place.block:
            place.block = block
            self._shell.refresh()


class _Bests(NamedTuple):
    bests: Sequence[Best]

    def place(self, scene: Scene, at: Rect) -> float:
        words = scene.words
        title, lines = words("Personal best"), [best_text(words, *best) for best in self.bests]
        star, text = at.inset(12, 0).cut_left(28, 10)
        first, rest = scene.text_height(title, STRONG, text.w), "\n".join(lines)
        rect = at._replace(h=first + scene.text_height(rest, SMALL, text.w) + 2 * GAP)
        scene.add(Box(rect, WELL, RADIUS, GOLD))
        scene.icon(star._replace(y=rect.y, h=rect.h), "star", GOLD, 28)
        scene.paragraph(text.moved(0, GAP), title, STRONG, GOLD)
        scene.paragraph(text.moved(0, GAP + first), rest, SMALL)
        scene.read(rect, " ".join(f"{line}." for line in [title, *lines]), id="best")
        return rect.h


class _Tally(NamedTuple):
    evening: Evening
    are_matches: bool
    names: Sequence[str]
    faces: Sequence[str]

    def place(self, scene: Scene, at: Rect) -> float:
        words, (games, wins, points) = scene.words, self.evening
        title, inside = tally_title(words, games, self.are_matches), at.inset(GAP, 0).moved(0, 6)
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
            told.append(tally_line(words, self.names[seat], wins[seat], worth))
        scene.read(rect, " ".join(told), id="tally")
        return rect.h
