"""Each rule, shown on a few cards."""

import pytest

from game.rules import refusals
from game.rules.cards import DECKS, cards_named, points, spell_all
from game.rules.record import RecordError
from game.rules.scoring import win_share, winners
from tests.rules.tables import position

QUIET = "2s 4h 6s 8h 10s"  # a hand that melds nothing
QUIET_TOO = "2h 4s 6h 8s Qs"


def legal(state):
    return [str(move) for move in state.legal()]


def refused(*args, **kwargs):
    with pytest.raises(RecordError) as caught:
        position(*args, **kwargs)
    return caught.value.refusal


def test_the_seat_after_the_dealer_draws_and_starts():
    state = position(f"3c 5d 7c 9d Jc|{QUIET}|{QUIET_TOO}", "Kd")
    assert (state.dealer, state.mover, len(state.reserve)) == (2, 0, 36)
    assert legal(state) == [f"discard {card}" for card in ("3c", "7c", "Jc", "5d", "9d", "Kd")]


def test_a_three_lies_open_and_scores_nothing():
    state = position(f"9c 9d 9h 3c 5d|{QUIET}|{QUIET_TOO}", "Kd", "meld 9c 9d 9h")
    assert state.threes == ((0, cards_named("9c 9d 9h")),)
    assert (state.scores(), legal(state)) == ((0, 0, 0), ["end"])


def test_four_cards_go_to_the_bank():
    state = position(f"Jd Qd Kd 3c 5d|{QUIET}|{QUIET_TOO}", "Ad", "meld Jd Qd Kd Ad")
    assert (state.threes, state.scores()) == ((), (41, 0, 0))


@pytest.mark.parametrize("meld", ["Ac 2c 3c", "Kc Ac 2c", "Kc Ac 2d", "2c 3c", "2c 2d 3c"])
def test_the_ace_is_high_only_and_a_run_keeps_to_its_suit(meld):
    assert refused(f"Kc Ac 2c 3c 2d|{QUIET}|{QUIET_TOO}", "9d", f"meld {meld}") == refusals.NOT_A_MELD


def test_a_meld_may_use_a_card_from_anywhere_in_the_row():
    opening = "discard 7c; discard 2s; discard Qs"
    state = position(f"7c 7d 3c 9d Jc|{QUIET}|{QUIET_TOO}", "Kd Ac Ad 7h", f"{opening}; meld 7c 7d 7h")
    assert spell_all(state.row) == "2s Qs"


def test_only_one_row_card_a_turn():
    hands, draws = "Kd 7c 7d 9c 9d|7h 2s 4h 6s 10s|9h 2h 4s 6h Qs", "Jc Ac Ad 3c"
    opening = "discard Kd; discard 7h; discard 9h; meld 7c 7d 7h"
    assert refused(hands, draws, f"{opening}; meld 9c 9d 9h") == refusals.ONE_FROM_ROW
    assert "meld 9c 9d 9h" in legal(position(hands, f"{draws} Ks Kh Js", f"{opening}; end; discard 2s; discard 2h"))


def test_a_take_banks_a_rivals_three_and_may_lengthen_it_at_both_ends():
    hands, opening = f"8d 9d 10d 3c 5h|6d 7d Jd 2s Ks|{QUIET_TOO}", "meld 8d 9d 10d; end"
    takes = [move for move in legal(position(hands, "Kc Ac", opening)) if move.startswith("take")]
    assert [take.partition("with ")[2] for take in takes] == ["7d", "6d 7d", "Jd", "7d Jd", "6d 7d Jd"]
    state = position(hands, "Kc Ac", f"{opening}; take 8d 9d 10d with 6d 7d Jd")
    assert (state.threes, state.scores()) == ((), (0, 50, 0))
    assert refused(hands, "Kc Ac", f"{opening}; take 8d 9d 10d with 6d") == refusals.NOT_EXTENDED


def test_ones_own_three_can_be_taken_at_once():
    state = position(f"9c 9d 9h 9s 5d|{QUIET}|{QUIET_TOO}", "Kd", "meld 9c 9d 9h; take 9c 9d 9h with 9s")
    assert state.scores() == (36, 0, 0)


