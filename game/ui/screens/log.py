"""The moves of this deal, the latest first."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from game.rules.cards import Cards
from game.text.narration import narrate
from game.ui.kit.blocks import Block
from game.ui.kit.geometry import Rect
from game.ui.kit.items import Picture
from game.ui.kit.panel import Panel
from game.ui.kit.scene import Scene
from game.ui.kit.theme import BODY
from game.ui.portraits import portrait_of

if TYPE_CHECKING:
    from game.ui.table.table import Table


class _Line(NamedTuple):
    portrait: str
    text: str
    cards: Cards

    def place(self, scene: Scene, at: Rect) -> float:
        portrait, rest = at._replace(h=28).cut_left(28, 10)
        scene.add(Picture(portrait, "portrait", self.portrait))
        count = self.cards.bit_count()
        if count == 1:
            tile, rest = rest.cut_right(22, 8)
            scene.tiles(tile, self.cards)
        height = max(28, scene.paragraph(rest.moved(0, 4), self.text, BODY.sized(15)).h + 4)
        scene.read(rest._replace(h=height), self.text)
        if count > 1:
            scene.tiles(Rect(rest.x, at.y + height + 2, min(rest.w, count * 23), 28), self.cards)
        return height + (30 if count > 1 else 0)


class LogPanel(Panel):
    def __init__(self, table: "Table") -> None:
        super().__init__(table.shell)
        names = table.names
        # Only as far as the table has shown it.
        steps = [it for it in table.match.past_steps(table.watcher) if len(it.view.history) <= len(table.view.history)]
        self._lines = [
            _Line(portrait_of(table.players, step.event.seat), text, step.event.cards | step.event.three)
            for step in reversed(steps)
            if step.event.kind != "end" and (text := narrate(self.words, step, names, table.you))
        ]

    def title(self) -> str:
        return self.words("Moves so far")

    def blocks(self) -> Sequence[Block]:
        return self._lines
