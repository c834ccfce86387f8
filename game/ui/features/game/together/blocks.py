"""What a table's invitation shows: its link as a QR code, and its places."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from game.play.setup import Player
from game.text.names import level_name
from game.ui.kit import Box, Rect, Scene
from game.ui.kit.theme import IVORY, MUTED, RADIUS, SMALL, STRONG
from game.ui.players import draw_portrait, names_of, portrait_of

_QUIET = 2  # squares of white round the code


class QrCode(NamedTuple):
    rows: Sequence[str]
    side: float

    def place(self, scene: Scene, at: Rect) -> float:
        square = self.side // (len(self.rows) + 2 * _QUIET)
        side = square * (len(self.rows) + 2 * _QUIET)
        paper = at._replace(h=self.side).middle(side, side)
        left, top = round(paper.x) + _QUIET * square, round(paper.y) + _QUIET * square
        scene.add(Box(paper, (255, 255, 255), RADIUS / 2))
        # Every run is drawn across and down, since a seam between two rows would stop a camera from reading it.
        for line, (row, column) in enumerate(zip(self.rows, map("".join, zip(*self.rows, strict=True)), strict=True)):
            across = [(run.start(), line, len(run[0]), 1) for run in re.finditer("1+", row)]
            down = [(line, run.start(), 1, len(run[0])) for run in re.finditer("11+", column)]
            for run in across + down:
                scene.add(Box(Rect(*(length * square for length in run)).moved(left, top), (0, 0, 0)))
        scene.read(paper, scene.words("The link as a QR code"), "image", "qr")
        return self.side


class Places(NamedTuple):
    players: Sequence[Player]
    own_face: str
    away: Sequence[bool]

    def place(self, scene: Scene, at: Rect) -> float:
        words, name_font, small = scene.words, STRONG.sized(15), SMALL.sized(13)
        line, names = scene.enlarged(name_font).line, names_of(words, self.players)
        whole = at._replace(h=52 + line + scene.enlarged(small).line)
        for seat, (player, column) in enumerate(zip(self.players, whole.columns(len(names), 4), strict=True)):
            face, texts = column.cut_top(52)
            name, below = texts.cut_top(line)
            detail = level_name(words, player.level) if player.level else words("Away") if self.away[seat] else ""
            draw_portrait(scene, face, portrait_of(self.players, seat, self.own_face))
            scene.label(name, names[seat], name_font, MUTED if player.level else IVORY, "centre")
            scene.label(below, detail, small, MUTED, "centre")
            scene.read(column, ", ".join(filter(None, [names[seat], detail])), id=f"place-{seat + 1}")
        return whole.h
