from random import Random
from statistics import fmean

import pytest

from game.ai.beliefs import believe
from game.ai.habits import carefulness
from game.ai.turns import stand_in, turns
from game.ai.worlds import guess_world
from game.rules.cards import cards_in, cards_named
from game.rules.moves import END, Move
from game.rules.options import HOUSE_RULES, Options

TABLES = [Options(), Options(36, 4), Options(52, 4).with_house_rules(HOUSE_RULES)]


def card(name):
    return cards_in(cards_named(name))[0]


def beliefs_of(view):
    return believe(view, carefulness(view))


@pytest.mark.parametrize("options", TABLES)
def test_beliefs_add_up_and_worlds_look_like_the_view(positions, options):
    for state in positions(2, options)[:-1]:
        view = state.view(state.mover)
        beliefs = beliefs_of(view)
        assert [sum(column) for column in zip(*beliefs, strict=True)] == pytest.approx(
            [view.unseen() >> each & 1 for each in range(52)]
        )
        sizes = [view.reserve, *(view.held * 2)[view.mover + 1 : view.mover + options.players]]
        assert list(map(sum, beliefs)) == pytest.approx(sizes, abs=0.3)
        world = guess_world(view, beliefs, Random(1).random)
        assert world.view(view.seat) == view
        assert sum(world.hands) + sum(1 << each for each in world.reserve) == view.hand | view.unseen()


def test_beliefs_beat_an_even_guess(positions):
    believed = even = 0
    for state in (state for number in range(20) for state in positions(number + 1, level="expert")[9:-9:4]):
        view, hand = state.view(state.mover), state.hands[(state.mover + 1) % 3]
        left = beliefs_of(view)[1]
        believed += sum(left[each] for each in cards_in(hand))
        even += hand.bit_count() ** 2 / view.unseen().bit_count()
    assert believed > 1.04 * even


def test_discards_tell_a_card_counter_from_a_careless_rival(positions):
    experts, greedy = (
        fmean(each for number in range(1, 21) for each in carefulness(positions(number, level=level)[-1].view(0)))
        for level in ("expert", "greedy")
    )
    assert experts > greedy + 0.2


def test_a_rival_who_left_a_three_alone_lacks_its_fourth(table):
    view = table("2c 5d 7s 9h Jc Kc", row="3d", threes=["Ac Ad Ah"])
    three, throw = Move("meld", cards_named("Ac Ad Ah")), Move("discard", cards_named("3d"))
    passed = beliefs_of(view._replace(history=((1, three), (1, END), (2, throw))))
    not_yet = beliefs_of(view._replace(history=((2, throw), (1, three), (1, END))))
    assert passed[2][card("As")] < not_yet[2][card("As")] / 4


def test_a_turn_may_lay_a_three_and_take_it(table):
    found = {" / ".join(map(str, turn.moves)) for turn in turns(table("5h 6h 8h 2c Kd Qs", row="7h"))}
    assert {"meld 5h 6h 7h / take 5h 6h 7h with 8h / end", "meld 5h 6h 7h / end", "discard 2c"} <= found


def test_turns_start_with_every_legal_move_and_show_no_unseen_card(positions):
    for state in positions(4, TABLES[2])[:-1]:
        view = state.view(state.mover)
        found = list(turns(view))
        assert list(dict.fromkeys(turn.moves[0] for turn in found)) == view.legal()
        assert {turn.after.unseen() for turn in found} == {view.unseen()} == {stand_in(view).view(view.seat).unseen()}
