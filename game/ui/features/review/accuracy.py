"""The head of a review: the deal's accuracy, beside what the master made of the moves."""

from typing import NamedTuple

from game.ui.kit import Box, Rect, Scene
from game.ui.kit.theme import BODY, GAP, GOLD, HAIRLINE, MUTED, RADIUS, SMALL, STRONG, WELL


class Accuracy(NamedTuple):
    accuracy: int
    headline: str
    agreement: str

    def place(self, scene: Scene, at: Rect) -> float:
        words, font = scene.words, STRONG.sized(30)
        name = words("Accuracy")
        width = max(76, scene.measure(name, scene.enlarged(SMALL)) + 2 * GAP)
        badge, text = at.cut_left(width, 12)
        badge = badge._replace(h=scene.enlarged(font).line + scene.enlarged(SMALL).line + 10)
        scene.add(Box(badge, WELL, RADIUS, HAIRLINE))
        figure, caption = badge.inset(2, 4).cut_top(scene.enlarged(font).line)
        scene.label(figure, str(self.accuracy), font, GOLD, "centre")
        scene.label(caption, name, SMALL, MUTED, "centre")
        scene.read(badge, words("Accuracy: {n} of 100.", n=self.accuracy), id="accuracy")

        first = scene.text_height(self.headline, BODY, text.w)
        height = first + scene.text_height(self.agreement, SMALL, text.w)
        text = text.moved(0, max(0, badge.h - height) / 2)
        scene.read(scene.paragraph(text, self.headline), self.headline)
        scene.read(scene.paragraph(text.moved(0, first), self.agreement, SMALL, MUTED), self.agreement)
        return max(badge.h, height)
