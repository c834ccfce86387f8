"""All that a table's devices agree on: who sits there, what they play, and every choice of the evening."""

from hashlib import sha256
from typing import NamedTuple

from game.rules.record.packed import Packed

from ..modes import TOGETHER
from ..setup import Player, Scores, Setup
from ..snapshot import Played, Snapshot
from .deal import Choices, Deal, Illegal, deal_of
from .tickets import earlier

MOST_DEALS = 150  # which keeps a message small
_LONGEST_MATCH = 50


class Guest(NamedTuple):
    id: str  # their first ticket
    name: str
    face: str


class Log(NamedTuple):
    terms: Setup  # with a computer in every seat. The guests take the first seats from them
    guests: tuple[Guest, ...]  # the host first, and alone until the cards are dealt
    seed: int = 0  # of all deals
    deals: tuple[Choices, ...] = ()
    tickets: tuple[str, ...] = ()  # each guest's latest

    @property
    def rank(self) -> tuple[object, ...]:
        """Of two logs the greater holds: the one with more moves by people, and then the longer.

        So a player who is back in time overrules their stand-in, and one who is late undoes nobody's move.
        """
        choices = [choice for deal in self.deals for choice in deal]
        return sum(choice >= 0 for choice in choices), len(self.deals), len(choices), self.deals

    def deal(self, index: int = -1) -> Deal:
        index %= len(self.deals)
        return deal_of(self.terms.options, self.seed, index, self.deals[index])

    def own_moves(self, seat: int) -> int:
        return sum(self.deal(index).own_moves[seat] for index in range(len(self.deals)))

    def with_choice(self, choice: int) -> "Log":
        return self._replace(deals=(*self.deals[:-1], (*self.deals[-1], choice)))

    def check(self, known: "Log | None") -> None:
        """Raises Illegal unless every move is legal and every person's has its ticket. `known` has been checked."""
        seats = range(len(self.terms.players))
        if not all(self.deal(index).end for index in range(len(self.deals) - 1)):
            raise Illegal
        if any(map(self.own_moves, seats[len(self.guests) :])):
            raise Illegal
        for seat, guest in enumerate(self.guests):
            sure = (known.own_moves(seat), known.tickets[seat]) if known and known.deals else (0, guest.id)
            (few, old), (many, new) = sorted([sure, (self.own_moves(seat), self.tickets[seat])])
            if earlier(new, many - few) != old:
                raise Illegal

    def setup(self, seat: int | None) -> Setup:
        """The table as one seat has it, to which the other guests are friends."""
        people = [Player(it.name, face="" if at == seat else it.face) for at, it in enumerate(self.guests)]
        return self.terms._replace(players=(*people, *self.terms.players[len(people) :]))

    def game(self, seat: int | None, index: int = -1) -> Snapshot:
        """The match that a deal is part of, up to that deal."""
        index %= len(self.deals)
        sheet: list[Scores] = []
        for before in range(index):
            deal = self.deal(before)
            sheet.append((deal.end or deal.state).scores())
            if self.terms.is_over(sheet, 0):
                sheet = []
        first = index - len(sheet)
        *played, last = (Packed.of(self.deal(at).record) for at in range(first, index + 1))
        id = sha256(f"match {self.seed} {first}".encode()).hexdigest()[:12]
        game = Snapshot(id, TOGETHER.name, self.setup(seat), last, (*sheet,), (*(Played(it, False) for it in played),))
        return game._replace(stood_in=self.deal(index).stood_in(seat))

    @property
    def is_over(self) -> bool:
        """Whether its last match has been played to the end."""
        return bool(self.deals and self.deal().end) and self.game(None).match_over

    @property
    def has_room(self) -> bool:
        """For another deal. A match is not begun unless it can end."""
        return len(self.deals) < MOST_DEALS - _LONGEST_MATCH * self.is_over
