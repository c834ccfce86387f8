from random import Random

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from game.ai import endgame, master
from game.ai.analysis import analyse
from game.ai.judge import Judge
from game.ai.levels import Standing, choose, think
from game.ai.playouts import play_out
from game.ai.turns import MOST_TURNS, main_turns, stand_in, turns
from game.ai.worlds import Worlds
from game.rules.cards import DECKS, cards_in, cards_named, mask_of, points
from game.rules.deals import deal
from game.rules.melds import FOURS, holds_meld
from game.rules.moves import Three
from game.rules.options import HOUSE_RULES, Options
from game.rules.scoring import win_share
from game.rules.state import State

TABLES = [Options(), Options(36, 4), *(Options(36).with_house_rules([rule]) for rule in HOUSE_RULES)]


def position(hands, reserve="", threes=(), banks=("", "", ""), options=Options()):  # noqa: B008
    """Seat 0 is to move, and every card that is not named lies in the row."""
    hands, banks = tuple(map(cards_named, hands)), tuple(map(cards_named, banks))
    threes = tuple(Three(1, cards_named(three)) for three in threes)
    cards = tuple(cards_in(cards_named(name))[0] for name in reserve.split())
    row = DECKS[options.deck] & ~(sum(hands) | sum(banks) | mask_of(cards) | sum(three.cards for three in threes))
    return State(options, 2, 0, hands, cards, row, threes, banks, False, False, False, ())


def after_the_masters_turn(state, standing=None):
    while state.mover == 0 and not state.over:
        state = state.apply(choose("master", state.view(0), 0, standing))
    return state


def with_a_short_hand(view, cards):
    return view._replace(held=(view.held[0], cards, *view.held[2:]), reserve=view.reserve + view.held[1] - cards)


def test_deal_86_banks_its_four_tens():
    """Behind 0 to 40, with a rival on one card who is about to go out."""
    moves = (
        "discard 3s, discard 3d, discard 6s, discard Jd, discard 8s, discard 2d, discard 5d, discard 9d, discard 2h, "
        "meld Kd Kh Ks, end, discard 10h, discard Js, take Kd Kh Ks with Kc, end, discard 9h, discard 8h, discard 8d, "
        "discard 5h, discard 6h, meld 7c 8c 9c, end, discard 3h"
    )
    state = deal(86, Options())
    for name in moves.split(", "):
        state = state.apply(next(move for move in state.legal() if str(move) == name))
    assert after_the_masters_turn(state).scores() == (40, 40, 0)


@settings(max_examples=60, deadline=None, derandomize=True)
@given(seed=st.integers(), options=st.sampled_from(TABLES), short=st.integers(1, 2), last_of_match=st.booleans())
def test_a_bank_that_takes_the_lead_is_never_put_off_while_a_rival_may_go_out(seed, options, short, last_of_match):
    random, deck = Random(seed), DECKS[options.deck]
    fours = [four for four in FOURS if four & deck == four]
    theirs, mine = sorted(random.sample(fours, 2), key=points)
    assume(not mine & theirs and points(mine) > points(theirs))
    rest = random.sample(cards_in(deck & ~mine & ~theirs), options.deck - 8)
    # The four is in the hand, lacks a card that is in the row, or is an open three and its fourth card.
    card, way = mine & -mine, random.randrange(3)
    hand, row, threes = [(mine, 0, ()), (mine ^ card, card, ()), (card, 0, (Three(1, mine ^ card),))][way]
    hand |= mask_of(rest.pop() for _ in range(random.randrange(3)))
    hands = (hand, *(mask_of(rest.pop() for _ in range(size)) for size in (short, 5, 5)[: options.players - 1]))
    row |= mask_of(rest.pop() for _ in range(random.randrange(len(rest) + 1)))
    banks = (0, 0, theirs, 0)[: options.players]
    state = State(options, 2, 0, hands, tuple(rest), row, threes, banks, False, False, False, ())
    standing = Standing((50,) * options.players, 0) if last_of_match else None
    assert win_share(after_the_masters_turn(state, standing).scores(), 0) == 1


