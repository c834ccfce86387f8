"""What can still happen after a move, found with the engine alone.

That something can happen is shown by an example: a layout of the unseen cards, and legal moves from there. That it
cannot is shown by trying every way to build the meld, with time and luck on the builder's side.
"""

from collections.abc import Callable, Iterator
from itertools import combinations
from random import Random

from game.rules.cards import Cards, cards_in, mask_of
from game.rules.melds import MELDS, holds_meld
from game.rules.moves import Move, Three, legal_moves
from game.rules.state import State
from game.rules.view import View

ROUNDS = 5  # enough to draw a whole four
BANKABLE = [meld for meld in MELDS if meld.bit_count() > 3]

Goal = Callable[[State, Move], object]


def can_happen(
    view: View, move: Move, cards: Cards, seats: list[int], goal: Goal, random: Random, attempts: int
) -> bool:
    """Whether, in a turn after the one that starts with `move`, one of `seats` can make a move that `goal` accepts.

    The search steers `cards` towards them, and keeps the other cards out of the way.
    """
    for _ in range(attempts):
        if (state := _layout(view, cards, seats, random)) and _plays_out(state, move, cards, seats, goal, random):
            return True
    return False


def _layout(view: View, cards: Cards, seats: list[int], random: Random) -> State | None:
    players, me = view.options.players, view.mover
    hands = [view.hand * (seat == me) for seat in range(players)]
    reserve: list[int | None] = [None] * view.reserve
    favoured = random.choice(seats) if random.random() < 0.7 else random.randrange(players)
    placed, rest = cards_in(cards & view.unseen()), cards_in(view.unseen() & ~cards)
    random.shuffle(placed)
    for card in placed:
        seat = favoured if random.random() < 0.8 else random.randrange(players)
        draws = [at for at in range((seat - me - 1) % players, view.reserve, players) if reserve[at] is None]
        if hands[seat].bit_count() < view.held[seat] and (not draws or random.random() < 0.6):
            hands[seat] |= 1 << card
        elif draws:
            reserve[draws[0]] = card
        else:
            rest.append(card)
    random.shuffle(rest)
    moved = {seat for seat, _ in view.history}
    for seat in range(players):
        hands[seat] |= mask_of(rest.pop() for _ in range(view.held[seat] - hands[seat].bit_count()))
        if seat != me and seat in moved and holds_meld(hands[seat]) and not view.options.free_melding:
            return None  # it could not have ended its turn
    order = tuple(rest.pop() if card is None else card for card in reserve)
    return State(view.options, view.dealer, me, tuple(hands), order, view.row, view.threes, view.banks, view.played,
                 view.row_used, False, ())  # fmt: skip


def _plays_out(state: State, first: Move, cards: Cards, seats: list[int], goal: Goal, random: Random) -> bool:
    me, turns = state.mover, 0
    move = first
    while True:
        turns += move.kind in {"discard", "end"}
        state = state.apply(move)
        if state.over or turns > ROUNDS * state.options.players:
            return False
        legal = state.legal()
        if turns and state.mover in seats and any(goal(state, it) for it in legal):
            return True
        aside = [it for it in legal if not (it.cards | it.three) & cards]
        helping = [it for it in legal if it.cards and not it.cards & ~cards and not it.banked]
        if helping and state.mover not in seats and state.mover != me and random.random() < 0.8:
            move = helping[0] if random.random() < 0.7 else random.choice(helping)
        else:
            move = random.choice([it for it in aside if it.kind in {"discard", "end"}] or aside or legal)


def melds_not_ruled_out(view: View, cards: Cards, *, by_rival: bool = False) -> list[Cards]:
    """Every meld with these cards that could be banked, if all the cards in hands and the reserve fell right."""
    in_hands = view.unseen() if by_rival else view.unseen() | view.hand
    # A rival gets the seat's cards only by way of the row, or of a three that the seat lays.
    row = view.row | view.hand if by_rival else view.row
    open_threes = [three.cards for three in view.threes]
    size = 52 if view.options.row_takes or not by_rival else max(_largest_hands(view))
    free = view.options._replace(free_melding=True)

    def can_play(move: Move) -> bool:
        hand = move.cards & in_hands
        threes = (Three(0, move.three),) if move.three else ()
        return move in legal_moves(hand, row & move.cards, threes, True, False, free)

    def can_bank(meld: Cards) -> bool:
        if (meld & in_hands).bit_count() <= size and can_play(Move("meld", meld)):
            return True
        for three in map(mask_of, combinations(cards_in(meld), 3)):
            # Whoever lays a three must keep a card, or the deal is over.
            can_lie = three in open_threes or (
                three in MELDS and (three & in_hands).bit_count() < size and can_play(Move("meld", three))
            )
            if can_lie and can_play(Move("take", meld ^ three, three)):
                return True
        return False

    banked = sum(view.banks)
    # Whatever is banked starts as a four or as a three and a card, so a long run adds nothing but by an open three.
    return [
        meld
        for meld in BANKABLE
        if meld & cards == cards and not meld & banked
        if (meld.bit_count() == 4 or any(three & meld == three for three in open_threes)) and can_bank(meld)
    ]


def _largest_hands(view: View) -> Iterator[int]:
    players = view.options.players
    return (view.held[(view.mover + place) % players] + (view.reserve >= place) for place in range(1, players))
