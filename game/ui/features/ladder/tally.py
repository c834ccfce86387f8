"""A rung's stars on its result. They land one by one, and then the player's face climbs a small ladder."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.play.ladder.feats import FEATS
from game.play.ladder.tries import Outcome
from game.text import Words
from game.text.ladder import feat_progress
from game.ui.kit import Box, Item, Picture, Rect, Scene, clamp
from game.ui.kit.looks import BRASS
from game.ui.kit.motion import ease
from game.ui.kit.theme import GOLD, HAIRLINE, IVORY, MUTED, RADIUS, SMALL, WELL
from game.ui.players import own_portrait
from game.ui.results.panel import LANDINGS, since_verdict
from game.ui.shell import Shell

from .stars import Goal, star

_STAR, _FACE = 36, 28
_FALLING, _CLIMBING = 0.25, 0.7  # seconds


class StarTally(NamedTuple):
    shell: Shell
    outcome: Outcome
    goals: Sequence[Goal]

    def place(self, scene: Scene, at: Rect) -> float:
        ladder, rest = at.inset(8, 0).cut_left(36, 4)
        win, rest = rest.cut_left(rest.w * 0.22)
        columns, captions = [win, *rest.cut_left(rest.w * 0.38, 6)], self._captions(scene.words)
        font = SMALL.sized(12 if at.w < 320 else 13)
        text = max(scene.text_height(it, font, column.w) for it, column in zip(captions, columns, strict=True))
        whole = at._replace(h=_STAR + text + 12)
        scene.add(Box(whole, WELL, RADIUS, HAIRLINE))
        self._draw_ladder(scene, ladder._replace(h=whole.h).inset(0, 5))
        landings = iter(LANDINGS)
        for goal, caption, column in zip(self.goals, captions, columns, strict=True):
            sign, below = column._replace(h=whole.h).inset(0, 5).cut_top(_STAR, 1)
            sign = sign.middle(_STAR, _STAR)
            scene.add(star(sign, goal.is_old, MUTED))
            if goal.is_won and not goal.is_old:
                scene.live(partial(self._landing, sign, next(landings)))
            scene.paragraph(below, caption, font, IVORY, "centre")
            scene.read(column._replace(h=whole.h), goal.spoken(scene.words))
        return whole.h

    def _captions(self, words: Words) -> list[str]:
        outcome, rung = self.outcome, self.outcome.rung
        short_of = f"/{rung.accuracy}" * ((outcome.accuracy or 0) < rung.accuracy)
        accuracy = f"{words('Accuracy')} {'…' if outcome.accuracy is None else outcome.accuracy}{short_of}"
        feat = feat_progress(words, rung.feat, outcome.feats, FEATS[rung.feat].times)
        return [words.within("a star", "Win"), *([accuracy, feat] if outcome.is_unaided else [words("assisted")] * 2)]

    def _landing(self, sign: Rect, when: float) -> list[Item]:
        left = clamp((when - since_verdict(self.shell)) / _FALLING, 0, 1)
        side = _STAR + 12 * round(3 * left)  # a few sizes, since each is drawn anew
        return [star(sign.middle(side, side).moved(0, -26 * left**2), True)] if left < 1 else []

    def _draw_ladder(self, scene: Scene, rect: Rect) -> None:
        scene.add(*(Box(Rect(x, rect.y, 3, rect.h), BRASS, 1.5) for x in (rect.x + 1, rect.right - 4)))
        low, high = (Rect(rect.x, y, rect.w, 4) for y in (rect.bottom - 7, rect.y + _FACE))
        scene.add(Box(low, GOLD, 2), Box(high, GOLD, 2))
        face = own_portrait(self.shell.settings.face)

        def climber() -> list[Item]:
            share = ease((since_verdict(self.shell) - LANDINGS[-1]) / _CLIMBING) * self.outcome.is_won
            y = low.y + (high.y - low.y) * share - _FACE
            return [Picture(Rect(rect.centre[0] - _FACE / 2, y, _FACE, _FACE), "portrait", face)]

        scene.live(climber)
