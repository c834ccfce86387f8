"""Long work, done a little in each frame so that the page never freezes."""

from collections.abc import Callable
from time import perf_counter

# Seconds of a frame. The last step may overrun, and a task of 50 ms counts as a freeze.
WHILE_MOVING = 0.003
WHILE_STILL = 0.012


def work_for(seconds: float, step: Callable[[], bool]) -> bool:
    """Call `step` until it says that no work is left or the time is up. Returns whether any is left."""
    until = perf_counter() + seconds
    while step():
        if perf_counter() >= until:
            return True
    return False