def test_the_rule_against_putting_off_holds_whatever_the_network_says(table, monkeypatch):
    monkeypatch.setattr(Judge, "rate", lambda _judge, view, _discard: 0.1 if view.banks[0] else 0.9)
    view = table("As 2c 5d 7s 9h Jc", threes=["Ac Ad Ah"], banks=("", "Kc Kd Kh Ks", ""))
    assert choose("master", view, 0).kind == "discard"
    assert choose("master", with_a_short_hand(view, 1), 0).kind == "take"


def test_a_four_that_nobody_can_touch_is_banked_in_two_turns_which_gains_a_card(table):
    state = after_the_masters_turn(stand_in(table("Kc Kd Kh Ks 2c 7d")))
    assert [move.kind for _, move in state.history] == ["meld", "end"]
    while state.mover:
        state = state.apply(choose("greedy", state.view(state.mover), 0))
    state = after_the_masters_turn(state)
    assert (points(state.banks[0]), state.hands[0].bit_count()) == (40, 3)


@pytest.mark.parametrize(
    ("setting", "put_by"),
    [
        ({}, 0),  # a rival may have the 8
        ({"row": "8h"}, 39),
        ({"row": "8h", "reserve": 2}, 0),
        ({"row": "8h", "options": Options(row_takes=True)}, 0),
    ],
)
def test_points_count_as_put_by_only_if_no_rival_can_take_them_and_a_draw_is_left(table, setting, put_by):
    by_moves = {tuple(map(str, turn.moves)): turn for turn in turns(table("9h 10h Jh Qh 2c 5d", **setting))}
    assert by_moves["meld 9h 10h Jh", "end"].points_put_by == put_by


def test_a_lost_deal_is_not_ended_by_a_three_for_a_rival_to_take():
    state = position(["10d Kh Ks", "Kd 4s", "10s"], banks=("", "Qc Qd Qh Qs", "4d 5d 6d 7d"))
    assert choose("master", state.view(0), 0).kind == "discard"


@pytest.fixture
def long_hand(table):
    """Ten cards with thousands of ways to play them."""
    options = Options(free_melding=True, row_takes=True)
    return table("4h 5h 6h 7h 8h 9h 10h Jh Qh Kh", "Ah 3h", ["4c 4d 4s", "9c 9d 9s", "Kc Kd Ks"], options=options)


@pytest.mark.parametrize("thought", [analyse, lambda view: think("master", view, 0)], ids=["analyse", "think"])
def test_a_long_hand_is_thought_through_in_few_and_short_slices(long_hand, thought, monkeypatch):
    steps, apply, rate = [], State.apply, Judge.rate
    monkeypatch.setattr(State, "apply", lambda *arguments: steps.append(1) or apply(*arguments))
    monkeypatch.setattr(Judge, "rate", lambda *arguments: steps.append(50) or rate(*arguments))  # about their costs
    slices = []
    for _ in thought(long_hand):
        slices.append(sum(steps))
        steps.clear()
    assert max(slices) < 150
    assert sum(slices) < 75 * MOST_TURNS


def test_a_long_hand_has_a_bank_to_offer_at_once_and_every_move_is_rated(long_hand):
    first, *_, last = analyse(long_hand)
    assert first.best.banked
    assert last.best.banked
    assert [each.move for each in last.rated] == long_hand.legal()
    assert all(each.noise < 1 for each in last.rated)
    assert len(list(main_turns(long_hand))) <= MOST_TURNS < len(list(zip(range(2000), turns(long_hand), strict=False)))


@pytest.mark.parametrize("options", TABLES, ids=str)
def test_the_main_turns_of_an_ordinary_hand_are_all_its_turns(positions, options):
    for state in positions(8, options)[:-1]:
        view = state.view(state.mover)
        assert {turn.outcome for turn in main_turns(view)} == {turn.outcome for turn in turns(view)}


def scores_played_out(state):
    """From a State whose mover has not drawn."""
    scores, reserve = list(state.scores()), [1 << card for card in state.reserve]
    careful = [True] * state.options.players
    play_out(list(state.hands), scores, state.row, list(state.threes), reserve, 0, FOURS, state.options, careful, 101)
    return scores


