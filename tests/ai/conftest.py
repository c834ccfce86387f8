import pytest

from game.ai.levels import choose
from game.rules.deals import deal
from game.rules.options import Options


@pytest.fixture(scope="session")
def positions():
    """positions(7, options, "expert") lists every State of that deal, the last one over."""

    def play(number, options=Options(), level="beginner"):  # noqa: B008
        states = [deal(number, options)]
        while not (state := states[-1]).over:
            states.append(state.apply(choose(level, state.view(state.mover), number)))
        return states

    return play
