"""The engine against the plain second implementation, and against counts that must never change."""

from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from build import soak
from game.rules.cards import DECKS, cards_in, mask_of, spell
from game.rules.deals import deal, shuffled
from game.rules.melds import MELDS, holds_meld
from game.rules.moves import END, Move
from game.rules.options import HOUSE_RULES, Options
from game.rules.record import Record
from game.rules.refusals import OUT_OF_TURN, refusal
from tests.rules.plain_rules import Table, is_meld
from tests.rules.tables import examples, records


def spelled(cards):
    return frozenset(map(spell, cards_in(cards)))


def plain(move):
    return move.kind, spelled(move.cards), spelled(move.three)


@st.composite
def rich_records(draw):
    """A nearly sorted deck, so that long runs, fours and takes abound as they never do after a shuffle."""
    options = draw(st.sampled_from(soak.TABLES))
    cards = cards_in(DECKS[options.deck])
    if draw(st.booleans()):
        cards.sort(key=lambda card: card % 13)
    dice = draw(st.randoms(use_true_random=True))
    cards = [card for _, card in sorted((at + dice.gauss(0, 3), card) for at, card in enumerate(cards))]
    record = Record(options, tuple(cards), dice.randrange(options.players), ())
    state = record.positions()[0]
    while not state.over:
        state = state.apply(dice.choice(state.legal()))
    return record._replace(moves=tuple(move for _, move in state.history))


@examples(70)
@given(records | rich_records())
def test_both_implementations_agree_at_every_move(record):
    options = record.options
    table = Table(map(spell, record.cards), options.players, record.dealer, options.house_rules)
    for state, move in zip(record.positions(), (*record.moves, None), strict=True):
        assert sorted(map(plain, state.legal()), key=order) == sorted(table.legal(), key=order)
        assert [spelled(hand) for hand in state.hands] == [set(hand) for hand in table.hands]
        assert [spell(card) for _, card in state.view(None).discards()] == table.row
        assert [(owner, spelled(cards)) for owner, cards in state.threes] == table.threes
        assert list(map(spell, state.reserve)) == table.reserve
        assert (list(state.scores()), state.over, state.mover) == (table.scores(), table.over, table.mover)
        if move:
            table.play(plain(move))


def order(move):
    return move[0], sorted(move[1]), sorted(move[2])


@examples(25)
@given(records | rich_records())
def test_a_move_is_refused_exactly_when_it_is_not_legal(record):
    for state in record.positions():
        view, legal = state.view(state.mover), set(state.legal())
        near = view.hand | view.row
        pairs = [mask_of(pair) for pair in combinations(cards_in(view.hand), 2)]
        tries = {END, *legal, *(Move("discard", 1 << card) for card in range(52))}
        tries |= {Move("meld", meld) for meld in MELDS if (meld & ~near).bit_count() < 2}
        tries |= {Move(kind, pair) for kind in ("meld", "discard") for pair in pairs}
        for three in [cards for _, cards in state.threes] + [0b111]:
            tries |= {Move("take", meld ^ three, three) for meld in MELDS if meld & three == three}
            tries |= {Move("take", pair, three) for pair in pairs}
        assert {move for move in tries if refusal(view, move) is None} == legal
        other = state.view((state.mover + 1) % record.options.players)
        assert all(refusal(other, move) == OUT_OF_TURN for move in legal)


def test_the_number_of_melds():
    assert len(MELDS) == 329
    assert sum(not meld & ~DECKS[36] for meld in MELDS) == 157
    assert all(is_meld(spelled(meld)) for meld in MELDS)


def test_every_three_cards_hold_a_meld_only_if_they_are_one():
    for three in map(mask_of, combinations(range(52), 3)):
        assert holds_meld(three) == is_meld(spelled(three))


def count_lines(state, depth):
    return sum(count_lines(state.apply(move), depth - 1) for move in state.legal()) if depth else 1


# The plain implementation gives the same counts.
@pytest.mark.parametrize(
    ("number", "options", "depth", "count"),
    [
        (1, Options(), 5, 8136),
        (2026, Options(52, 4), 5, 8100),
        (7, Options(36), 6, 909),
        (99, Options(36, 4).with_house_rules(HOUSE_RULES), 5, 8714),
    ],
)
def test_move_counts(number, options, depth, count):
    assert count_lines(deal(number, options), depth) == count


def test_a_number_gives_the_same_deal_for_ever():
    cards, dealer = shuffled(2026, Options(players=4))
    assert (spelled(mask_of(cards[5:10])), dealer) == ({"3s", "8s", "9c", "10d", "As"}, 3)


def test_a_slice_of_the_soak():
    assert set(soak.soak(2 * len(soak.TABLES), seed=1)) == {"discard", "meld", "take", "end"}


def test_the_soak_sees_faults():
    record = soak.random_record(1, Options())
    assert soak.fault(record._replace(moves=record.moves[:-1])) == "it does not end"
    doubled = record._replace(cards=(*record.cards[:-1], record.cards[-1], record.cards[0]))
    assert "lost or doubled" in soak._position_fault(doubled.positions()[0], record.positions()[-1])
