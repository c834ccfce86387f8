"""A short seeded arena. Each floor is above par, and about three standard errors below the manual's rate."""

import pytest

from game.arena.contest import Contest, result_of
from game.rules.options import Options


@pytest.mark.parametrize(
    ("bot", "rival", "rounds", "floor"),
    [
        ("beginner", "random", 100, 0.39),
        ("amateur", "beginner", 200, 0.38),
        ("expert", "amateur", 200, 0.38),
        ("master", "greedy", 80, 0.41),
    ],
)
def test_a_level_beats_weaker_rivals(bot, rival, rounds, floor):
    played = list(Contest((bot, rival, rival), Options()).rounds(1, rounds))
    assert result_of(bot, played).win_rate > floor
