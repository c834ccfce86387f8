"""Never asks what a discard gives to the rivals."""

from build.strategy.bots import counter
from game.ai import expert
from game.ai.turns import Turn
from game.rules.moves import Move
from game.rules.view import View


def choose(view: View) -> Move:
    return counter.discarding(view, _worth)


def _worth(turn: Turn) -> float:
    features = expert.features(turn)._replace(rival_fours=0, fed=0)
    return sum(feature * weight for feature, weight in zip(features, expert.weights(), strict=True))
