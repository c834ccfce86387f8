"""Random deals on every table and under every mix of house rules: `python -m build.soak [--deals N] [--seed N]`.

Each must keep every card, always offer a move, end, and survive being written down and read back.
"""

import argparse
import time
from collections import Counter
from itertools import combinations
from random import Random

from tqdm import tqdm

from game.rules.cards import DECKS, mask_of
from game.rules.deals import DEAL_NUMBERS, shuffled
from game.rules.melds import MELDS
from game.rules.options import DECK_SIZES, HOUSE_RULES, PLAYER_COUNTS, Options
from game.rules.record import Record, read, write
from game.rules.record.packed import pack, unpack
from game.rules.settled import scores_settled
from game.rules.state import State

TABLES = [
    Options(deck, players).with_house_rules(rules)
    for deck in DECK_SIZES
    for players in PLAYER_COUNTS
    for count in range(len(HOUSE_RULES) + 1)
    for rules in combinations(HOUSE_RULES, count)
]
# A card leaves a hand once and the row at most once, every move but `end` takes one, and `end` follows such a move.
MOST_MOVES = 4 * 52


def random_record(number: int, options: Options) -> Record:
    """A whole deal of random moves, the same for the same number."""
    record = Record(options, *shuffled(number, options), (), number)
    state, dice = record.positions()[0], Random(number)
    while (legal := state.legal()) and len(state.history) <= MOST_MOVES:
        state = state.apply(dice.choice(legal))
    return record._replace(moves=tuple(move for _, move in state.history))


def fault(record: Record) -> str | None:
    positions = record.positions()
    end = positions[-1]
    if not end.over:
        return "it does not end" if end.legal() else "no move is offered"
    if all(end.hands) and not (record.options.quick_end and not end.reserve):
        return "it ends with no hand empty"
    for index, state in enumerate(positions):
        if found := _position_fault(state, end):
            return f"after {index} moves {found}"
    if read(write(record)) != record or unpack(pack(record)) != record:
        return "its record reads back as another deal"
    return None


def _position_fault(state: State, end: State) -> str | None:
    threes = [cards for _, cards in state.threes]
    places = [*state.hands, mask_of(state.reserve), state.row, *threes, *state.banks]
    # A sum of masks carries where two overlap, and so has fewer bits than they do.
    if sum(places) != DECKS[state.options.deck] or sum(map(int.bit_count, places)) != state.options.deck:
        return "a card is lost or doubled"
    if any(cards not in MELDS or cards.bit_count() != 3 for cards in threes):
        return "an open three is no three"
    if state.scores() != end.scores() and scores_settled(state.view(None)):
        return "the scores count as settled, but change later"
    return None


def soak(deals: int, seed: int) -> Counter[str]:
    dice, seen = Random(seed), Counter[str]()
    for index in tqdm(range(deals), unit="deal", disable=None):
        record = random_record(dice.choice(DEAL_NUMBERS), TABLES[index % len(TABLES)])
        if found := fault(record):
            raise AssertionError(f"{found}:\n{write(record)}")
        seen.update(move.kind for move in record.moves)
    return seen


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    seen = soak(args.deals, args.seed)
    print(f"{args.deals:,} deals on {len(TABLES)} tables, {seen.total():,} moves, no fault; {dict(seen)}")
    print(f"{time.process_time():.0f} s of CPU")


if __name__ == "__main__":
    main()
