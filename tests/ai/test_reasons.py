"""Every reason is checked against the engine, by other means than those that found it."""

import re
from itertools import combinations
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.ai import reasons as module
from game.ai.levels import choose
from game.ai.reasons import faults, reason, reasons
from game.rules.cards import DECKS, cards_in, cards_named, mask_of, points, rank_of
from game.rules.deals import deal
from game.rules.melds import MELDS, holds_meld, melds_from
from game.rules.moves import Move
from game.rules.options import HOUSE_RULES, Options
from game.text import Words, languages
from game.text.reasons import reason_text

KINDS = set(re.findall(r'Reason\("([a-z-]+)"', Path(module.__file__).read_text("utf-8")))
FOURS = [meld for meld in MELDS if meld.bit_count() == 4]


def each(cards):
    return [1 << card for card in cards_in(cards)]


def endings(state, move):
    """The true states in which a turn that starts with this move can end."""
    after = state.apply(move)
    if after.over or after.mover != state.mover:
        return [after]
    return [end for following in after.legal() for end in endings(after, following)]


class Facts:
    """A method for each kind of reason says whether it is true. `future` is how the deal then went, at random."""

    def __init__(self, state, move, random):
        self.state, self.move, self.seat, self.after = state, move, state.mover, state.apply(move)
        self.ends = endings(state, move)
        self.hidden = mask_of(state.reserve) | (sum(state.hands) & ~state.hands[self.seat])
        self.kept = state.hands[self.seat] & ~move.cards
        self.future = self.after
        while not self.future.over:
            legal = self.future.legal()
            self.future = self.future.apply(random.choice([it for it in legal if it.banked] or legal))
        self.later = self.future.history[len(self.after.history) :]
        self.draws_again = len(state.reserve) >= state.options.players

    def standing(self, state):
        scores = state.scores()
        return scores[self.seat], max(score for seat, score in enumerate(scores) if seat != self.seat)

    def gain(self, end):
        return points(end.banks[self.seat]) - points(self.state.banks[self.seat])

    def every_end(self):
        return [end for move in self.state.legal() for end in endings(self.state, move)]

    def fourths(self, three):
        return sum(card for card in each(self.hidden) if three | card in MELDS)

    def outs(self):
        return sum(
            card
            for card in each(self.hidden)
            if any(meld.bit_count() == 4 and meld & card for meld in melds_from(self.kept | card, self.after.row))
        )

    def ways(self, card, state):
        most = 1 + state.options.row_takes
        return [
            four
            for four in FOURS
            if four & card == card
            and not four & (sum(state.banks) | ~DECKS[state.options.deck])
            and (four & state.row).bit_count() <= most
        ]

    def rival_fours(self, card):
        near = [other for other in each(self.hidden) if any(four & card and four & other for four in FOURS)]
        return sum(sum(three) | card in MELDS for three in combinations(near, 3))

    def rival_banks(self, cards):
        return any(seat != self.seat and move.banked & cards for seat, move in self.later)

    def can_end(self, ends, it):
        return (it.number, it.against) in [self.standing(end) for end in ends if end.over]

    def is_bound(self):
        return holds_meld(self.state.hands[self.seat]) and not self.state.options.free_melding

    def settled(self, it):
        return self.future.scores() == self.state.scores()

    def only(self, it):
        return self.state.legal() == [self.move]

    def wins(self, it):
        return it.number > it.against and self.can_end(self.ends, it)

    def ties(self, it):
        return it.number == it.against > 0 and self.can_end(self.ends, it)

    def behind(self, it):
        lost = all(own < best for own, best in (self.standing(end) for end in self.every_end() if end.over))
        return lost and self.can_end(self.every_end(), it)

    def loses(self, it):
        return it.number < it.against and self.can_end(self.ends, it) and all(end.over for end in self.ends)

    def then(self, it):
        return it.number > 0 and it.number + self.gain(self.after) in map(self.gain, self.ends)

    def contested(self, it):
        return it.cards == self.fourths(self.move.three) != 0

    def lead(self, it):
        own, best = self.standing(self.state)
        return own <= best and (it.number, it.against) == self.standing(self.after) and it.number > it.against

    def banks(self, it):
        return it.number == points(self.after.banks[self.seat]) and self.gain(self.after) > 0

    def three_scores(self, it):
        return self.after.scores()[self.seat] - self.state.scores()[self.seat] == it.number

    def untakeable(self, it):
        taken = self.rival_banks(self.move.cards) and not self.state.options.row_takes
        return not self.fourths(self.move.cards) and not taken

    def can_wait(self, it):
        holds = any(it.cards | card in MELDS for card in each(self.kept))
        return holds and not self.fourths(it.cards) and it.cards in [three.cards for three in self.after.threes]

    def one_taker(self, it):
        return self.is_bound() and it.cards | self.move.cards in MELDS and not self.fourths(self.move.cards) & ~it.cards

    def duty(self, it):
        return self.is_bound() and not any(map(self.gain, self.every_end()))

    def hurry(self, it):
        own, best = self.standing(self.state)
        return own > best and it.number == self.kept.bit_count()

    def blocks(self, it):
        return it.cards == self.state.row & ~self.after.row and self.rival_fours(it.cards)

    def hopes(self, it):
        return self.draws_again and not self.after.over and it.cards == self.fourths(self.move.cards) != 0

    def exposes(self, it):
        return it.cards == self.fourths(self.move.cards) != 0

    def dead(self, it):
        return (
            it.cards == self.move.cards
            and not it.cards & sum(self.future.banks)
            and not self.ways(it.cards, self.state)
        )

    def waits(self, it):
        return self.draws_again and it.cards == self.outs() != 0

    def outs_(self, it):
        return self.draws_again and it.number == self.outs().bit_count()

    def safe(self, it):
        return it.cards == self.move.cards and not any(
            seat != self.seat and move.banked and move.cards & it.cards for seat, move in self.later
        )

    def pair(self, it):
        rank = mask_of(card for card in range(52) if rank_of(card) == rank_of(cards_in(it.cards)[0]))
        return it.cards == rank & self.kept and it.cards.bit_count() == (rank & self.hidden).bit_count() == 2

    def lonely(self, it):
        return not any(four & self.kept for four in self.ways(it.cards, self.state))

    def fewest(self, it):
        return all(len(self.ways(it.cards, self.state)) < len(self.ways(card, self.state)) for card in each(self.kept))

    def least_use(self, it):
        return all(self.rival_fours(it.cards) < self.rival_fours(card) for card in each(self.kept))

    def cheapest(self, it):
        return points(it.cards) == min(map(points, each(self.state.hands[self.seat])))

    def parks(self, it):
        return any(four & self.kept for four in self.ways(it.cards, self.after))

    def begun(self, it):
        return it.number == sum((four & self.kept).bit_count() > 1 for four in self.ways(0, self.after)) > 0

    def judgement(self, it):
        return it == ("judgement", 0, 0, 0)

    def misses(self, it):
        return not any(map(self.gain, self.ends)) and it.number in map(self.gain, self.every_end())

    def banks_less(self, it):
        return it.against > it.number == max(map(self.gain, self.ends)) and it.against in map(
            self.gain, self.every_end()
        )

    def breaks(self, it):
        had = any(meld & it.cards for meld in melds_from(self.state.hands[self.seat] | it.cards, self.state.row))
        return it.cards & self.hidden and had and not it.cards & self.outs()

    def feeds(self, it):
        return it.cards == self.move.cards and self.rival_fours(it.cards)

    def useful(self, it):
        return it.number == len(self.ways(it.cards, self.state)) > 0


