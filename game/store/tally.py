"""A packed deal's scores, counted from its text. Playing its moves takes too long for every deal of a history."""

import re

from game.rules.cards import points
from game.rules.options import HAND_SIZE, Options

from .documents import Damaged

_POINTS = {
    letter: points(1 << card) for card, letter in enumerate("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz")
}
_MOVES = re.compile("[12][A-Za-z]+0|[A-Za-z3]")


def final_scores(packed: str, options: Options) -> tuple[int, ...]:
    """For a text that `table_of` has passed. Raises Damaged unless the moves end the deal."""
    _, table, _, moves, _ = packed.split("-")
    players = options.players
    seat, reserve = int(table[-1]) % players, options.deck - players * HAND_SIZE - 1
    held, scores, row, threes, over = [HAND_SIZE] * players, [0] * players, set(), {}, False
    held[seat] += 1
    for move in _MOVES.findall(moves):
        if over:
            raise Damaged("deal")
        if len(move) == 1:  # a discard, or the end of a turn
            if move != "3":
                row.add(move)
                held[seat] -= 1
            over = not held[seat] or (options.quick_end and not reserve)
            seat = (seat + 1) % players
            if reserve:
                reserve -= 1
                held[seat] += 1
            continue
        cards = move[1:-1]
        held[seat] -= len(set(cards[3:] if move[0] == "2" else cards) - row)
        over = not held[seat]
        if len(cards) == 3:
            threes[cards] = seat
        else:
            threes.pop(cards[:3], None)
            scores[seat] += sum(map(_POINTS.__getitem__, cards))
    if not over:
        raise Damaged("deal")
    if options.threes_score:
        for cards, owner in threes.items():
            scores[owner] += sum(map(_POINTS.__getitem__, cards))
    return tuple(scores)
