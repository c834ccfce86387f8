"""A rung's three stars and its prize, as the Ladder and a rung's result both show them."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.play.ladder.climb import ACCURACY, FEAT, WIN
from game.play.ladder.rungs import Rung
from game.text import Words
from game.text.ladder import feat_text, prize_name
from game.ui.kit import Box, CardItem, Control, Picture, Rect, Scene
from game.ui.kit.buttons import draw_face
from game.ui.kit.looks import BACKS
from game.ui.kit.theme import BODY, CARD_SHAPE, EDGE, GAP, GOLD, HAIRLINE, MUTED, RADIUS, SMALL, STRONG, WELL, Colour
from game.ui.players import own_portrait, with_face
from game.ui.shell import Shell

_STAR = 28


def goal_texts(words: Words, rung: Rung) -> dict[str, str]:
    return {
        WIN: words("Win the match"),
        ACCURACY: words("Play with an accuracy of {mark} or more", mark=rung.accuracy),
        FEAT: feat_text(words, rung.feat),
    }


def star(rect: Rect, is_won: bool, colour: Colour = GOLD, empty: Colour = EDGE) -> Picture:
    """One that is not won is hollow, so colour alone never tells."""
    return Picture(rect, "icon", "star" if is_won else "star-hollow", colour if is_won else empty)


class Goal(NamedTuple):
    text: str
    is_won: bool
    remark: str = ""
    is_old: bool = False  # won in an earlier try

    def spoken(self, words: Words) -> str:
        state = words("Star won") if self.is_won else words("Star not won yet")
        return ". ".join(filter(None, [self.text, self.remark, state]))


class Goals(NamedTuple):
    """One below another, or side by side on a wide panel."""

    goals: Sequence[Goal]

    def place(self, scene: Scene, at: Rect) -> float:
        inside, is_wide = at._replace(h=0).inset(12, 0).moved(0, 6), at.w > 620 * scene.text_scale
        columns = inside.columns(3, GAP) if is_wide else [inside] * 3
        heights = [self._height(scene, goal, column.w) for goal, column in zip(self.goals, columns, strict=True)]
        whole = at._replace(h=(max(heights) if is_wide else sum(heights)) + 12)
        scene.add(Box(whole, WELL, RADIUS, HAIRLINE))
        for number, (goal, column) in enumerate(zip(self.goals, columns, strict=True)):
            line = column._replace(h=max(heights)) if is_wide else column._replace(h=heights[number])
            self._draw(scene, line.moved(0, 0 if is_wide else sum(heights[:number])), goal)
        return whole.h

    def _height(self, scene: Scene, goal: Goal, width: float) -> float:
        width -= _STAR + 10
        return max(_STAR, scene.text_height(goal.text, BODY, width) + scene.text_height(goal.remark, SMALL, width)) + 8

    def _draw(self, scene: Scene, line: Rect, goal: Goal) -> None:
        sign, text = line.cut_left(_STAR, 10)
        scene.add(star(sign.middle(_STAR, _STAR), goal.is_won, MUTED if goal.is_old else GOLD))
        height = scene.text_height(goal.text, BODY, text.w) + scene.text_height(goal.remark, SMALL, text.w)
        text = text.middle(text.w, height)
        used = scene.paragraph(text, goal.text)
        if goal.remark:
            scene.paragraph(text.moved(0, used.h), goal.remark, SMALL, MUTED)
        scene.read(line, goal.spoken(scene.words))


def draw_prize(scene: Scene, rect: Rect, prize: str) -> None:
    if prize in BACKS:
        card = rect.middle(rect.h / CARD_SHAPE, rect.h)
        scene.add(CardItem(card, scene.cards._replace(back=prize).art("back", card)))
    else:
        side = min(rect.w, rect.h)
        scene.add(Picture(rect.middle(side, side), "portrait", prize))


class Prize(NamedTuple):
    """Once it is earned, a press puts it to use."""

    shell: Shell
    prize: str
    is_earned: bool

    def place(self, scene: Scene, at: Rect) -> float:
        words, settings, is_back = scene.words, self.shell.settings, self.prize in BACKS
        is_used = self.prize == (settings.back if is_back else own_portrait(settings.face))
        name = prize_name(words, self.prize)
        name = words("Card back: {name}", name=name) if is_back else words("Face: {name}", name=name)
        remark = words("In use") if is_used else words("It is yours. Press to use it.")
        remark = remark if self.is_earned else words("Win this rung to earn it.")
        width = at.w - 16 - 56
        height = scene.text_height(name, STRONG, width) + scene.text_height(remark, SMALL, width)
        rect = at._replace(h=max(56, height + 12))
        if self.is_earned:
            draw_face(scene, rect, "plain")
            scene.add(Box(rect, None, RADIUS, GOLD, 2))
            look = {"back": self.prize} if is_back else {"face": with_face(settings.face, 0, self.prize)}
            use = partial(self.shell.change, **look)
            scene.control(Control("prize", "toggle", f"{name}. {remark}", rect, use, is_used))
        else:
            scene.add(Box(rect, WELL, RADIUS, HAIRLINE))
            scene.read(rect, f"{name}. {remark}")
        picture, text = rect.inset(8, 0).cut_left(48, 8)
        draw_prize(scene, picture.middle(48, 48), self.prize)
        text = text.middle(text.w, height)
        used = scene.paragraph(text, name, STRONG, GOLD)
        scene.paragraph(text.moved(0, used.h), remark, SMALL, MUTED)
        return rect.h
