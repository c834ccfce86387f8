"""The players who count no cards: the two yardsticks, the beginner and the amateur."""

from collections.abc import Callable, Iterator
from random import Random

from game.rules.cards import POINTS, Cards, cards_in, points
from game.rules.melds import THREES
from game.rules.moves import Move
from game.rules.scoring import win_share
from game.rules.view import View

from .turns import Turn, turns

Dice = Callable[[], float]  # Random.random

# For each card, the cards that share some three with it.
PARTNERS = [0] * 52
for _three in THREES:
    for _card in cards_in(_three):
        PARTNERS[_card] |= _three ^ 1 << _card

# How often a beginner notices a take, and a meld that needs a card from the row.
SEES_TAKE = 0.85
SEES_ROW = 0.6
AMATEUR_HANDICAP = 5
LIKES_THREES = 0.55  # of their points: enough for an amateur to lay some threes of high cards that it need not


def dice_for(view: View, seed: int) -> Dice:
    """Dice that fall afresh in each position, and the same whenever it comes again."""
    return Random(((seed << 52 | view.hand) << 52 | view.row) << 10 | len(view.history)).random


def random_move(view: View, dice: Dice) -> Move:
    legal = view.legal()
    return legal[int(dice() * len(legal))]


def greedy_move(legal: list[Move], hand: Cards) -> Move:
    """The fixed yardstick: bank the most now, lay a three only when bound to, and throw the loneliest low card."""
    last = legal[-1]
    bound = last.kind in {"meld", "take"}
    plays = [move for move in legal if move.banked] or (legal if bound else [])
    if plays:
        return min(plays, key=lambda move: (-points(move.cards | move.three), cards_in(move.cards | move.three)))
    return last if last.kind == "end" else Move("discard", 1 << loneliest(hand))


def loneliest(hand: Cards) -> int:
    """The card that greedy throws."""
    worst, lowest, rest = 0, 1000, hand
    while rest:
        card = (rest & -rest).bit_length() - 1
        rest &= rest - 1
        worth = 12 * (hand & PARTNERS[card]).bit_count() + POINTS[card]
        if worth < lowest:
            worst, lowest = card, worth
    return worst


def beginner_move(view: View, dice: Dice) -> Move:
    """Lay whatever it notices, as soon as it notices it. Keep pairs, with little thought for which."""
    legal = view.legal()
    sees_take, sees_row = dice() < SEES_TAKE, dice() < SEES_ROW
    plays = [move for move in legal if move.kind in {"meld", "take"}]
    noticed = [move for move in plays if (sees_take or move.kind != "take") and (sees_row or not move.cards & view.row)]
    if noticed:
        return max(noticed, key=lambda move: (points(move.banked), points(move.cards)))
    if legal[-1].kind == "end":
        return legal[-1]
    card = min(
        cards_in(view.hand), key=lambda card: 12 * (view.hand & PARTNERS[card]).bit_count() + POINTS[card] + 8 * dice()
    )
    return Move("discard", 1 << card)


def amateur_moves(view: View, dice: Dice) -> Iterator[Move]:
    """Plan the whole turn and keep the cards that go together, without asking whether their partners are gone."""
    return pick_turn(view, _amateur_worth, AMATEUR_HANDICAP, dice)


def pick_turn(view: View, worth: Callable[[Turn], float], handicap: float, dice: Dice) -> Iterator[Move]:
    """The first move of the turn that is worth most so far, after each one that is weighed.

    Dice take up to `handicap` points off a discard, never off a play. Of two ways to a position the shorter wins.
    """
    best, most = greedy_move(view.legal(), view.hand), -1e9
    for turn in turns(view):
        yield best
        value = worth(turn) - (handicap * dice() if turn.discard else len(turn.moves) / 1000)
        if value > most:
            best, most = turn.moves[0], value
    yield best


def _amateur_worth(turn: Turn) -> float:
    after = turn.after
    assert after.seat is not None
    scores = after.scores()
    if after.over:
        return scores[after.seat] + 200 * (win_share(scores, after.seat) - 0.4)
    worth = 3.0 * scores[after.seat] + 8 * after.held[after.seat]
    worth += LIKES_THREES * sum(points(cards) for owner, cards in after.threes if owner == after.seat)
    for card in cards_in(after.hand):
        worth += 3 * (after.hand & PARTNERS[card]).bit_count() + POINTS[card] / 2
    return worth