def check_deal(number, options, share):
    """Checks all that is said of every move in some of a deal's positions, and returns the kinds that came up."""
    random, state, met = Random(number), deal(number, options), set()
    while not state.over:
        view, legal = state.view(state.mover), state.legal()
        can_play = legal[0].kind != "discard"
        for move in legal if random.random() < share * (1 + 4 * can_play) else ():
            facts = Facts(state, move, random)
            for it in [*reasons(view, move), *faults(view, move, random.choice(legal))]:
                name = "outs_" if it.kind == "outs" else it.kind.replace("-", "_")
                assert getattr(facts, name)(it), f"{it} is not true of {move} in {view}"
                met.add(it)
        state = state.apply(choose(random.choice(["beginner", "greedy"]), view, 0))
    return met


@settings(max_examples=20, deadline=None, derandomize=True)
@given(st.integers(1, 10**6), st.sampled_from([36, 52]), st.sampled_from([3, 4]), st.sets(st.sampled_from(HOUSE_RULES)))
def test_every_reason_is_true_at_any_table(number, deck, players, rules):
    check_deal(number, Options(deck, players).with_house_rules(rules), 0.1)


def test_every_kind_of_reason_comes_up_is_true_and_has_a_sentence():
    met = {}
    for number in range(1, 400):
        met |= {it.kind: it for it in check_deal(number, Options(36, 3, threes_score=number % 3 == 0), 0.15)}
        if met.keys() == KINDS:
            break
    assert met.keys() == KINDS
    for language in languages():
        sentences = {reason_text(Words(language), *it) for it in met.values()}
        assert len(sentences) == len(KINDS) and all(text[0].isupper() and text[-1] == "." for text in sentences)


@pytest.mark.parametrize(
    ("hand", "lying", "move", "sentence"),
    [
        ("Kc Kd 2h 5s 8c 10d", {}, "2h", "Keep your kings: both others are still unseen."),
        ("Kc Kd 2h 5s 8c 10d", {"row": "Kh"}, "2h", "What you keep needs only the king of spades for a four."),
        ("Ac 2d 4h 6s 8c 10d", {"row": "Ad Ah Kc Qc"}, "Ac", "The ace of clubs can no longer be part of any four."),
    ],
)
def test_the_most_telling_fact_comes_first(table, hand, lying, move, sentence):
    assert reason_text(Words(), *reason(table(hand, **lying), Move("discard", cards_named(move)))) == sentence
