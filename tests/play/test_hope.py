"""Hope, against a search that knows only the engine's legal moves."""

from random import Random

import pytest

from build.soak import TABLES, random_record
from game.play import hope
from game.rules.cards import cards_in, cards_named, spell
from game.rules.moves import Move
from tests.rules.tables import position

RIVALS = "2s 4h 6s 8h 10s|2h 4s 6h 8s Qs"
EVERY_TABLE = pytest.mark.parametrize("options", TABLES, ids=range(len(TABLES)))


def most_banked(state):
    """By any sequence of plays in this turn."""
    plays = [move for move in state.legal() if move.kind in {"meld", "take"}]
    return max((state.view(state.mover).gain(move) + most_banked(state.apply(move)) for move in plays), default=0)


def searched_outs(state, seat):
    def most_with(cards):
        hands = tuple(hand | cards * (at == seat) for at, hand in enumerate(state.hands))
        return most_banked(state._replace(mover=seat, hands=hands, played=False, row_used=False))

    anyway = most_with(0)
    gains = {card: most_with(1 << card) - anyway for card in cards_in(state.view(seat).unseen())}
    return {card: gain for card, gain in gains.items() if gain}


def gets_a_card(state, seat):
    """Let the turn pass round the table until it comes to the seat."""
    while state.reserve:
        state = state.apply(Move("end"))
        if state.mover == seat:
            return True
    return False


@EVERY_TABLE
def test_the_outs_are_those_that_a_search_finds_for_any_seat_and_after_any_throw(options):
    found = 0
    for number in (1, 2, 3):
        for state in random_record(number, options).positions()[:-1]:
            seat = Random(len(state.history)).randrange(options.players)
            expected = searched_outs(state, seat) if gets_a_card(state, seat) else {}
            assert hope.outs(state.view(seat)) == expected
            found += len(expected)
            for move in [move for move in state.legal() if move.kind == "discard"][:2]:
                after, seat = state.apply(move), state.mover
                if not after.over:
                    expected = searched_outs(after, seat) if gets_a_card(after, seat) else {}
                    assert hope.outs(state.view(seat), move.cards) == expected
    assert found


@EVERY_TABLE
def test_a_dead_card_never_scores_and_a_three_is_only_taken_with_a_card_that_it_lacks(options):
    died = 0
    for number in range(1, 11):
        record, dead = random_record(number, options), 0
        for state, move in zip(record.positions(), record.moves, strict=False):
            view = state.view(0)
            assert hope.dead(view) == hope.dead(state.view(None))
            dead |= hope.dead(view)
            assert not dead & (move.cards if options.threes_score and move.kind == "meld" else move.banked)
            assert not move.three or set(cards_in(move.cards)) & set(hope.lacking(view, move.three))
        died |= dead
    assert died


def test_hidden_cards_have_no_say():
    one = position(f"7c 8c 10c Kh Ks|{RIVALS}", "Ad 9c").view(0)
    other = position("7c 8c 10c Kh Ks|9c 4h 6s 8h 10s|2h 4s 6h 8s Qs", "Ad 3d").view(0)
    assert hope.outs(one) == hope.outs(other) == {cards_in(cards_named("9c"))[0]: 34}


def test_a_thrown_card_still_serves_from_the_row_unless_the_four_needs_another_from_there():
    view = position(f"7c 8c 10c Kh Ks|{RIVALS}", "Ad Kc 3d 2d", "discard Ad;discard Kc;discard 3d").view(0)

    def outs(thrown):
        return [spell(card) for card in hope.outs(view, cards_named(thrown))]

    assert outs("") == outs("7c") == ["Kd", "9c"] and outs("Kh") == ["9c"]
    assert hope.partners(view, cards_named("Kh")) == cards_named("Kc Ks")


def test_two_kings_in_the_row_die_once_their_runs_are_gone_too():
    view = position("Kc Qc 3d 5d 9h|Kd 4h 6s 8h 10s|Qd 4s 6h 8s Qs", "Ad 2s 2h 7s", "discard Kc;discard Kd").view(0)
    assert not hope.dead(view)
    assert hope.dead(view._replace(row=view.row | cards_named("Qd"))) == cards_named("Kd")