def test_melding_is_a_duty_unless_it_is_free():
    hands = f"9c 9d 9h 3c 5d|{QUIET}|{QUIET_TOO}"
    assert legal(position(hands, "Kd")) == ["meld 9c 9d 9h"]
    assert refused(hands, "Kd", "discard 9c") == refusals.DUTY
    assert position(hands, "Kd", "discard 9c", rules="free-melding").mover == 1


def test_the_duty_also_holds_after_a_play():
    assert refused(f"9c 9d 9h 3c 4c|{QUIET}|{QUIET_TOO}", "5c", "meld 9c 9d 9h; end") == refusals.DUTY


def test_a_take_that_breaks_the_meld_lifts_the_duty():
    hands = f"8d 9d 10d 3c 5h|Jd Jc Jh 2s 7s|{QUIET_TOO}"
    assert legal(position(hands, "Kc Ac", "meld 8d 9d 10d; end; take 8d 9d 10d with Jd")) == ["end"]


def test_the_row_and_takes_are_no_duty():
    hands = f"8d 9d 10d 3c 5h|Jd 7c 3h 2s Ks|{QUIET_TOO}"
    assert "discard Jd" in legal(position(hands, "Kc Ac", "meld 8d 9d 10d; end"))
    assert "discard 7d" in legal(position(f"7c 3c 9d Jc 5h|7d 7h 2s 4h Ks|{QUIET_TOO}", "Kd Ac", "discard 7c"))


def test_a_turn_ends_with_a_discard_only_if_it_had_no_play():
    assert refused(f"3c 5d 7c 9d Jc|{QUIET}|{QUIET_TOO}", "Kd", "end") == refusals.MUST_DISCARD
    assert refused(f"9c 9d 9h 3c 5d|{QUIET}|{QUIET_TOO}", "Kd", "meld 9c 9d 9h; discard 3c") == refusals.NO_DISCARD


def test_the_deal_ends_the_moment_a_hand_is_empty():
    arguments = f"9c 9d 9h 3c 4c|{QUIET}|{QUIET_TOO}", "5c"
    state = position(*arguments, "meld 9c 9d 9h; meld 3c 4c 5c")
    assert (state.over, state.legal(), winners(state.scores())) == (True, [], (0, 1, 2))
    assert refused(*arguments, "meld 9c 9d 9h; meld 3c 4c 5c; end") == refusals.OVER
    assert position(*arguments, "meld 9c 9d 9h; meld 3c 4c 5c", rules="threes-score").scores() == (39, 0, 0)


@pytest.mark.parametrize(("rules", "turns"), [("free-melding", 21 + 13), ("free-melding, quick-end", 21)])
def test_an_empty_reserve_is_not_refilled(rules, turns):
    state = position("6c 7c 8c 9c 10c|6d 7d 8d 9d 10d|6h 7h 8h 9h 10h", rules=rules, deck=36)
    while not state.over:
        state = state.apply(state.legal()[-1])
    assert (len(state.history), state.reserve) == (turns, ())


def test_a_row_card_takes_only_under_row_takes_and_is_the_turns_one():
    hands = "9s 3c 7c Jc 5h|9c 9d 9h 2s Ks|7d 7h 2h 4s Qs"
    moves = "discard 9s; meld 9c 9d 9h; end; take 9c 9d 9h with 9s"
    assert refused(hands, "Kd Ac Jd", moves) == refusals.TAKE_FROM_HAND
    state = position(hands, "Kd Ac Jd", moves, rules="row-takes")
    assert (state.scores(), state.row_used, state.hands[2].bit_count()) == ((0, 0, 36), True, 6)


def test_points():
    assert [points(cards_named(card)) for card in ("2c", "9d", "10h", "Js", "Qc", "Kd", "Ah")] == [2, 9, *[10] * 4, 11]
    assert (points(DECKS[52]), points(DECKS[36])) == (380, 324)


def test_a_tie_shares_the_win():
    assert [win_share((40, 40, 12), seat) for seat in range(3)] == [0.5, 0.5, 0]
    assert win_share((0, 0, 0, 0), 3) == 0.25
