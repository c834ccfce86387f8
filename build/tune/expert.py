"""The expert's weights, by the cross-entropy method: try many, and move towards those that win most."""

import numpy as np
from tqdm import trange

from game.rules.options import Options

from .compiled import compiled
from .selfplay import EXPERT, GREEDY, Array, new_deals, results

# In the order of Features. Tuning only scales them, so that every weight keeps the sign that its name promises.
FIRST_GUESS = (1, 0.3, 0.7, 1.2, 0.4, 0.2, 0.2, -0.1, -4, 0.3, -0.6, 1.8, 80)
TABLES = (
    (Options(), 6),
    (Options(52, 4), 2),
    (Options(36, 3), 1),
    (Options(36, 4, free_melding=True, row_takes=True), 1),
)
TRIED, KEPT = 24, 6


def tune_expert(random: np.random.Generator, rounds: int) -> Array:
    play = compiled(results)
    mean = np.array(FIRST_GUESS)
    spread = np.full(len(mean), 0.6)
    spread[0] = 0  # a point banked is the unit
    for _ in trange(rounds, desc="expert", disable=None):
        # Every candidate sits in seat 0 of the same deals, against the present expert or against greedy.
        rivals = [random.choice([EXPERT, GREEDY], (200 * share, 1)).repeat(4, axis=1) for _, share in TABLES]
        deals = np.concatenate(
            [new_deals(random, table, bots) for (table, _), bots in zip(TABLES, rivals, strict=True)]
        )
        deals["bots"][:, 0] = EXPERT
        steps = random.standard_normal((TRIED // 2, len(mean))) * spread
        steps = np.concatenate([steps, -steps])
        tried = mean * np.exp(steps)
        wins = [play(deals.copy(), np.array([weights, mean, mean, mean])).mean() for weights in tried]
        kept = steps[np.argsort(wins, kind="stable")[-KEPT:]]
        mean, spread = mean * np.exp(0.7 * kept.mean(axis=0)), 0.8 * spread + 0.2 * kept.std(axis=0)
    return mean.round(3)
