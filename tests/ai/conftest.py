import pytest

from game.ai.levels import choose
from game.rules.cards import DECKS, cards_in, cards_named, mask_of
from game.rules.deals import deal
from game.rules.moves import Three
from game.rules.options import Options
from game.rules.state import State


@pytest.fixture(scope="session")
def positions():
    """positions(7, options, "expert") lists every State of that deal, the last one over."""

    def play(number, options=Options(), level="beginner"):  # noqa: B008
        states = [deal(number, options)]
        while not (state := states[-1]).over:
            states.append(state.apply(choose(level, state.view(state.mover), number)))
        return states

    return play


@pytest.fixture(scope="session")
def table():
    """table("7h 8h Ks", row="9h") is the View of seat 0, to move. Threes are the left rival's.

    Unseen cards beyond the rivals' hands and `reserve` go to the row, from the low clubs up.
    """

    def make(hand, row="", threes=(), banks=("", "", ""), reserve=None, options=Options()):  # noqa: B008
        hand, row, banks = cards_named(hand), cards_named(row), tuple(map(cards_named, banks))
        threes = tuple(Three(1, cards_named(three)) for three in threes)
        rest = cards_in(DECKS[options.deck] & ~(hand | row | sum(banks) | sum(three.cards for three in threes)))
        hands = (hand, *(mask_of(rest.pop() for _ in range(5)) for _ in range(options.players - 1)))
        spare = 0 if reserve is None else len(rest) - reserve
        row |= mask_of(rest[:spare])
        return State(options, 2, 0, hands, tuple(rest[spare:]), row, threes, banks, False, False, False, ()).view(0)

    return make
