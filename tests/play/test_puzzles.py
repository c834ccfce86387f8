from collections import Counter

import pytest

from build.puzzles import GOALS, idea_of, is_sure, mine, place_of, solution
from game.ai.turns import turns
from game.play.puzzles import IDEA_OF_LESSON, IDEAS, Solver, outcome, puzzles, puzzles_of
from game.play.strategy import LESSON_IDS
from game.rules.cards import DECKS, cards_named
from game.rules.moves import Move
from game.rules.options import Options
from game.rules.state import State


def position(puzzle):
    state = puzzle.record().positions()[-1]
    return state.view(state.mover)


def test_there_are_enough_puzzles_of_each_goal_and_no_deal_comes_twice():
    assert len(puzzles()) >= 60
    assert Counter(puzzle.goal for puzzle in puzzles()) == {name: goal.wanted for name, goal in GOALS.items()}
    assert len({puzzle.id for puzzle in puzzles()}) == len({it.record().number for it in puzzles()}) == len(puzzles())


def test_each_has_exactly_one_turn_that_reaches_its_goal():
    for puzzle in puzzles():
        best = solution(puzzle.goal, position(puzzle))
        assert best and best.moves == puzzle.solution(), puzzle
        assert puzzle.idea == idea_of(puzzle.goal, best.moves)


def test_they_are_grouped_by_idea_and_get_harder_in_each_group():
    assert list(puzzles()) == sorted(puzzles(), key=place_of)
    for idea in IDEAS:
        first, *_, last = (level for _, level, _ in map(place_of, puzzles_of(idea)))
        assert first < last, idea
    assert set(IDEA_OF_LESSON) <= set(LESSON_IDS) and set(IDEA_OF_LESSON.values()) <= set(IDEAS)


def test_the_solver_takes_every_way_to_the_solution_and_no_other_turn():
    with_two_ways = 0
    for puzzle in puzzles():
        solver, start, view = Solver(puzzle), puzzle.record().positions()[-1], position(puzzle)
        accepted = []
        for turn in turns(view):
            state = start
            for move in turn.moves:
                if move not in solver.right_moves(state.view(solver.seat)):
                    break
                state = state.apply(move)
            else:
                accepted.append(turn)
        assert puzzle.solution() in [turn.moves for turn in accepted]
        assert len({outcome(turn.after) for turn in accepted}) == 1
        with_two_ways += len(accepted) > 1
    assert with_two_ways


def test_the_miner_finds_a_shipped_puzzle_again():
    first = puzzles()[0]
    assert first in [puzzle for _, puzzle in mine(first.record().number)]


@pytest.mark.parametrize(("thrown", "is_won"), [("Ks", False), ("6c", True)])
def test_a_win_is_sure_only_if_no_layout_beats_it(thrown, is_won):
    """With the king in the row, a rival who holds 10, jack and queen of spades banks 40 against our 28."""
    hands = tuple(map(cards_named, ["Ks 6c", "10s Js 6d", "Qs 8h 9c"]))
    banks = cards_named("7c 7d 7h 7s"), 0, cards_named("9s")  # the 9 is put away, so that only the king fits
    row = DECKS[36] & ~sum(hands) & ~sum(banks)
    state = State(Options(36, 3), 2, 0, hands, (), row, (), banks, False, False, False, ())
    turn = next(turn for turn in turns(state.view(0)) if turn.moves == (Move("discard", cards_named(thrown)),))
    assert is_sure(state.view(0), turn) == is_won
