"""Two devices with two tabs and a terminal each, and all that ordinary life does to saved games, in any order.

What the tabs must find is worked out from what they showed, without the store's own definitions.
LESENKA_LIVES=N runs N unseeded lives instead of the slice.
"""

import os

from hypothesis import HealthCheck, Phase, settings

from tests.store.life.days import Days
from tests.store.life.terminals import Terminals

LIVES = int(os.environ.get("LESENKA_LIVES", "0"))


class Life(Terminals, Days):
    pass


TestLife = Life.TestCase
TestLife.settings = settings(
    max_examples=LIVES or 14,
    stateful_step_count=40,
    derandomize=not LIVES,
    phases=[Phase.generate],  # shrinking a life takes minutes, and its 40 steps can be read as they are
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
