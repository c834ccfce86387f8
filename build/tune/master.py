"""The master's network and clues, by temporal-difference learning in self-play."""

from collections import deque
from typing import NamedTuple

import numpy as np
from tqdm import trange

from game.ai.beliefs import CLUES
from game.ai.inputs import INPUTS
from game.rules.options import Options

from .compiled import compiled
from .network import Learner, activity, sigmoid
from .selfplay import EAGER, EXPERT, GREEDY, NETWORK, OUTPUTS, QUESTION, Array, answer, ask, new_deals, results
from .table import TURN

POINTS_UNIT = 40  # of the outputs for points still to come
# The tables of one round, with their numbers of deals.
TABLES = ((Options(52, 3), 256), (Options(52, 4), 144), (Options(36, 3), 64), (Options(36, 4), 48))
ROOM = 64 * sum(count for _, count in TABLES)


class Recipe(NamedTuple):
    rounds: int = 3000
    hidden: tuple[int, ...] = (96, 32)
    rate: float = 0.002
    batch: int = 512
    revisits: int = 3  # earlier rounds studied again after each new one, since playing costs more than studying
    memory: int = 40  # in rounds
    trace: float = 0.6  # the lambda of TD(lambda)
    whim: float = 0.006  # how much chance a turn may give up for the sake of trying it
    contrast: float = 2.0  # the extra weight on telling two turns of one position apart
    points: float = 0.3  # the weight of the outputs for points
    rivals: tuple[float, ...] = (0.2, 0.3, 0.45, 0.05)  # shares of NETWORK, EXPERT, GREEDY and EAGER


class Step(NamedTuple):
    """One turn in each deal that is still going."""

    deal: Array
    seat: Array
    moved: Array  # false where the seat only watched
    going: Array  # false where the turn ended the deal
    inputs: Array
    other_inputs: Array  # of another turn that might have been picked
    has_other: Array
    scores: Array
    made: Array  # the outlook after the turn: the chance, then the final scores
    best: Array  # and after the best turn


Lesson = tuple[Step, Array]  # a round's positions, and what each should have been rated


class SelfPlay:
    def __init__(self, random: np.random.Generator, expert: Array) -> None:
        self.random, self.experts = random, np.array([expert] * 4)
        self.factors, self.lessons = np.ones(len(CLUES)), np.zeros((len(CLUES), 2))
        self._asked, self._after = np.zeros(ROOM, QUESTION), np.zeros(ROOM, TURN)
        self._inputs = np.zeros((ROOM, INPUTS), "f4")

    def deal(self, rivals: tuple[float, ...]) -> Array:
        """The network in seat 0 of every table. Some deals have house rules, and some end a match."""
        random, parts = self.random, []
        for options, count in TABLES:
            bots = random.choice([NETWORK, EXPERT, GREEDY, EAGER], (count, 4), p=rivals)
            bots = np.where(random.random((count, 1)) < 0.7, bots[:, :1], bots)
            bots[:, 0] = NETWORK
            deals = new_deals(random, options, bots)
            deals["rules"] = (random.random((count, 1)) < 0.25) & (random.random((count, 4)) < 0.4)
            deals["banked"] = (random.random((count, 1)) < 0.08) * random.integers(80, size=(count, 4))
            parts.append(deals)
        return np.concatenate(parts)

    def play(self, deals: Array, layers: list[Array], whim: float, watching: float) -> list[Step]:
        steps = []
        while True:
            watchers = np.where(self.random.random(len(deals)) < watching, self.random.integers(4, size=len(deals)), -1)
            total = compiled(ask)(
                deals, watchers, self.experts, self.factors, self.lessons, self._asked, self._after, self._inputs
            )
            if not total:
                return steps
            asked, inputs = self._asked[:total], self._inputs[:total]
            outputs, going = activity(layers, inputs)[-1], asked["result"] < 0
            outlook = np.empty((total, OUTPUTS))
            outlook[:, 0] = np.where(going, sigmoid(outputs[:, 0]), asked["result"])
            outlook[:, 1:] = asked["scores"] + going[:, None] * outputs[:, 1:] * POINTS_UNIT
            # Whims shrink with what is at stake, or a deal that is nearly won or lost would be played at random.
            stake = 4 * outlook[:, :1] * (1 - outlook[:, :1])
            whims = self.random.gumbel(size=(total, 3)) * stake * [whim, 0, whim]
            picks = np.zeros((2 * len(deals), 3), np.int64)
            count = compiled(answer)(deals, asked, self._after, outlook[:, 0].copy(), whims, picks)
            made, best, other = picks[:count].T
            steps.append(
                Step(
                    asked["deal"][made], asked["seat"][made], self._after["may_stop"][made], going[made], inputs[made],
                    inputs[other], (other != made) & going[other], asked["scores"][made], outlook[made], outlook[best],
                )
            )  # fmt: skip

    def learn_clues(self, rate: float) -> None:
        """A damped Newton step on each clue's factor."""
        self.factors[1:] *= np.exp(rate * self.lessons[1:, 0] / (self.lessons[1:, 1] + 20))
        self.lessons[:] = 0


