"""The top of the Ladder, where every rival has come to cheer."""

from collections.abc import Sequence
from math import cos, pi, sin
from typing import NamedTuple

from game.play.ladder.climb import CLIMB, STARS, TOP
from game.play.ladder.rungs import RUNGS
from game.text.ladder import stars_text
from game.ui.kit import Beside, Block, Box, Button, Column, Panel, Paragraph, Picture, Rect, Scene
from game.ui.kit.panel import WIDTH
from game.ui.kit.theme import GOLD, HEADING, IVORY
from game.ui.players import own_portrait, portrait_of
from game.ui.results.confetti import SECONDS, confetti
from game.ui.shell import Shell

from .stars import Prize

_VOLLEYS = 3
_GUESTS = list(dict.fromkeys(portrait_of([rival], 0) for rung in RUNGS for rival in rung.rivals))


class SummitPanel(Panel[Shell]):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._opened = shell.now
        shell.sound("win")

    @property
    def width(self) -> float:
        return 760 if self.shell.viewport.is_low else WIDTH

    def title(self) -> str:
        return self.words("The Top")

    def blocks(self) -> Sequence[Block]:
        words, shell = self.words, self.shell
        count, most = shell.profile.read(CLIMB).star_count, TOP * len(STARS)
        rest = words("Every rung stays open, for the stars that are left.")
        told: list[Block] = [
            Paragraph(words("You have climbed all twelve rungs!"), HEADING, GOLD, "centre"),
            Paragraph(
                f"{stars_text(words, count, most)}. {rest if count < most else words('Not one is missing.')}",
                align="centre",
            ),
            Prize(shell, RUNGS[-1].prize, is_earned=True),
        ]
        side = min(340, max(190, shell.viewport.safe.h - 150))
        return [Beside([_RoundDance(own_portrait(shell.settings.face), side), Column(told)], least=250)]

    def footer(self) -> Sequence[Button]:
        return [Button("done", self.words("Done"), self.back, "check", "primary")]

    def tick(self) -> bool:
        return self._elapsed() < SECONDS * _VOLLEYS

    def _elapsed(self) -> float:
        return SECONDS * _VOLLEYS if self.shell.is_still else self.shell.now - self._opened

    def draw(self, scene: Scene) -> None:
        super().draw(scene)
        whole = self.shell.viewport.whole
        scene.live(lambda: confetti(whole, self._elapsed() % SECONDS, 100) if self.tick() else [])


class _RoundDance(NamedTuple):
    """All sixteen rivals, round the Firebird and the player."""

    face: str
    side: float

    def place(self, scene: Scene, at: Rect) -> float:
        side = min(at.w, self.side)
        whole, guest = at._replace(h=side).middle(side, side), side * 0.16
        for number, name in enumerate(_GUESTS):
            angle, reach = 2 * pi * (number + 0.5) / len(_GUESTS), (side - guest) / 2
            rect = whole.middle(guest, guest).moved(-reach * sin(angle), reach * cos(angle))
            scene.add(Picture(rect, "portrait", f"{name}:happy"))
        own = whole.middle(side * 0.22, side * 0.22).moved(0, side * 0.2)
        scene.add(Picture(whole.middle(side * 0.54, side * 0.54).moved(0, -side * 0.16), "emblem", "firebird"))
        scene.add(Box(own.inset(-2), IVORY, own.w / 2 + 2), Picture(own, "portrait", f"{self.face}:happy"))
        scene.read(whole, scene.words("The hares, bears, foxes and owls dance round you and the Firebird."), "image")
        return side
