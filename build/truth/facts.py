"""For each kind of reason, whether what its sentence says is true."""

from collections.abc import Iterable, Iterator
from functools import cached_property, partial
from itertools import islice
from random import Random

from game.ai.reasons import Reason
from game.rules.cards import Cards, cards_in, mask_of, points, rank_of
from game.rules.melds import FOURS, MELDS, melds_from
from game.rules.moves import END, Move
from game.rules.state import State
from game.rules.view import View

from .futures import can_happen, melds_not_ruled_out

ATTEMPTS = (20, 200, 2000)


def each(cards: Cards) -> list[Cards]:
    return [1 << card for card in cards_in(cards)]


class Facts:
    """Of one legal move. A method is named after the kind that it checks."""

    def __init__(self, state: State, move: Move, random: Random) -> None:
        self.state, self.move, self.random = state, move, random
        self.seat, self.view, self.after = state.mover, state.view(state.mover), state.apply(move)
        self.rivals = [seat for seat in range(state.options.players) if seat != self.seat]
        self.kept = self.view.hand & ~move.cards
        self._ends: dict[Move, list[State]] = {}

    def holds(self, reason: Reason) -> bool:
        return bool(getattr(self, reason.kind.replace("-", "_"))(reason))

    # The rest of this turn

    def _endings(self, move: Move) -> list[State]:
        """The states in which a turn that starts with this move can end."""
        met = set()

        def walk(state: State) -> Iterator[State]:
            if state.over or state.mover != self.seat:
                yield state
            elif (key := state._replace(history=(), threes=tuple(sorted(state.threes)))) not in met:
                met.add(key)
                for following in state.legal():
                    yield from walk(state.apply(following))

        if move not in self._ends:
            self._ends[move] = list(walk(self.state.apply(move)))
        return self._ends[move]

    def _standing(self, state: State) -> tuple[int, int]:
        scores = state.scores()
        return scores[self.seat], max(scores[seat] for seat in self.rivals)

    def _gain(self, state: State) -> int:
        return points(state.banks[self.seat]) - points(self.state.banks[self.seat])

    def _most(self, move: Move) -> int:
        return max(map(self._gain, self._endings(move)))

    def _can_end(self, move: Move, it: Reason) -> bool:
        return (it.number, it.against) in [self._standing(end) for end in self._endings(move) if end.over]

    def _must_lose(self, move: Move, it: Reason) -> bool:
        ends = self._endings(move)
        is_lost = all(own < best for own, best in map(self._standing, ends))
        return is_lost and self._can_end(move, it) and all(end.over for end in ends)

    @cached_property
    def _others(self) -> list[Move]:
        return [move for move in self.state.legal() if move != self.move]

    @cached_property
    def _is_bound(self) -> bool:
        return all(move.kind in {"meld", "take"} for move in self.state.legal())

    # Later turns

    def _banked(self, first: Move, seats: list[int], fours: Iterable[Cards]) -> Iterator[Cards]:
        """Those fours for which an example turns up, after `first`. Each gets a short search before any a long one."""
        left = list(fours)
        for attempts in ATTEMPTS:
            for four in left[:]:
                if can_happen(self.view, first, four, seats, partial(_banks, four), self.random, attempts):
                    left.remove(four)
                    yield four

    def _i_can_bank(self, four: Cards) -> bool:
        return any(self._banked(self.move, [self.seat], [four]))

    def _my_fours(self, cards: Cards, shown: Cards = -1) -> Iterator[Cards]:
        """Those made of these cards and others of `shown`."""
        fours = (four for four in FOURS if four & cards == cards and not four & ~cards & ~shown)
        return self._banked(self.move, [self.seat], fours)

    def _rival_can_bank(self, first: Move, four: Cards) -> bool:
        return any(self._banked(first, self.rivals, [four]))

    def _rival_fours(self, first: Move, card: Cards, shown: Cards) -> Iterator[Cards]:
        return self._banked(first, self.rivals, (four for four in FOURS if four & ~shown == card))

    def _rival_ways(self, card: Cards) -> list[Cards]:
        return melds_not_ruled_out(self._view_after(Move("discard", card)), card, by_rival=True)

    def _fourths(self, three: Cards) -> Cards:
        """The cards with which a rival could take this three, given the time."""
        pool = self.view.unseen() | self.view.row * self.state.options.row_takes
        return sum(card for card in each(pool & ~three) if three | card in MELDS)

    def _can_take_with_each(self, first: Move, three: Cards, cards: Cards) -> bool:
        return cards != 0 and all(self._rival_can_bank(first, three | card) for card in each(cards))

    def _view_after(self, move: Move) -> View:
        """Before anybody draws."""
        return self.view._replace(hand=self.view.hand & ~move.cards, row=self.view.row | move.cards)

    def _completing(self, move: Move) -> Cards:
        hand, row = self.view.hand & ~move.cards, self.view.row | move.cards
        melds = ((card, meld) for card in each(self.view.unseen()) for meld in melds_from(hand | card, row))
        return sum({card for card, meld in melds if meld & card and meld.bit_count() == 4})

    def _can_draw_and_bank(self, card: Cards) -> bool:
        fours = (four for four in FOURS if four & ~(self.view.hand | self.view.row) == card)
        goals = [(four, partial(_banks_from_hand, card)) for four in fours]
        return any(
            can_happen(self.view, self.move, four, [self.seat], goal, self.random, attempts)
            for attempts in ATTEMPTS
            for four, goal in goals
        )

    def _takes_after_a_draw(self, three: Cards, cards: Cards) -> bool:
        """Whether the seat's very next turn can bring a card and this take, and so leave the hand one card longer."""
        take, held = Move("take", cards, three), self.kept.bit_count()

        def goal(state: State, move: Move) -> bool:
            made = [made for seat, made in state.history[len(self.after.history) :] if seat == self.seat]
            return move == take and not made and state.hands[self.seat].bit_count() == held + 1

        return any(
            can_happen(self.view, self.move, three | cards, [self.seat], goal, self.random, attempts)
            for attempts in ATTEMPTS
        )

    def _discard(self, card: Cards) -> Move:
        return self._others[self._others.index(Move("discard", card))]

    def _lay(self, three: Cards) -> Move:
        return self._others[self._others.index(Move("meld", three))]

    # For any move

    def settled(self, it: Reason) -> bool:
        state = self.after
        while not state.over:
            legal = state.legal()
            state = state.apply(self.random.choice([move for move in legal if move.kind != "discard"] or legal))
        return state.scores() == self.state.scores() and not melds_not_ruled_out(self.view, 0)

    def only(self, it: Reason) -> bool:
        return not self._others

    def judgement(self, it: Reason) -> bool:
        return it == Reason("judgement")

    def wins(self, it: Reason) -> bool:
        return it.number > it.against and self._can_end(self.move, it)

    def ties(self, it: Reason) -> bool:
        return it.number == it.against > 0 and self._can_end(self.move, it)

    def draws(self, it: Reason) -> bool:
        return not any(self.state.scores()) and self._can_end(self.move, it)

    def behind(self, it: Reason) -> bool:
        goes_on = not all(end.over for end in self._endings(self.move))
        return goes_on and any(self._must_lose(move, it) for move in self._others)

    # For banking

    def then(self, it: Reason) -> bool:
        return it.number > 0 and it.number + self._gain(self.after) in map(self._gain, self._endings(self.move))

    def in_two(self, it: Reason) -> bool:
        could_bank = any(move.banked & self.move.cards for move in self._others)
        is_kept = bool(it.cards & self.kept) and END in self.after.legal()
        return (
            could_bank
            and is_kept
            and Facts(self.after, END, self.random)._takes_after_a_draw(self.move.cards, it.cards)
        )

    def most(self, it: Reason) -> bool:
        return self._most(self.move) >= it.number > it.against and it.against in map(self._most, self._others)

    def contested(self, it: Reason) -> bool:
        passing = [move for move in self._others if not self._most(move)]
        return any(self._can_take_with_each(move, self.move.three, it.cards) for move in passing)

    def in_time(self, it: Reason) -> bool:
        return self._gain(self.after) > 0 and any(self.view.held[seat] == 1 for seat in self.rivals)

    def lead(self, it: Reason) -> bool:
        own, best = self._standing(self.state)
        return own <= best and (it.number, it.against) == self._standing(self.after) and it.number > it.against

    def banks(self, it: Reason) -> bool:
        return it.number == points(self.after.banks[self.seat]) and self._gain(self.after) > 0

    # For laying a three

    def three_scores(self, it: Reason) -> bool:
        return self.after.scores()[self.seat] - self.state.scores()[self.seat] == it.number

    def untakeable(self, it: Reason) -> bool:
        return not self._fourths(self.move.cards)

    def fewer_takers(self, it: Reason) -> bool:
        is_fewer = self._fourths(self.move.cards).bit_count() < it.points_at.bit_count()
        return self._is_bound and is_fewer and self._can_take_with_each(self._lay(it.other), it.other, it.points_at)

    def cheaper_three(self, it: Reason) -> bool:
        fourths = each(self._fourths(it.other))
        can_go = any(self._rival_can_bank(self._lay(it.other), it.other | card) for card in fourths)
        return self._is_bound and can_go and points(self.move.cards) < points(it.other)

    def duty(self, it: Reason) -> bool:
        return self._is_bound and not any(map(self._most, self.state.legal()))

    def hurry(self, it: Reason) -> bool:
        own, best = self._standing(self.after)
        return own > best and it.number == self.kept.bit_count() > 0

    def blocks(self, it: Reason) -> bool:
        leaving = (move for move in self._others if not move.cards & it.cards)
        is_wanted = any(any(self._rival_fours(move, it.cards, it.points_at)) for move in leaving)
        return it.cards == self.state.row & ~self.after.row and is_wanted

    def hopes(self, it: Reason) -> bool:
        return it.cards != 0 and all(self._i_can_bank(self.move.cards | card) for card in each(it.cards))

    # For not playing

    def can_wait(self, it: Reason) -> bool:
        fitting = [it.cards | card for card in each(self.kept) if it.cards | card in MELDS]
        is_alone = not self._fourths(it.cards) and not (
            self.state.options.row_takes and it.cards | self.move.cards in FOURS
        )
        return is_alone and any(map(self._i_can_bank, fitting)) and min(self.view.held) > 2

    def next_turn(self, it: Reason) -> bool:
        takes = [move.cards for move in self._others if move.three == it.cards]
        return self.move == END and any(self._takes_after_a_draw(it.cards, cards) for cards in takes)

    def too_late(self, it: Reason) -> bool:
        own, best = self._standing(self.state)
        no_gain = all(self._standing(end)[0] == own for move in self.state.legal() for end in self._endings(move))
        moves_again = can_happen(self.view, self.move, 0, [self.seat], lambda *_: True, self.random, ATTEMPTS[0])
        return own < best and no_gain and not moves_again

    def draw_first(self, it: Reason) -> bool:
        fourths = each(it.cards)
        fit = fourths and all(self._lay(it.other).cards | card in MELDS for card in fourths)
        return bool(fit) and all(map(self._can_draw_and_bank, fourths))

    def holds_back(self, it: Reason) -> bool:
        return self._can_take_with_each(self._lay(it.other), it.other, it.points_at)

    def no_fourth(self, it: Reason) -> bool:
        return not self._fourths(it.other) and not self._most(self._lay(it.other))

    def keeps_hand(self, it: Reason) -> bool:
        return any(
            self._most(move) and (self.view.hand & ~move.cards).bit_count() == it.number for move in self._others
        )

    # For a discard

    def dead(self, it: Reason) -> bool:
        return it.cards == self.move.cards and not melds_not_ruled_out(self.view, it.cards)

    def row_bound(self, it: Reason) -> bool:
        unbound = self.view._replace(hand=self.view.hand | self.view.row, row=0)
        return self.dead(it) and bool(melds_not_ruled_out(unbound, it.cards))

    def outs(self, it: Reason) -> bool:
        is_all = it.cards == self._completing(self.move) and it.number == it.cards.bit_count() > 0
        return is_all and all(map(self._can_draw_and_bank, each(it.cards)))

    def waits(self, it: Reason) -> bool:
        gained = self._completing(self.move) & ~self._completing(self._discard(it.other))
        is_all = it.cards == gained and it.number == gained.bit_count() > 0
        return is_all and all(map(self._can_draw_and_bank, each(it.cards)))

    def safe(self, it: Reason) -> bool:
        return it.cards == self.move.cards and not self._rival_ways(it.cards)

    def safer(self, it: Reason) -> bool:
        return self.safe(it) and any(self._rival_fours(self._discard(it.other), it.other, it.points_at))

    def feeds_less(self, it: Reason) -> bool:
        fed = self._rival_fours(self._discard(it.other), it.other, it.points_at)
        return _has_more(fed, len(self._rival_ways(self.move.cards)))

    def parks(self, it: Reason) -> bool:
        is_held = it.cards == self.move.cards and bool(it.other & self.kept)
        return is_held and any(self._my_fours(it.cards | it.other, it.points_at))

    def pair(self, it: Reason) -> bool:
        rank = mask_of(card for card in range(52) if rank_of(card) == rank_of(cards_in(it.cards)[0]))
        is_pair = it.cards == rank & self.kept and it.cards.bit_count() == (rank & self.view.unseen()).bit_count() == 2
        return is_pair and self._i_can_bank(rank)

    def lonely(self, it: Reason) -> bool:
        alone = not any(four & self.kept for four in _fours_in(melds_not_ruled_out(self.view, it.cards), it.cards))
        begun = (four for four in FOURS if four & it.other and four & self.kept & ~it.other)
        return alone and any(self._banked(self.move, [self.seat], begun))

    def row_partner(self, it: Reason) -> bool:
        return bool(it.cards & self.view.row) and any(self._my_fours(it.other | it.cards, it.points_at))

    def fewer_fours(self, it: Reason) -> bool:
        at_most = _fours_in(melds_not_ruled_out(self.view, it.cards), it.cards)
        return _has_more(self._my_fours(it.other, it.points_at), len(at_most))

    def cheaper(self, it: Reason) -> bool:
        return points(self.move.cards) < points(it.other) and any(self._my_fours(it.other))

    # Against a move

    def loses(self, it: Reason) -> bool:
        return self._must_lose(self.move, it)

    def misses(self, it: Reason) -> bool:
        return not self._most(self.move) and max(map(self._most, self._others)) >= it.number > 0

    def banks_less(self, it: Reason) -> bool:
        return max(map(self._most, self._others)) >= it.against > it.number == self._most(self.move)

    def exposes(self, it: Reason) -> bool:
        return self._can_take_with_each(self.move, self.move.cards, it.cards)

    def feeds(self, it: Reason) -> bool:
        return it.cards == self.move.cards and any(self._rival_fours(self.move, it.cards, it.points_at))


def _fours_in(melds: list[Cards], cards: Cards) -> list[Cards]:
    return [four for four in FOURS if four & cards == cards and any(four & meld == four for meld in melds)]


def _has_more(fours: Iterator[Cards], than: int) -> bool:
    return any(islice(fours, than, None))


def _banks(four: Cards, state: State, move: Move) -> bool:
    return move.banked & four == four


def _banks_from_hand(card: Cards, state: State, move: Move) -> bool:
    return bool(move.banked & card & state.hands[state.mover])
