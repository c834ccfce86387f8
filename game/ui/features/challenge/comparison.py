"""A challenge and its answer side by side, with both replays and the pair's tally."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from game.play.challenge.book import Tally
from game.play.challenge.comparison import parting
from game.play.challenge.friends import Friends
from game.play.challenge.games import Challenge
from game.play.finish import accuracy_of
from game.rules.cards import cards_in
from game.text.cards import points_name
from game.text.challenge import parting_text, side_names, side_text, tally_text, verdict
from game.text.narration import move_label
from game.ui.kit import Block, Box, Button, Buttons, Column, ListButton, Rect, Scene
from game.ui.kit.theme import GAP, GOLD, HAIRLINE, HEADING, IVORY, MUTED, RADIUS, SMALL, STRONG, WELL, Font
from game.ui.routes import Show, ShowReplay
from game.ui.shell import Shell

_TILE = Rect(0, 0, 28, 38)
_WIDE = 580  # from here on, the moves stand beside the figures


class Comparison:
    """A block. The accuracy appears as `work` finds it."""

    def __init__(self, shell: Shell, challenge: Challenge) -> None:
        self._shell, self._challenge, self._friends = shell, challenge, Friends(shell.profile)
        self._winner, self.parting = challenge.winner(), parting(challenge)
        self._scores = [challenge.score(game) for game in challenge.games]
        self._points = [[deal.positions()[-1].scores()[challenge.seat] for deal in it.deals] for it in challenge.games]
        self._accuracy: list[int | None] = [None, None]
        self.work = self._work()
        self.find_own_side()

    def find_own_side(self) -> None:
        self.you, self._tally = self._friends.own_side(self._challenge), self._friends.tally(self._challenge)
        self._order = (1, 0) if self.you == 1 else (0, 1)  # the player stands on the left

    def _work(self) -> Iterator[None]:
        challenge = self._challenge
        for side, game in enumerate(challenge.games):
            self._accuracy[side] = yield from accuracy_of(self._shell.profile, challenge.records(game), challenge.seat)
        self._shell.refresh()

    @property
    def _names(self) -> list[str]:
        return side_names(self._shell.words, [game.sender.name for game in self._challenge.games], self.you)

    def place(self, scene: Scene, at: Rect) -> float:
        words, names, parted = scene.words, self._names, self.parting
        is_match = self._challenge.setup.match != "single"
        card = _Card(
            verdict(words, names, self.you, self._winner),
            [self._side(scene, side) for side in self._order],
            parting_text(words, parted.deal + 1 if parted and is_match else None, parted.turn if parted else None),
        )
        blocks: list[Block] = []
        deals = range(max(map(len, self._points)))
        blocks += [_Deal(self, index) for index in deals] if is_match else [Buttons(self.replays(0), per_line=2)]
        if self._tally != Tally():
            wins, draws = self._tally
            tally = tally_text(
                words, [names[side] for side in self._order], [wins[side] for side in self._order], draws
            )
            friends = partial(self._shell.go, Show.FRIENDS)
            blocks.append(ListButton("friends", tally, friends, words("All challenges so far"), "trophy"))
        return Column([card, *blocks]).place(scene, at)

    def _side(self, scene: Scene, side: int) -> "_Side":
        way = self.parting.ways[side] if self.parting else None
        return _Side(
            self._names[side],
            side == self._winner,
            *self._scores[side],
            self._accuracy[side],
            self._challenge.games[side].assisted,
            cards_in(way.move.cards | way.move.three) if way else [],
            move_label(scene.words, way.move, way.view) if way else "",
        )

    def replays(self, index: int) -> list[Button]:
        """Of one deal. A match to a target may have lasted longer for one of the two."""
        words, found = self._shell.words, []
        for side in self._order:
            number = f"-{index + 1}" if index else ""
            label = words("Your replay") if side == self.you else words("Replay: {name}", name=self._names[side])
            show = partial(self._replay, side, index)
            found.append(Button(f"replay-{('challenge', 'answer')[side]}{number}", label, show, "eye"))
        return found

    def points(self, index: int) -> list[int | None]:
        return [next(iter(self._points[side][index:]), None) for side in self._order]

    def _replay(self, side: int, index: int) -> None:
        """It opens where the two parted, if that was in this deal."""
        parted, challenge = self.parting, self._challenge
        players = challenge.setup.named("" if side == self.you else self._names[side]).players
        made = parted.ways[side].made if parted and parted.deal == index else 0
        self._shell.go(ShowReplay(challenge.records(challenge.games[side])[index], players, made, side == self.you))


class _Side(NamedTuple):
    name: str
    has_won: bool
    rank: int | None
    points: int
    accuracy: int | None
    assisted: bool
    cards: Sequence[int]  # of its move where the two parted
    move: str


class _Card(NamedTuple):
    """The two columns, with the names of the figures between them. A screen reader gets it as one text."""

    verdict: str
    sides: Sequence[_Side]
    parting: str

    def place(self, scene: Scene, at: Rect) -> float:
        inside = at.inset(GAP, 0)
        top = scene.paragraph(inside.moved(0, 10), self.verdict, HEADING, GOLD, "centre").bottom + GAP
        if at.w > _WIDE * scene.text_scale:
            figures, ways = inside._replace(y=top).columns(2, 3 * GAP)
            bottom = max(self._draw_figures(scene, figures), self._draw_ways(scene, ways, is_named=True))
            scene.add(Box(Rect(inside.centre[0], top, 1, bottom - top), HAIRLINE))
        else:
            y = self._draw_figures(scene, inside._replace(y=top))
            scene.add(Box(inside._replace(y=y + 6, h=1), HAIRLINE))
            bottom = self._draw_ways(scene, inside._replace(y=y + 14), is_named=False)
        rect = at._replace(h=bottom + 12 - at.y)
        scene.add(Box(rect, None, RADIUS, GOLD, 2))
        scene.read(rect, self._spoken(scene), id="comparison")
        return rect.h

    # Each of these returns where it ends.

    def _draw_figures(self, scene: Scene, at: Rect) -> float:
        words, y = scene.words, self._draw_names(scene, at)
        lines: list[tuple[str, Sequence[int | str | None], Font]] = [
            (words("Points"), [side.points for side in self.sides], STRONG.sized(26)),
            (words.within("in the ranking", "Place"), [side.rank or "–" for side in self.sides], STRONG),
            (words("Accuracy"), [side.accuracy for side in self.sides], STRONG),
        ]
        for name, figures, font in lines:
            line = at._replace(y=y, h=scene.enlarged(font).line + 6)
            scene.label(line.middle(line.w * 0.34, line.h), name, SMALL, MUTED, "centre")
            for side, figure, cell in zip(self.sides, figures, line.columns(2, GAP), strict=True):
                scene.label(cell, "…" if figure is None else str(figure), font, _colour(side), "centre")
            y = line.bottom
        return y

    def _draw_ways(self, scene: Scene, at: Rect, is_named: bool) -> float:
        bottom = scene.paragraph(at, self.parting, SMALL, MUTED, "centre").bottom
        for side, cell in zip(self.sides, at._replace(y=bottom + 6).columns(2, GAP), strict=True):
            if not side.move:
                continue
            if is_named:
                cell = cell._replace(y=scene.paragraph(cell, side.name, STRONG, _colour(side), "centre").bottom + 4)
            if side.cards:
                width = min(cell.w, len(side.cards) * (_TILE.w + 1))
                scene.tiles(cell._replace(h=_TILE.h).middle(width, _TILE.h), side.cards)
                cell = cell.moved(0, _TILE.h + 4)
            bottom = max(bottom, scene.paragraph(cell, side.move, SMALL, IVORY, "centre").bottom)
        return bottom

    def _draw_names(self, scene: Scene, at: Rect) -> float:
        line = at._replace(h=scene.enlarged(STRONG).line * (2 if self._has_long_name(scene, at.w / 2) else 1) + 10)
        bottom = line.bottom + 2
        for side, cell in zip(self.sides, line.columns(2, GAP), strict=True):
            scene.add(Box(cell, (*GOLD, 40) if side.has_won else WELL, GAP))
            scene.label(cell.inset(6, 2), side.name, STRONG, _colour(side), "centre")
            if side.assisted:
                said = scene.paragraph(
                    cell._replace(y=cell.bottom + 2), scene.words("assisted"), SMALL, MUTED, "centre"
                )
                bottom = max(bottom, said.bottom)
        return bottom

    def _has_long_name(self, scene: Scene, width: float) -> bool:
        return any(scene.measure(side.name, scene.enlarged(STRONG)) > width - 16 for side in self.sides)

    def _spoken(self, scene: Scene) -> str:
        figures = (side_text(scene.words, it.name, it.rank, it.points, it.accuracy, it.assisted) for it in self.sides)
        moves = (f"{side.name}: {side.move}." for side in self.sides if side.move)
        return " ".join((f"{self.verdict}.", *figures, f"{self.parting}.", *moves))


def _colour(side: _Side) -> tuple[int, int, int]:
    return GOLD if side.has_won else IVORY


class _Deal(NamedTuple):
    """A line of a match: each player's points, on a button that replays the deal."""

    comparison: Comparison
    number: int  # from 0

    def place(self, scene: Scene, at: Rect) -> float:
        line, caption = at._replace(h=44), scene.words("Deal {number}", number=self.number + 1)
        left, middle, right = line.columns(3, GAP)
        scene.label(middle, caption, SMALL, MUTED, "centre")
        buttons = zip(self.comparison.replays(self.number), self.comparison.points(self.number), strict=True)
        for (button, points), cell in zip(buttons, (left, right), strict=True):
            if points is not None:
                button._replace(label=str(points)).draw(scene, cell)
                spoken = f"{caption}. {button.label}. {points_name(scene.words, points)}"
                scene.controls[-1] = scene.controls[-1]._replace(label=spoken)
        return line.h - 4