@pytest.mark.parametrize(
    ("setting", "scores"),
    [
        ({"hands": ["Ac Ad 2c", "Ah 3c", "4d 6h"], "reserve": "7d 9h Kc"}, [0, 0, 0]),
        ({"hands": ["Ac Ad 2c", "5h 3c", "4d 6h"], "reserve": "Ah 9h Kc"}, [44, 0, 0]),  # with As from the row
        ({"hands": ["2c 9d", "5h 3c", "4d 7h"], "reserve": "Qd As", "threes": ["Ac Ad Ah"]}, [0, 44, 0]),
        ({"hands": ["2c", "As 3c", "4d 7h"], "threes": ["Ac Ad Ah"]}, [0, 0, 0]),  # out before the take
        ({"hands": ["2c 9d", "As 3c", "4d"], "threes": ["Ac Ad Ah"], "options": Options(quick_end=True)}, [0, 0, 0]),
        ({"hands": ["As", "3c", "4d"], "threes": ["Ac Ad Ah"], "options": Options(threes_score=True)}, [44, 0, 0]),
        ({"hands": ["2c", "3d", "4h"], "threes": ["Ac Ad Ah"], "options": Options(row_takes=True)}, [44, 0, 0]),
        # The leader sheds its pair with a card from the row, and is out before the next seat can take.
        (
            {"hands": ["2c 2d", "As 3c", "4d"], "threes": ["Ac Ad Ah"], "banks": ["5c 5d 5h 5s", "", ""]},
            [20, 0, 0],
        ),
    ],
)
def test_playouts_keep_the_rules(setting, scores):
    assert scores_played_out(position(**setting)) == scores


def test_the_leader_keeps_back_the_card_that_would_lose_it_the_deal():
    # The next rival may hold Jh Qh Ah, so that Kh would give it the deal, and nobody can use the two.
    state = position(["Kh 2c", "Jh Qh Ah 5d", "9s"], banks=("5c 6c 7c 8c", "", ""))
    best, rated = list(analyse(state.view(0)))[-1]
    assert str(best) == "discard 2c"
    assert rated[1].chance < rated[0].chance


def test_settled_scores_are_rated_exactly():
    state = position(["2c 9d Kh", "3h 7s", "Jc 5d"], "As", banks=("4c 4d 4h 4s", "", ""))
    assert {each.chance for each in list(analyse(state.view(0)))[-1].rated} == {1}


def test_every_world_is_listed_once_and_a_hand_that_broke_the_duty_is_unlikely(positions):
    views = [state.view(state.mover) for number in range(1, 9) for state in positions(number, level="greedy")[:-1]]
    broke_duty = 0
    for view in (view for view in views if not view.reserve):
        worlds = Worlds(view, [[1.0] * 52] * 3)
        listed = {tuple(hands): weight for hands, weight in worlds.every()}
        assert len(listed) == worlds.count()
        for hands, weight in listed.items():
            assert tuple(hand.bit_count() for hand in hands) == view.held
            assert sum(hands) == view.hand | view.unseen()
            if any(holds_meld(hand) for seat, hand in enumerate(hands) if seat != view.seat):
                broke_duty += 1
                assert weight < 0.02 * max(listed.values())
    assert broke_duty


@pytest.mark.parametrize("options", TABLES[:2], ids=str)
def test_the_search_keeps_to_its_budget_and_its_slices(positions, options, monkeypatch):
    played = []
    monkeypatch.setattr(endgame, "play_out", lambda *arguments: played.append(play_out(*arguments)) or played[-1])
    totals = []
    for state in positions(2, options, "greedy")[-20:-1:2]:
        slices = []
        for _ in master.search(state.view(state.mover)):
            slices.append(sum(played))
            played.clear()
        assert max(slices) < 1.5 * endgame.SLICE
        totals.append(sum(slices))
    assert 0 < max(totals) < 1.1 * endgame.WORK


def test_a_blend_moves_from_the_network_towards_playouts_as_they_grow_sure():
    blend, values = endgame.Blend(0.0, 0.5, 0.05), []
    for _ in range(3):
        for sample in (0, 0, 0, 1) * 10 ** len(values):
            blend.add(sample, 1)
        values.append(blend.value())
    assert 0 < values[0] < values[1] < values[2] < blend.value(complete=True) == 0.125
