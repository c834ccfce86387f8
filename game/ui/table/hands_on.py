"""A table at which a person picks cards and moves, by tap, drag or key."""

from collections.abc import Sequence
from functools import partial

from game.rules.cards import Cards, cards_in
from game.rules.melds import holds_meld
from game.rules.moves import END, Move
from game.rules.refusals import ONE_FROM_ROW, refusal
from game.text import capital
from game.text.cards import card_name
from game.text.narration import move_label, refusal_text
from game.ui.kit.controls import Control
from game.ui.kit.intents import Drag
from game.ui.kit.scene import Scene
from game.ui.screens.moves import MovesPanel

from . import selection
from .board import Board
from .offers import Offer, verb_of
from .poses import Marks


class HandsOn(Board):
    picked: Cards = 0
    suggested: Move | None = None

    def legal(self) -> list[Move]:
        """The moves that the person may make now: none while they wait."""
        raise NotImplementedError

    def make(self, move: Move) -> None:
        raise NotImplementedError

    def hurry(self) -> None:
        """The person has tapped while waiting."""
        self.skip()

    def attempt(self, move: Move) -> None:
        if why := refusal(self.view, move):
            self.refuse(refusal_text(self.words, why))
            return
        self.put_back()
        self.shell.ignore_double_tap()
        self.make(move)

    def refuse(self, why: str) -> None:
        self.shell.say(why)
        self.shell.sound("refuse")

    def pick(self, cards: Cards) -> None:
        if not self.legal():
            self.hurry()
            return
        self.picked, self.suggested = selection.after_picking(self.legal(), self.picked, cards), None
        self.shell.sound("select")
        if self.picked:
            self.shell.device.announce("; ".join(offer.label for offer in self.offers()))

    def suggest(self, move: Move) -> None:
        """Pick a move's cards and put the focus on its button."""
        self.picked, self.suggested, self.focus = move.cards | move.three, move, _id_of(move)

    def put_back(self) -> None:
        self.picked, self.suggested, self.carried = 0, None, None

    # What is shown

    def marks(self) -> Marks:
        return Marks(self.picked, selection.playable(self.legal(), self.picked))

    def offers(self) -> Sequence[Offer]:
        legal = self.legal()
        moves = selection.fitting(legal, self.picked)
        if self.suggested:
            moves = [self.suggested, *(move for move in moves if move != self.suggested)]
        if legal and self.picked.bit_count() == 1 and self.picked & self.view.hand:
            # The move that one expects here is shown even when it is refused, so that it can say why.
            expected = END if self.view.played else Move("discard", self.picked)
            moves += [] if expected in moves else [expected]
        best = self.suggested or (moves[0] if moves and (self.picked or moves[0].banked) else None)
        return [self._offer(move, move == best, move not in legal) for move in moves]

    def _offer(self, move: Move, primary: bool, refused: bool) -> Offer:
        verb, label = verb_of(self.words, move), move_label(self.words, move, self.view)
        return Offer(_id_of(move), verb, label, partial(self.attempt, move), move.cards | move.three, primary, refused)

    def show_all_offers(self) -> None:
        self.shell.open(MovesPanel(self.shell, self.offers()))

    def prompt(self) -> str:
        words, view = self.words, self.view
        can_play = any(move.kind in {"meld", "take"} for move in self.legal())
        if holds_meld(view.hand) and not view.options.free_melding:
            return words("You hold a meld, so you must play.")
        if view.played:
            return words("Play on, or end your turn.")
        if can_play:
            return words("Your turn. Play the marked cards, or pick a card to discard.")
        return words("Your turn. Pick a card to discard.")

    def draw_hand(self, scene: Scene) -> None:
        for card, rect in self.poses.hand.items():
            name, on = capital(card_name(self.words, card)), bool(self.picked >> card & 1)
            control = Control(f"card-{card}", "toggle", name, rect, partial(self.pick, 1 << card), on, radius=8)
            scene.control(control._replace(drags=True))

    def home(self) -> str:
        return next((f"card-{card}" for card in self.poses.hand), "")

    # Input

    def key(self, name: str) -> bool:
        hand = list(self.poses.hand)
        if name.isdigit() and (number := (int(name) - 1) % 10) < len(hand):
            self.pick(1 << hand[number])
            self.focus = next((offer.id for offer in self.offers() if self.picked), f"card-{hand[number]}")
        elif name == "d" and self.legal():
            focused = 1 << int(self.focus[5:]) if self.focus.startswith("card-") else 0
            self.attempt(Move("discard", self.picked or focused))
        elif name == "e" and self.legal():
            self.attempt(END)
        elif name == "escape" and (self.picked or self.suggested):
            self.put_back()
        else:
            return super().key(name)
        return True

    def tap(self, x: float, y: float) -> None:
        """Cards on the table are too small to be buttons, but a tap that does hit one picks it."""
        legal, words = self.legal(), self.words
        three, in_row = self._three_at(x, y), self._row_card_at(x, y)
        if not legal:
            self.hurry()
        elif not three and not in_row:
            self.put_back()
        elif selection.fitting(legal, three or in_row):
            self.pick(three or in_row)
        elif three:
            self.refuse(words("To take a three, you need a card that makes it a longer meld."))
        elif self.view.row_used:
            self.refuse(refusal_text(words, ONE_FROM_ROW))
        else:
            self.refuse(words("A card leaves the row only to make a meld with cards from your hand."))

    def drag(self, drag: Drag) -> None:
        card = int(drag.id.removeprefix("card-"))
        if card not in self.poses.hand or not self.legal():
            self.carried = None
        elif drag.phase == "move":
            if not self.carried:
                self.picked, self.suggested = self.picked if self.picked >> card & 1 else 1 << card, None
                self.shell.refresh()
            self.carried = card, drag.x, drag.y
        else:
            self.motion.put(card, self.carry(card, drag.x, drag.y))
            self.carried = None
            if drag.phase == "drop" and (move := self._dropped(1 << card, drag.x, drag.y)):
                self.attempt(move)

    def _dropped(self, card: Cards, x: float, y: float) -> Move | None:
        picked = self.picked | card
        if three := self._three_at(x, y):
            return next(iter(selection.fitting(self.legal(), picked | three)), Move("take", picked & ~three, three))
        if self.at.row.inset(-16).holds(x, y):
            return Move("discard", card)
        melds = [move for move in selection.fitting(self.legal(), picked) if move.kind == "meld"]
        return melds[0] if len(melds) == 1 and self.poses.seats[self.bottom].threes.holds(x, y) else None

    def _three_at(self, x: float, y: float) -> Cards:
        """The three under the point, or failing that one close by."""
        threes = self.poses.threes.items()
        return next((three for slack in (0, -10) for three, rect in threes if rect.inset(slack).holds(x, y)), 0)

    def _row_card_at(self, x: float, y: float) -> Cards:
        lying = self.poses.cards
        return sum(1 << card for card in cards_in(self.view.row) if card in lying and lying[card].rect.holds(x, y))


def _id_of(move: Move) -> str:
    return "move-" + str(move).replace(" ", "-")
