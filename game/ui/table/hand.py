"""Picking cards and choosing a move, by tap, drag or key."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from game.rules.cards import Card, Cards
from game.rules.moves import END, Move
from game.rules.refusals import NOT_EXTENDED, ONE_FROM_ROW
from game.text.narration import move_label, refusal_text
from game.ui.kit.intents import Drag
from game.ui.shell import Shell

from . import selection
from .model import Carried
from .offers import Offer, verb_of
from .prompts import has_duty
from .reading import card_id
from .table import Table

_NEAR_THE_ROW = 16  # points by which a discard may miss it


class Turn(Protocol):
    @property
    def is_guided(self) -> bool: ...

    def legal(self) -> list[Move]:
        """The moves that the person may make now: none while they wait."""

    def attempt(self, move: Move) -> None: ...

    def hurry(self) -> None: ...


class Hand:
    def __init__(self, shell: Shell, table: Table, turn: Turn) -> None:
        self._shell, self._table, self._turn = shell, table, turn
        self.picked: Cards = 0
        self._picked_before_drag: Cards = 0
        self.suggested: Move | None = None
        self.note: Callable[[], str] | None = None  # in the message's place until other cards are picked

    def pick(self, cards: Cards) -> None:
        if not (legal := self._turn.legal()):
            is_due = self._table.playback.waits_for_draw
            self.refuse(self._shell.words("Draw a card first.")) if is_due else self._turn.hurry()
            return
        # Without guidance any cards can be picked together, or the game would tell which belong together.
        self.hold(selection.after_picking(legal, self.picked, cards) if self._turn.is_guided else self.picked ^ cards)
        self._shell.sound("select")
        if self.picked:
            self._shell.device.announce("; ".join(offer.label for offer in self.offers()))

    def hold(self, cards: Cards) -> None:
        """Have just these cards picked."""
        self.picked, self.suggested, self.note, self._table.carried = cards, None, None, None

    def suggest(self, move: Move, why: Callable[[], str] | None = None) -> None:
        """Pick a move's cards and put the focus on its button."""
        self.picked, self.suggested, self.note = move.cards | move.three, move, why
        self._shell.top.focus = _id_of(move)

    def refuse(self, why: str) -> None:
        """A long message has room for it, and there a notice would hide the cards that it speaks of."""
        if self._table.long_messages:
            self.note = lambda: why
            self._shell.device.announce(why)
        else:
            self._shell.say(why)
        self._shell.sound("refuse")

    def first_card(self) -> str | None:
        return next(map(card_id, self._table.layout.hand), None)

    def _moves(self) -> list[Move]:
        """Those to offer, the likeliest first."""
        legal, view, picked = self._turn.legal(), self._table.view, self.picked
        moves = selection.fitting(legal, picked)
        if not legal:
            return []
        if not (self._turn.is_guided or picked):
            return [END] if view.played else []
        if self.suggested:
            moves = [self.suggested, *(move for move in moves if move != self.suggested)]
        if picked.bit_count() == 1 and picked & view.hand:
            # The move that one expects here is shown even when it is refused, so that it can say why.
            expected = END if view.played else Move("discard", picked)
            # Then the ways out stay in sight beside it.
            moves = moves or (selection.fitting(legal, 0) if self._turn.is_guided and expected not in legal else [])
            moves += [] if expected in moves else [expected]
        elif not moves and picked.bit_count() > 2 and not picked & ~(view.hand | view.row):
            moves = [Move("meld", picked)]  # pressed, it says why it is none
        return moves

    def marked(self) -> tuple[Cards, Cards]:
        """The cards that can be banked, and those of a three. A three that need not be laid waits to be asked for."""
        legal = self._turn.legal()
        plays = [move for move in self._moves() if move.kind in {"meld", "take"} and move in legal]
        threes = [move for move in plays if not move.banked and (self.picked or has_duty(self._table.view))]
        return selection.cards_of(move for move in plays if move.banked), selection.cards_of(threes)

    def offers(self) -> list[Offer]:
        words, view, legal, moves = self._shell.words, self._table.view, self._turn.legal(), self._moves()
        best = self.suggested or next((move for move in moves if self.picked or move.banked or has_duty(view)), None)
        offers = []
        for move in moves:
            verb, label = verb_of(words, move, view.gain(move)), move_label(words, move, view)
            offer = Offer(_id_of(move), verb, label, partial(self._turn.attempt, move), move.cards | move.three)
            is_optional = move.kind == "meld" and not (self.picked or has_duty(view))
            offers.append(
                offer._replace(
                    primary=move == best,
                    dimmed=self._turn.is_guided and move not in legal,
                    tone="bright" if move.banked else "quiet" if is_optional else "calm",
                )
            )
        return offers

    def key(self, name: str) -> bool:
        hand, screen = list(self._table.layout.hand), self._shell.top
        if name.isdigit() and (number := (int(name) - 1) % 10) < len(hand):
            self.pick(1 << hand[number])
            screen.focus = next((offer.id for offer in self.offers() if self.picked), card_id(hand[number]))
        elif name in {"d", "e"} and self._turn.legal():
            self._turn.attempt(Move("discard", self.picked) if name == "d" else END)
        elif name == "escape" and (self.picked or self.suggested):
            self.hold(0)
        elif name in {"enter", "space"} and not screen.focus:
            self._turn.hurry()
        else:
            return False
        return True

    def tap(self, x: float, y: float) -> None:
        """Cards on the table are too small to be buttons, but a tap that does hit one picks it."""
        legal, words, layout = self._turn.legal(), self._shell.words, self._table.layout
        three, in_row = layout.three_at(x, y), layout.row_card_at(x, y)
        if not legal:
            self._turn.hurry()
        elif not three and not in_row:
            self.hold(0)
        elif selection.fitting(legal, three or in_row):
            self.pick(three or in_row)
        elif three:
            why = words("To take a three, you need a card that makes it a longer meld.")
            self.refuse(words("Rule {rule}: {reason}", rule=NOT_EXTENDED.rule, reason=why))
        elif self._table.view.row_used:
            self.refuse(refusal_text(words, ONE_FROM_ROW))
        else:
            why = words("A card leaves the row only to make a meld with cards from your hand.")
            self.refuse(words("Rule {rule}: {reason}", rule=ONE_FROM_ROW.rule, reason=why))

    def drag(self, drag: Drag) -> None:
        """Along the hand it arranges the cards, at any time. Anywhere else it plays the card."""
        table = self._table
        card = next((card for card in table.layout.hand if card_id(card) == drag.id), None)
        if card is None:
            return
        if not table.carried:
            self._picked_before_drag = self.picked
        is_arranging = table.places.hand.holds(drag.x, drag.y) or not self._turn.legal()
        before = self._picked_before_drag
        picked = before if is_arranging or before >> card & 1 else 1 << card
        if picked != self.picked or not table.carried or drag.phase != "move":
            self.hold(picked)
            self._shell.refresh()
        if is_arranging and drag.phase != "cancel":
            self._arrange(card, drag.x, drag.y)
        carried = Carried(card, drag.x, drag.y)
        if drag.phase == "move":
            table.carried = carried
            return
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
        legal, picked, table = self._turn.legal(), self.picked, self._table
        if three := table.layout.three_at(x, y):
            if len(takes := selection.fitting(legal, picked | three)) > 1:
                self.hold(picked | three)
                return None
            return next(iter(takes), Move("take", picked, three))
        if (in_row := table.layout.row_card_at(x, y)) and (plays := selection.fitting(legal, picked | in_row)):
            self.hold(picked | in_row)
            return plays[0] if picked.bit_count() > 1 and len(plays) == 1 else None
        if table.places.middle.rect.inset(-_NEAR_THE_ROW).holds(x, y):
            return Move("meld", picked | in_row) if in_row and picked.bit_count() > 1 else Move("discard", picked)
        melds = [move for move in selection.fitting(legal, picked) if move.kind == "meld"]
        return melds[0] if len(melds) == 1 and table.layout.seats[table.bottom].threes.holds(x, y) else None


def _id_of(move: Move) -> str:
    return "move-" + str(move).replace(" ", "-")
