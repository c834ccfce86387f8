"""Picking cards and choosing a move, by tap or key."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from game.play import hope
from game.rules.cards import Cards
from game.rules.moves import END, Move
from game.rules.refusals import NOT_EXTENDED, ONE_FROM_ROW
from game.text.narration import move_label, read_loss, read_partners, refusal_text
from game.ui.shell import Shell

from . import selection
from .offers import Offer, verb_of
from .picker import PickerPanel
from .prompts import has_duty
from .reading import card_id
from .table import Table


class Turn(Protocol):
    @property
    def is_guided(self) -> bool: ...

    @property
    def shows_hope(self) -> bool: ...

    def legal(self) -> list[Move]:
        """The moves that the person may make now: none while they wait."""

    def attempt(self, move: Move) -> None: ...

    def hurry(self) -> None: ...

    def keep_desk(self) -> None:
        """The hand may have a new order."""


class Hand:
    def __init__(self, shell: Shell, table: Table, turn: Turn) -> None:
        self._shell, self._table, self._turn = shell, table, turn
        self.picked: Cards = 0
        self.suggested: Move | None = None
        self.note: Callable[[], str] | None = None  # in the message's place until other cards are picked

    def pick(self, cards: Cards) -> None:
        legal, table = self._turn.legal(), self._table
        if table.playback.waits_for_draw:
            self.refuse(self._shell.words("Draw a card first."))
        elif legal or (table.you is not None and not table.view.over):  # a shared device is about to be passed on
            # Without guidance any cards can be picked together, or the game would tell which belong together.
            is_guided = self._turn.is_guided
            self.hold(selection.after_picking(legal, self.picked, cards) if is_guided else self.picked ^ cards)
            self._shell.sound("select")
            if told := self._about_picked():
                self._shell.device.announce(told)

    def _about_picked(self) -> str:
        words, view = self._shell.words, self._table.view
        told = ["; ".join(offer.label for offer in self.offers() if self.picked)]
        if self._lone_card and self._turn.shows_hope:
            told.append(read_partners(words, self._partners()))
            told.append("" if view.played else read_loss(words, hope.outs(view), hope.outs(view, self.picked)))
        return "\n".join(filter(None, told))

    @property
    def _lone_card(self) -> Cards:
        return self.picked & self._table.view.hand if self.picked.bit_count() == 1 else 0

    def _partners(self) -> Cards:
        return hope.partners(self._table.view, self._lone_card) if self._turn.shows_hope else 0

    def hold(self, cards: Cards) -> None:
        """Have just these cards picked."""
        self.picked, self.suggested, self.note, self._table.carried = cards, None, None, None

    def suggest(self, move: Move, why: Callable[[], str] | None = None) -> None:
        """Pick a move's cards and put the focus on its button."""
        self.picked, self.suggested, self.note = move.cards | move.three, move, why
        self._shell.top.focus = _id_of(move)

    def refuse(self, why: str) -> None:
        """In a lesson it is the teacher's word, and takes the place of the task."""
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
        if not legal:
            return []
        if not (self._turn.is_guided or picked):
            return [END] if view.played else []
        # Without guidance, a move that lacks a card would give that card away.
        moves = selection.fitting(legal, picked, exactly=not self._turn.is_guided)
        if self.suggested:
            moves = [self.suggested, *(move for move in moves if move != self.suggested)]
        if self._lone_card:
            # The move that one expects here is shown even when it is refused, so that it can say why.
            expected = END if view.played else Move("discard", picked)
            # Then the ways out stay in sight beside it.
            moves = moves or (selection.fitting(legal, 0) if self._turn.is_guided and expected not in legal else [])
            moves += [] if expected in moves else [expected]
        elif not moves and picked.bit_count() > 2 and picked & (view.hand | view.row):
            # Pressed, it says why it is none.
            three = next((three.cards for three in view.threes if three.cards & picked), 0)
            moves = [selection.take_with(picked, three) if three else Move("meld", picked)]
        return moves

    def marked(self) -> tuple[Cards, Cards]:
        """The cards that can be banked, and those that go with the picked one or make a three that must be laid."""
        legal = self._turn.legal()
        plays = [move for move in self._moves() if move.kind in {"meld", "take"} and move in legal]
        banks = [move for move in plays if move.banked]
        if self._turn.is_guided and not (banks or self.suggested):
            banks = [move for move in legal if move.banked]  # they stay in sight while another card is picked
        is_due = has_duty(self._table.view) and not banks
        threes = [move for move in plays if not move.banked and (self.picked or is_due)]
        partners = 0 if self.suggested else self._partners()
        return selection.cards_of(banks), selection.cards_of(threes) | partners

    def offers(self) -> list[Offer]:
        words, view, legal, moves = self._shell.words, self._table.view, self._turn.legal(), self._moves()
        best = self.suggested or next((move for move in moves if self.picked or move.banked or has_duty(view)), None)
        offers, is_due = [], has_duty(view) and not any(move.banked for move in moves)
        for move in moves:
            verb, label = verb_of(words, move, view.gain(move)), move_label(words, move, view)
            offer = Offer(_id_of(move), verb, label, partial(self._turn.attempt, move), move.cards | move.three)
            is_optional = move.kind == "meld" and not (move.banked or self.picked or is_due)
            is_poor = selection.is_outdone(move, moves) or (is_optional and len(moves) > 1)
            offers.append(
                offer._replace(
                    primary=move == best,
                    dimmed=self._turn.is_guided and move not in legal,
                    tone="bright" if move.banked else "quiet" if is_optional else "calm",
                    is_spare=is_poor and move != self.suggested and offer.cards != self.picked,
                )
            )
        could_add = (self.picked or view.options.row_takes) and (view.row or view.threes)
        if legal and could_add and not (self._turn.is_guided or self.suggested):
            offers.append(self._picker())
        return offers

    def _picker(self) -> Offer:
        shell = self._shell
        show = partial(shell.open, PickerPanel(shell, self._table.view, self._pick_on_table))
        verb = shell.words.within("button", "From the table")
        return Offer("from-table", verb, shell.words("Add from the table"), show, tone="quiet")

    def _pick_on_table(self, cards: Cards) -> None:
        """Without guidance, the answer must not depend on what else the hand holds."""
        words, view, legal = self._shell.words, self._table.view, self._turn.legal()
        is_three, is_guided = not cards & view.row, self._turn.is_guided
        if is_guided:
            is_allowed = bool(selection.fitting(legal, cards))
        else:
            is_attempt = is_three and self.picked & view.hand and not self.picked & cards
            is_allowed = not is_attempt or selection.take_with(self.picked, cards) in legal
        if is_allowed:
            self.pick(cards)
            self._shell.top.focus = next((offer.id for offer in self.offers()), "")
        elif is_three:
            why = words("To take an open three, you need a fourth card that fits.")
            self.refuse(words("Rule {rule}: {reason}", rule=NOT_EXTENDED.rule, reason=why))
        elif view.row_used:
            self.refuse(refusal_text(words, ONE_FROM_ROW))
        else:
            why = words("A card leaves the row only to make a meld with cards from your hand.")
            self.refuse(words("Rule {rule}: {reason}", rule=ONE_FROM_ROW.rule, reason=why))

    def sort(self) -> None:
        shell, by_rank = self._shell, self._shell.settings.sort == "suit"
        shell.change(sort="rank" if by_rank else "suit")
        self._table.orders.pop(self._table.bottom, None)
        self._turn.keep_desk()
        shell.device.announce(shell.words("Sorted by rank.") if by_rank else shell.words("Sorted by suit."))

    def key(self, name: str) -> bool:
        hand, screen = list(self._table.layout.hand), self._shell.top
        if name.isdigit() and (number := (int(name) - 1) % 10) < len(hand):
            self.pick(1 << hand[number])
            screen.focus = next(
                (offer.id for offer in self.offers() if self.picked and not offer.is_spare), card_id(hand[number])
            )
        elif name in {"d", "e"} and self._turn.legal():
            self._turn.attempt(Move("discard", self.picked) if name == "d" else END)
        elif name == "s":
            self.sort()
        elif name == "escape" and (self.picked or self.suggested):
            self.hold(0)
        elif name in {"enter", "space"} and not screen.focus:
            self._turn.hurry()
        else:
            return False
        return True

    def tap(self, x: float, y: float) -> None:
        """Cards on the table are too small to be buttons, but a tap that does hit one picks it."""
        layout = self._table.layout
        if not self._turn.legal():
            if not self._table.places.hand.holds(x, y):  # the button that shows the next hand will lie there
                self._turn.hurry()
        elif cards := layout.three_at(x, y) or layout.row_card_at(x, y):
            self._pick_on_table(cards)
        else:
            self.hold(0)


def _id_of(move: Move) -> str:
    return "move-" + str(move).replace(" ", "-")
