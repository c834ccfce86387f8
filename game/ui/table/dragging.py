"""Dragging a card. Along the hand it arranges the cards, at any time. Anywhere else it plays the card."""

from game.rules.cards import Card, Cards
from game.rules.moves import Move
from game.ui.kit.intents import Drag
from game.ui.shell import Shell

from . import selection
from .hand import Hand, Turn
from .model import Carried
from .reading import card_id
from .table import Table

_NEAR_THE_ROW = 16  # points by which a discard may miss it


class Dragging:
    def __init__(self, shell: Shell, table: Table, hand: Hand, turn: Turn) -> None:
        self._shell, self._table, self._hand, self._turn = shell, table, hand, turn
        self._picked_before: Cards = 0
        self._order_before: list[Card] = []

    def follow(self, drag: Drag) -> None:
        table = self._table
        card = next((card for card in table.layout.hand if card_id(card) == drag.id), None)
        if card is None:
            return
        if not table.carried:
            self._picked_before, self._order_before = self._hand.picked, table.orders.get(table.bottom, [])
        is_in_hand = table.places.hand.holds(drag.x, drag.y)
        is_arranging = is_in_hand or not self._turn.legal()
        before = self._picked_before
        picked = before if is_arranging or before >> card & 1 else 1 << card
        if picked != self._hand.picked or not table.carried or drag.phase != "move":
            self._hand.hold(picked)
            self._shell.refresh()
        if is_in_hand and drag.phase != "cancel":
            self._arrange(card, drag.x, drag.y)
        elif table.orders.get(table.bottom, []) != self._order_before:
            # It only passed its neighbours on its way out.
            table.orders[table.bottom] = self._order_before
            self._shell.refresh()
        carried = Carried(card, drag.x, drag.y)
        if drag.phase == "move":
            table.carried = carried
            return
        self._turn.keep_desk()
        table.motion.put(card, table.under_finger(carried))
        if drag.phase == "drop" and not is_arranging and (move := self._dropped(drag.x, drag.y)):
            self._turn.attempt(move)

    def _arrange(self, card: Card, x: float, y: float) -> None:
        table, order = self._table, list(self._table.layout.hand)
        place = next((number for number, rect in enumerate(table.layout.hand.values()) if rect.holds(x, y)), None)
        if place is not None and place != order.index(card):
            order.insert(place, order.pop(order.index(card)))
            table.orders[table.bottom] = order
            self._shell.refresh()

    def _dropped(self, x: float, y: float) -> Move | None:
        """Where a drop could mean two things, it plays neither and leaves the cards picked."""
        legal, picked, table = self._turn.legal(), self._hand.picked, self._table
        three, in_row = table.layout.three_at(x, y), table.layout.row_card_at(x, y)
        plays = selection.fitting(legal, picked | (three or in_row), exactly=not self._turn.is_guided)
        if three:
            if len(plays) > 1:
                self._hand.hold(picked | three)
                return None
            return next(iter(plays), selection.take_with(picked, three))
        if table.places.stage.holds(x, y):
            # One card that lands here may be a discard that went too far, so it lays no three.
            melds = [move for move in plays if move.kind == "meld" and (move.banked or picked.bit_count() > 1)]
            return melds[0] if len(melds) == 1 else None
        if in_row and plays:
            self._hand.hold(picked | in_row)
            return plays[0] if picked.bit_count() > 1 and len(plays) == 1 else None
        if table.places.middle.rect.inset(-_NEAR_THE_ROW).holds(x, y):
            return Move("meld", picked | in_row) if in_row and picked.bit_count() > 1 else Move("discard", picked)
        return None
