import subprocess
import sys
from itertools import product
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.ai.levels import BOTS, LEVELS, Standing, choose, think
from game.ai.turns import stand_in
from game.rules.cards import cards_in, cards_named, mask_of, spell_all
from game.rules.deals import DEAL_NUMBERS, deal
from game.rules.options import DECK_SIZES, HOUSE_RULES, PLAYER_COUNTS, Options

TABLES = st.builds(Options, st.sampled_from(DECK_SIZES), st.sampled_from(PLAYER_COUNTS), *[st.booleans()] * 4)
SOUND = ("amateur", "expert", "master")
RELEASED_MOVES = Path(__file__).with_name("released-moves.txt").read_text("utf-8").splitlines()[1:]


def with_hidden_cards_shuffled(state, random):
    hidden = cards_in(state.view(state.mover).unseen())
    random.shuffle(hidden)
    hands = tuple(
        hand if seat == state.mover else mask_of(hidden.pop() for _ in cards_in(hand))
        for seat, hand in enumerate(state.hands)
    )
    return state._replace(hands=hands, reserve=tuple(hidden))


@pytest.mark.parametrize("level", BOTS)
@settings(max_examples=25, deadline=None, derandomize=True)
@given(number=st.integers(1, DEAL_NUMBERS[-1]), options=TABLES, seed=st.integers(), data=st.data())
def test_swapping_hidden_cards_never_changes_the_move(positions, level, number, options, seed, data):
    state = data.draw(st.sampled_from(positions(number, options)[:-1]))
    swapped = with_hidden_cards_shuffled(state, Random(number))
    move = choose(level, state.view(state.mover), seed)
    assert move == choose(level, swapped.view(state.mover), seed)
    # Not even a View with the cards face up, as a replay has, tempts it.
    assert move == choose(level, swapped.view(state.mover, face_up=True), seed)


@pytest.mark.parametrize("rules", [(), *([rule] for rule in HOUSE_RULES), HOUSE_RULES], ids=str)
@pytest.mark.parametrize(("deck", "players"), list(product(DECK_SIZES, PLAYER_COUNTS)))
def test_every_yield_is_legal_at_every_table(deck, players, rules):
    state = deal(deck + players, Options(deck, players).with_house_rules(rules))
    while not state.over:
        view = state.view(state.mover)
        for level in BOTS:
            assert set(think(level, view, 1)) <= set(state.legal())
        state = state.apply(choose(LEVELS[state.mover], view, 1))


def test_the_seed_changes_a_beginners_play(positions):
    views = [state.view(state.mover) for state in positions(1)[:-1]]
    assert [choose("beginner", view, 1) for view in views] != [choose("beginner", view, 2) for view in views]


@pytest.mark.parametrize("level", [*SOUND, "greedy"])
@pytest.mark.parametrize(
    ("setting", "banked"),
    [
        ({"hand": "Kc Kd Kh Ks 2c 7d"}, "Kc Kd Kh Ks"),
        ({"hand": "9h 10h Qh 2c 5d 7s", "row": "Jh"}, "9h 10h Jh Qh"),
        ({"hand": "As 2c 5d 7s 9h Jc", "threes": ["Ac Ad Ah"]}, "Ac Ad Ah As"),
    ],
)
def test_points_on_offer_are_banked(table, level, setting, banked):
    # While it has draws, the master may lay a three first and take it in its next turn.
    state = stand_in(table(**setting, **({"reserve": 2} if level == "master" and "threes" not in setting else {})))
    while state.mover == 0:
        state = state.apply(choose(level, state.view(0), 0))
    assert spell_all(state.banks[0]) == banked


@pytest.mark.parametrize(
    ("setting", "move"),
    [
        ({"hand": "2c 3c 5d 9h Ks Kd"}, "discard 5d"),
        ({"hand": "4s 4c 4d 9h 10h 2d", "row": "Jh"}, "meld 9h 10h Jh"),  # bound, so the dearest three
        ({"hand": "2c 5d 9h 10h Ks Ac", "row": "Jh"}, "discard 2c"),  # not bound, so no three
        ({"hand": "Qs Jd 10h 2c 3c"}, "discard Jd"),  # a tie goes to deck order
    ],
)
def test_greedy_keeps_to_its_definition(table, setting, move):
    assert str(choose("greedy", table(**setting), 0)) == move


def throws(level, view, cards):
    """How often, over many seeds, the level discards one of these cards."""
    return sum(bool(choose(level, view, seed).cards & cards_named(cards)) for seed in range(40)) / 40


def test_card_counters_give_up_a_pair_whose_partners_are_gone(table):
    banks = ("", "10c Jc Qc Kc", "10d Jd Qd Kd")
    view = table("Kh Ks 5c 8c 6d 9d", row="Qh Jh Qs Js", banks=banks)
    assert throws("master", view, "Kh Ks") == 1
    assert throws("expert", view, "Kh Ks") > 0.5
    assert throws("amateur", view, "Kh Ks") == 0


@pytest.mark.parametrize("level", ["amateur", "expert"])
@pytest.mark.parametrize("seed", range(4))
def test_a_four_is_banked_in_one_move_rather_than_two(table, level, seed):
    assert str(choose(level, table("Kc Kd Kh Ks 2c 7d"), seed)) == "meld Kc Kd Kh Ks"


@pytest.mark.parametrize("level", SOUND)
def test_the_deal_is_ended_when_ahead_and_not_when_behind(table, level):
    ahead = table("4h 5h", row="6h", banks=("Ac Ad Ah As", "", ""))
    assert choose(level, ahead, 0).kind == "meld"
    assert choose(level, ahead._replace(banks=ahead.banks[::-1]), 0).kind == "discard"


def test_master_plays_for_the_match(table):
    losing_the_deal = table("4h 5h", row="6h", banks=("", "", "2c 2d 2h 2s"))
    assert choose("master", losing_the_deal, 0).kind == "discard"
    assert choose("master", losing_the_deal, 0, Standing((120, 100, 100), 0)).kind == "meld"
    assert choose("master", losing_the_deal, 0, Standing((120, 60, 100), None, 100)).kind == "meld"
    winning_the_deal = losing_the_deal._replace(banks=losing_the_deal.banks[::-1])
    assert choose("master", winning_the_deal, 0, Standing((100, 120, 100), 0)).kind == "discard"


def test_bad_questions_are_refused():
    state = deal(1, Options())
    with pytest.raises(ValueError, match="unknown level 'boss'"):
        choose("boss", state.view(state.mover), 0)
    with pytest.raises(ValueError, match="not to move"):
        choose("master", state.view(state.dealer), 0)


def test_importing_the_levels_loads_no_player():
    code = "import sys, game.ai.levels; print(*sorted(name for name in sys.modules if name.startswith('game.ai.')))"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert loaded.split() == ["game.ai.levels", "game.ai.match"]


@pytest.mark.parametrize("line", RELEASED_MOVES, ids=lambda line: line.partition(":")[0])
def test_the_lower_levels_make_the_moves_that_they_were_released_with(positions, line):
    table, moves = line.split(": ")
    level, number, deck, players, *rules = table.split()
    last = positions(int(number), Options(int(deck), int(players)).with_house_rules(rules), level)[-1]
    assert [str(move) for _, move in last.history] == moves.split(", ")