def targets(steps: list[Step], outcomes: Array, trace: float) -> Array:
    """What each position should have been rated: a blend of the later ratings and the outcome, less the cost of whims."""
    found = []
    for step in reversed(steps):
        moved = step.moved
        target = outcomes[step.deal, step.seat]
        blend = step.best + trace * (target - step.made)
        outcomes[step.deal[moved], step.seat[moved]] = blend[moved]
        # A watcher's position comes before the turn of the same step.
        target[~moved] = outcomes[step.deal[~moved], step.seat[~moved]]
        found.append(target)
    return np.concatenate(found[::-1])


def lesson_of(steps: list[Step], outcomes: Array, trace: float) -> Lesson:
    seen, goals = (
        Step(*(np.concatenate(column) for column in zip(*steps, strict=True))),
        targets(steps, outcomes, trace),
    )
    goals[:, 1:] = (goals[:, 1:] - seen.scores) / POINTS_UNIT
    return seen, goals


def study(learner: Learner, lesson: Lesson, random: np.random.Generator, recipe: Recipe, rate: float) -> None:
    """One pass over a round's positions."""
    seen, goals = lesson
    order = random.permutation(np.flatnonzero(seen.going))
    for batch in np.array_split(order, len(order) // recipe.batch):
        paired = seen.has_other[batch]
        found = learner.activity(np.concatenate([seen.inputs[batch], seen.other_inputs[batch[paired]]]))
        outputs = found[-1][: len(batch)].copy()
        outputs[:, 0] = sigmoid(outputs[:, 0])
        error = (outputs - goals[batch]).astype("f4")
        error[:, 1:] *= recipe.points
        # Chance alone chose between a turn and the other, so what went better or worse than rated is the turn's doing.
        contrast = recipe.contrast * error[paired]
        error[paired] += contrast
        learner.learn(found, np.concatenate([error, -contrast]), rate)


def tune_master(random: np.random.Generator, expert: Array, recipe: Recipe) -> tuple[list[Array], Array]:
    """The network's layers and the clues' factors."""
    table, learner = SelfPlay(random, expert), Learner(random, (INPUTS, *recipe.hidden, OUTPUTS))
    lessons: deque[Lesson] = deque(maxlen=recipe.memory)
    for done in trange(recipe.rounds, desc="master", disable=None):
        left = 1 - done / recipe.rounds
        deals = table.deal(recipe.rivals)
        steps = table.play(deals, learner.folded(), recipe.whim, watching=0.15)
        if done < 8:  # the clues get a start first, since the scale of the inputs rests on them
            learner.standardise(np.concatenate([step.inputs for step in steps]))
        else:
            lessons.append(lesson_of(steps, compiled(results)(deals, table.experts), recipe.trace))
            for index in (-1, *random.integers(len(lessons), size=recipe.revisits)):
                study(learner, lessons[index], random, recipe, recipe.rate * left)
        table.learn_clues(0.02 + 0.1 * left)
    return learner.folded(), table.factors
