"""Deal numbers: one number stands for a shuffle, a cut and the lot for the dealer."""

from random import Random

from .cards import DECKS, Card, cards_in
from .options import Options
from .state import State, opening

DEAL_NUMBERS = range(1, 1_000_000_000)


def shuffled(number: int, options: Options) -> tuple[tuple[Card, ...], int]:
    """The deck after the cut, and the dealer. Shared links rely on this never changing."""
    # Python promises the same stream in every version only from random(), so no shuffle() or randrange().
    random = Random(number).random
    cards = cards_in(DECKS[options.deck])
    for last in range(len(cards) - 1, 0, -1):
        other = int(random() * (last + 1))
        cards[last], cards[other] = cards[other], cards[last]
    cut = 1 + int(random() * (len(cards) - 1))
    return (*cards[cut:], *cards[:cut]), int(random() * options.players)


def deal(number: int, options: Options) -> State:
    """The opening position of a numbered deal."""
    return opening(options, *shuffled(number, options))
