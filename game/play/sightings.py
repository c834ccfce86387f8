"""What "assisted" means: a hint, an undo after a new card, or a look at the deal's cards anywhere else."""

from collections.abc import Iterable
from typing import NamedTuple

from game.rules.record.packed import Packed

from .modes import MODES
from .snapshot import Snapshot

UNKNOWN = "unknown"  # the match of a daily deal whose line in the history does not name it


class Sighting(NamedTuple):
    """Somebody has looked at a deal's cards. Other rules or seats do not make the cards new."""

    deal: str  # as in `Packed`
    deck: int
    match: str  # its id
    kind: str
    seats: str  # whose hands: p for a person, c for a computer
    moves: int  # how many a person made
    helped: bool  # by a hint or a late undo, or by seeing the cards face up
    given_up: bool
    when: int  # seconds since 1970

    @property
    def id(self) -> str:
        return f"seen-{self.deal}"

    def spoils(self, game: "Sighting") -> bool:
        """True if this look makes the `game` assisted."""
        if (self.deal, self.deck) != (game.deal, game.deck):
            return False
        if self.match == game.match or (UNKNOWN in {self.match, game.match} and self.kind == game.kind):
            # To give up and then import an earlier save counts as an undo.
            return self.when <= game.when and (self.helped or (self.given_up and self.moves > game.moves))
        if self.when >= game.when or (MODES[self.kind].is_random and MODES[game.kind].is_random):
            return False
        # The opening hand of one's own seat tells nothing that the game itself does not.
        return self.helped or self.moves > 0 or self.seats != game.seats


def at_table(game: Snapshot, when: int, given_up: bool = False) -> Sighting:
    seats = "".join("p" if player.is_person else "c" for player in game.setup.players)
    deal, deck = game.deal.deal, game.deal.options.deck
    return Sighting(deal, deck, game.id, game.kind, seats, len(game.choices), False, given_up, when)


def face_up(deal: Packed, when: int) -> Sighting:
    return Sighting(deal.deal, deal.options.deck, "replay", "practice", "all", 0, True, False, when)


def is_spoiled(game: Sighting, looks: Iterable[Sighting]) -> bool:
    return any(look.spoils(game) for look in looks)
