"""The tuner keeps deals as records for Numba. Uncompiled, its code must agree with the game at every turn."""

import numpy as np
import pytest

from build.tune import selfplay, table
from build.tune.network import Learner, activity
from game.ai import network
from game.ai.beliefs import believe
from game.ai.expert import weights, worth
from game.ai.inputs import INPUTS
from game.ai.judge import Judge
from game.ai.levels import choose
from game.ai.turns import turns
from game.ai.weights import FOLDER, read_weights
from game.rules.deals import deal
from game.rules.melds import THREES
from game.rules.options import HOUSE_RULES, Options

TABLES = [Options(), Options(36, 4), *(Options(36).with_house_rules([rule]) for rule in HOUSE_RULES)]
NO_LESSONS = np.zeros((0, 2))


def shipped_layers():
    data = (FOLDER / "master.bin").read_bytes()
    sizes, numbers = data[1 : 1 + data[0]], np.frombuffer(data[1 + data[0] :], "<f2").astype(float)
    layers = []
    for wide, narrow in zip(sizes, sizes[1:], strict=False):  # noqa: RUF007
        layer, numbers = np.split(numbers, [(wide + 1) * narrow])
        layers.append(layer.reshape(-1, narrow))
    return layers


def as_deals(state):
    """The opening position before its draw, with the network in every seat."""
    deals = np.zeros(1, table.DEAL)
    record, hand = deals[0], state.hands[state.mover]
    cards = [*state.reserve[::-1], hand.bit_length() - 1]
    record["players"], record["mover"], record["rules"] = state.options.players, state.mover, state.options[2:]
    record["reserve"], record["cards"][: len(cards)] = len(cards), cards
    record["hands"][: len(state.hands)] = state.hands
    record["hands"][state.mover] ^= 1 << cards[-1]
    return deals


def outcome(turn, record):
    threes = sorted(THREES[index] for index in turn["threes"][: turn["open"]])
    scores = tuple(table.score(turn, record, seat) for seat in range(record["players"]))
    return int(turn["hand"]), int(turn["row"]), tuple(threes), scores, table.ends_deal(turn, record)


def outcome_seen(view):
    return view.hand, view.row, tuple(sorted(three.cards for three in view.threes)), view.scores(), view.over


@pytest.mark.parametrize("options", TABLES, ids=str)
@pytest.mark.parametrize("level", ["beginner", "greedy"])
def test_the_tuner_and_the_game_see_the_same_turns_and_rate_them_alike(options, level):
    state, layers = deal(3, options), shipped_layers()
    deals, factors, expert = as_deals(state), np.array(read_weights("clues")), np.array(weights())
    asked, after, inputs = np.zeros(256, selfplay.QUESTION), np.zeros(256, table.TURN), np.zeros((256, INPUTS))
    while not state.over:
        seat, view, record = state.mover, state.view(state.mover), deals[0]
        total = selfplay.ask(deals, [-1], None, factors, NO_LESSONS, asked, after, inputs)
        theirs = {outcome(after[index], record): index for index in range(total)}
        ours = {outcome_seen(turn.after): turn for turn in turns(view)}
        assert theirs.keys() == ours.keys()

        beliefs = np.zeros((4, 52))
        selfplay.fill_beliefs(beliefs, record, seat, factors, NO_LESSONS)
        unseen = [card for card in range(52) if view.unseen() >> card & 1]
        assert beliefs[: options.players, unseen] == pytest.approx(np.array(believe(view))[:, unseen])

        judge, logits = Judge(view, (seat + 1) % options.players), activity(layers, inputs[:total])[-1][:, 0]
        for key, turn in ours.items():
            rating = asked["result"][theirs[key]] if turn.after.over else 1 / (1 + np.exp(-logits[theirs[key]]))
            assert judge.rate(turn.after, turn.discard) == pytest.approx(rating, abs=0.005)
        picked = after[selfplay.expert_turn(after, total, record, expert)]
        assert worth(ours[outcome(picked, record)]) == pytest.approx(max(map(worth, ours.values())))

        while state.mover == seat and not state.over:
            state = state.apply(choose(level, state.view(seat), 0))
        table.finish_turn(after[theirs[outcome_seen(state.view(seat))]], record)
    assert deals[0]["over"]


def test_big_integers_give_what_matrices_give():
    inputs = np.random.default_rng(1).normal(size=(20, INPUTS))
    expected = activity(shipped_layers(), inputs)[-1]
    assert np.array([network.outputs(row) for row in inputs]) == pytest.approx(expected, abs=0.02)


def test_the_learner_learns_and_folds_its_scale_into_the_first_layer():
    random = np.random.default_rng(1)
    inputs = (random.normal(size=(200, 2)) * [1, 30] + 5).astype("f4")
    goal, learner = np.abs(inputs[:, :1] - inputs[:, 1:] / 30 - 5), Learner(random, (2, 8, 1))
    learner.standardise(inputs)
    for _ in range(1000):
        found = learner.activity(inputs)
        learner.learn(found, found[-1] - goal, 0.01)
    assert np.abs(activity(learner.folded(), inputs)[-1] - goal).mean() < 0.05
