"""One deal of a table's log, played out from its choices."""

from functools import lru_cache
from hashlib import sha256
from itertools import count
from typing import NamedTuple

from game.rules.deals import DEAL_NUMBERS, shuffled
from game.rules.moves import END, Move
from game.rules.options import Options
from game.rules.record import Record
from game.rules.settled import scores_settled
from game.rules.state import State, opening

# A person's move is its place among the legal moves. A computer's is the complement, ~place, and so is negative.
Choices = tuple[int, ...]


class Illegal(ValueError):
    """A log breaks the rules."""


class Deal(NamedTuple):
    """What needs no choice is not in the log: the end of a turn that can only end, and the moves that cannot score."""

    start: Record
    state: State  # after the last choice
    end: State | None  # once no choice is left
    own_moves: tuple[int, ...]  # how many choices each seat's person has made
    by_computers: tuple[int, ...] = ()  # the number of each move, from 1, that one has chosen

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(move for _, move in (self.end or self.state).history)

    @property
    def record(self) -> Record:
        return self.start._replace(moves=self.moves)

    def stood_in(self, seat: int | None) -> tuple[int, ...]:
        return tuple(number for number in self.by_computers if self.state.history[number - 1][0] == seat)

    def after(self, choice: int) -> "Deal":
        place, mover, legal = max(choice, ~choice), self.state.mover, self.state.legal()
        if self.end or place >= len(legal):
            raise Illegal
        state = self.state.apply(legal[place])
        while state.legal() == [END]:
            state = state.apply(END)
        own_moves = tuple(made + (seat == mover and choice >= 0) for seat, made in enumerate(self.own_moves))
        by_computers = (*self.by_computers, len(self.state.history) + 1) if choice < 0 else self.by_computers
        return Deal(self.start, state, _played_out(state), own_moves, by_computers)


@lru_cache(maxsize=256)
def deal_of(options: Options, seed: int, index: int, choices: Choices) -> Deal:
    """Raises Illegal. The cache makes a log that is one move longer cost one move."""
    return _so_far(options, seed, index, choices)


@lru_cache(maxsize=64)
def _so_far(options: Options, seed: int, index: int, choices: Choices) -> Deal:
    if choices:
        return _so_far(options, seed, index, choices[:-1]).after(choices[-1])
    # As in any match, the deal passes on to the first number whose lot falls on the next dealer.
    for later in count(int.from_bytes(sha256(f"{seed} {index}".encode()).digest()[:6])):
        cards, dealer = shuffled(number := DEAL_NUMBERS[later % len(DEAL_NUMBERS)], options)
        if dealer == (seed + index) % options.players:
            break
    start = Record(options, cards, dealer, (), number)
    return Deal(start, opening(options, cards, dealer), None, (0,) * options.players)


def _played_out(state: State) -> State | None:
    """As `Match.finish` does it."""
    if not (state.over or scores_settled(state.view(None))):
        return None
    while not state.over:
        state = state.apply(state.legal()[-1])
    return state
