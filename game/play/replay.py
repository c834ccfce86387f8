"""A recorded deal with every card face up."""

from collections.abc import Sequence

from game.rules.cards import Card, Cards
from game.rules.events import Step, move_steps
from game.rules.record import Record
from game.rules.view import View

from .match import Match
from .setup import DEFAULT_LEVEL, Player, Setup, clean_name


class Replay:
    """`made` counts moves: 0 is the opening position. `seat` is the one whose side of the table we are on."""

    def __init__(self, record: Record, players: Sequence[Player] = ()) -> None:
        """A record alone does not say who was a computer, so without `players` everyone is a person."""
        self.record = record
        self.players = tuple(players or (Player(clean_name(name)) for name in record.names))
        self.length, self.number = len(record.moves), record.shared_number
        self._states = record.positions()

    @property
    def home_seat(self) -> int:
        """The likeliest to be the viewer's or the sender's: a shared replay names the computers."""
        return min(
            range(len(self.players)), key=lambda at: (not self.players[at].is_person, bool(self.players[at].name))
        )

    def view(self, made: int, seat: int) -> View:
        return self._states[made].view(seat, face_up=True)

    def hands(self, made: int) -> tuple[Cards, ...]:
        return self._states[made].hands

    def steps(self, made: int, seat: int) -> list[Step]:
        """The move that leads to this position, and then the next draw or the end of the deal."""
        before, after = self._states[made - 1 : made + 1]
        move, *then = (step.event for step in move_steps(before, self.record.moves[made - 1], after.mover))
        drawn = sum(event.cards for event in then)
        between = after._replace(hands=tuple(hand & ~drawn for hand in after.hands), reserve=before.reserve, over=False)
        return [Step(move, between.view(seat, face_up=True)), *(Step(event, self.view(made, seat)) for event in then)]

    def draws(self, made: int) -> list[tuple[int, Sequence[Card]]]:
        """The reserve by the seats that it will go to, the next to draw first. No move can change who gets what."""
        state, count = self._states[made], len(self.players)
        shares = [((state.mover + 1 + turn) % count, state.reserve[turn::count]) for turn in range(count)]
        return [(seat, cards) for seat, cards in shares if cards]

    def setup(self, seat: int, name: str = "") -> Setup:
        """The same table for one person at `seat`. Other people give way to computers."""
        level = next((player.level for player in self.players if player.level), DEFAULT_LEVEL)
        rivals = [player if player.level else Player(level=level) for player in self.players]
        return Setup(self.record.options, (*rivals[:seat], Player(name), *rivals[seat + 1 :]))

    def again(self, seat: int, name: str = "") -> Match:
        """The same cards from the start. They have been seen, so the deal counts as assisted."""
        return Match.from_record(self.record._replace(moves=()), self.setup(seat, name), "free")
