"""What "unaided" means: no hint, no undo after a new card, and no look at the deal's cards anywhere else."""

from typing import NamedTuple

from game.rules.record import Record
from game.rules.record.packed import pack

from .match import Match
from .modes import MODES, PRACTICE
from .setup import Setup

UNKNOWN = "unknown"  # the match of a daily deal whose line in the history does not name it


class Sighting(NamedTuple):
    """Somebody at this device has looked at a deal's cards."""

    cards: str
    match: str  # its id
    kind: str
    seats: str  # whose hands
    moves: int  # how many a person made
    assisted: bool = False  # by help, or because its cards had been seen before
    helped: bool = False  # by a hint or a late undo, or by seeing the cards face up
    given_up: bool = False

    def spoils(self, other: "Sighting") -> bool:
        """Whether, having had this look, one cannot play on unaided from the other."""
        if self.cards != other.cards:
            return False
        if self.is_same_match(other):
            # An older copy of a game that was given up is an undo by other means.
            return self.assisted or (self.given_up and self.moves > other.moves)
        if MODES[self.kind].is_random and MODES[other.kind].is_random:
            return False
        # The opening hand of one's own seat tells nothing that the other game does not.
        return self.helped or self.moves > 0 or self.seats != other.seats

    def is_same_match(self, other: "Sighting") -> bool:
        return self.match == other.match or (UNKNOWN in {self.match, other.match} and self.kind == other.kind)


def at_table(match: Match) -> Sighting:
    snapshot, people = match.snapshot(), match.people
    moves = sum(seat in people for seat, _ in match.view(None).history)
    cards = cards_key(pack(snapshot.deal._replace(moves=())))
    return Sighting(cards, snapshot.id, match.kind, seats_key(match.setup), moves, match.assisted, match.assisted)


def face_up(record: Record) -> Sighting:
    return Sighting(
        cards_key(pack(record._replace(moves=()))), "replay", PRACTICE.name, "all", 0, assisted=True, helped=True
    )


def cards_key(packed: str) -> str:
    """The deck and its order, from a packed deal. Other rules or seats do not make the cards new."""
    _, table, deal, _ = packed.split("-", 3)
    return f"{table[:2]}-{deal}"


def seats_key(setup: Setup) -> str:
    return "".join("p" if player.is_person else "c" for player in setup.players)
