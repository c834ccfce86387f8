"""The threes and the row as buttons, for keys and for fingers that a small card is too small for."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.rules.cards import Card, Cards, cards_in
from game.rules.view import View
from game.text import capital
from game.text.cards import card_name, cards_name
from game.ui.kit import Block, Control, Panel, Rect, Scene
from game.ui.kit.theme import TOUCH
from game.ui.shell import Shell

from .offers import Offer, OfferLine

_CELL = TOUCH + 4


class _Row(NamedTuple):
    cards: Sequence[Card]
    pick: Callable[[Cards], object]

    def place(self, scene: Scene, at: Rect) -> float:
        across, height = int(at.w // _CELL), _CELL * 1.25
        for number, card in enumerate(self.cards):
            line, column = divmod(number, across)
            cell = Rect(at.x + column * at.w / across, at.y + line * height, at.w / across, height)
            name = capital(card_name(scene.words, card))
            scene.card("tile", cell.inset(3), card)
            scene.control(Control(f"row-{card}", "button", name, cell, partial(self.pick, 1 << card), radius=6))
        return -(-len(self.cards) // across) * height


class PickerPanel(Panel[Shell]):
    width = 420

    def __init__(self, shell: Shell, view: View, pick: Callable[[Cards], object]) -> None:
        super().__init__(shell)
        self._view, self._pick = view, pick

    def title(self) -> str:
        return self.words("Add from the table")

    def blocks(self) -> Sequence[Block]:
        threes = []
        for number, (_, three) in enumerate(self._view.threes):
            name = capital(cards_name(self.words, three))
            threes.append(OfferLine(Offer(f"three-{number}", name, name, partial(self._choose, three), three)))
        return [*threes, _Row(cards_in(self._view.row), self._choose)]

    def _choose(self, cards: Cards) -> None:
        self.back()
        self._pick(cards)
