import math

import pytest

from game.ai.analysis import analyse, chance
from game.ai.levels import choose
from game.ai.network import exp
from game.rules.events import move_steps
from game.rules.options import HOUSE_RULES, Options
from game.rules.scoring import win_share

TABLES = [Options(), Options(36, 4), Options(36, 3).with_house_rules(HOUSE_RULES)]


def analysis_of(view):
    return list(analyse(view))[-1]


@pytest.mark.parametrize("options", TABLES)
def test_the_analysis_rates_every_move_and_its_best_is_the_masters(positions, options):
    for state in positions(5, options)[:-1]:
        view = state.view(state.mover)
        *earlier, (best, rated) = analyse(view)
        assert all([each.move for each in so_far.rated] == view.legal() for so_far in earlier)
        assert all(each.noise == 1 for so_far in earlier for each in so_far.rated)
        assert [each.move for each in rated] == view.legal()
        assert best == choose("master", view, 3)
        top = next(each for each in rated if each.move == best)
        assert top.noise == 0
        assert all(0 <= each.chance <= top.chance <= 1 and 0 <= each.noise < 1 for each in rated)
        assert all(each.turn[0] == each.move for each in rated)


def test_throwing_away_a_take_is_a_loss_beyond_noise(table):
    best, rated = analysis_of(table("As 2c 5d 7s 9h Jc", threes=["Ac Ad Ah"]))
    by_name = {str(each.move): each for each in rated}
    thrown = by_name["discard As"]
    assert best.kind == "take"
    assert by_name[str(best)].chance - thrown.chance > max(0.16, thrown.noise)


def test_a_move_that_ends_the_deal_is_rated_exactly(table):
    _, rated = analysis_of(table("4h 5h", row="6h", banks=("Ac Ad Ah As", "", "")))
    assert rated[0].chance == 1


@pytest.mark.parametrize("options", TABLES)
def test_every_view_of_a_deal_has_a_chance_and_the_last_is_exact(positions, options):
    states = positions(6, options)
    for seat in range(options.players):
        for before, after in zip(states, states[1:], strict=False):  # noqa: RUF007
            assert 0 <= chance(before.view(seat)) <= 1
            assert all(0 <= chance(step.view) <= 1 for step in move_steps(before, after.history[-1][1], seat))
        assert chance(states[-1].view(seat)) == win_share(states[-1].scores(), seat)


def test_a_rivals_draw_tells_the_seat_nothing(positions):
    first, second = positions(1, level="greedy")[:2]
    thrown, drawn = move_steps(first, second.history[-1][1], first.mover)
    assert chance(thrown.view) == chance(drawn.view)


def test_chances_foretell_the_winner_better_than_the_scores_do(positions):
    ours = naive = 0
    for number in range(1, 41):
        states = positions(number, level="expert")
        won = win_share(states[-1].scores(), 0)
        for state in states[:-1:5]:
            ours += (chance(state.view(0)) - won) ** 2
            naive += (win_share(state.scores(), 0) - won) ** 2
    assert ours < 0.9 * naive


def test_only_a_seat_can_ask(positions):
    state = positions(1)[0]
    with pytest.raises(ValueError, match="onlooker"):
        chance(state.view(None))
    with pytest.raises(ValueError, match="not to move"):
        next(analyse(state.view(state.dealer)))


@pytest.mark.parametrize("power", [-12, -1, 0, 0.3, 12])
def test_exp_is_close_to_the_real_one(power):
    assert exp(power) == pytest.approx(math.exp(power), rel=0.002)
