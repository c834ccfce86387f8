"""Who chooses a seat's moves. The referee waits for a Person, and asks any other seat to `think`."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from game.rules.moves import Move
from game.rules.view import View

from .match import Match
from .setup import Setup


class Person(NamedTuple):
    pass


class Computer(NamedTuple):
    def think(self, match: Match) -> Iterator[Move]:
        """The best move so far, after each slice of work."""
        return match.think()


class Script(NamedTuple):
    moves: Sequence[Move]  # of the whole deal, every seat's

    def think(self, match: Match) -> Iterator[Move]:
        yield self.moves[len(match.view(None).history)]


class Bot(NamedTuple):
    ask: Callable[[View], Iterator[Move | None]]  # None for as long as it has no answer

    def think(self, match: Match) -> Iterator[Move | None]:
        return self.ask(match.view(match.mover))


Seat = Person | Computer | Script | Bot


def seats_of(setup: Setup) -> list[Seat]:
    return [Person() if player.is_person else Computer() for player in setup.players]
