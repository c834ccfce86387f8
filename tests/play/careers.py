"""Histories to order, for the rating, the bests and the tally."""

from game.play.career import survey
from game.play.match import Match
from game.play.setup import Setup
from game.store.history import History, ReviewTotals, past_deal
from game.play.memory import MemoryStorage
from game.store.notices import Notices
from tests.play.playing import advance

_DEAL = past_deal(advance(Match(Setup(), 1)), 0)


def finish(work):
    try:
        while True:
            next(work)
    except StopIteration as end:
        return end.value


def deal(*scores, **fields):
    """With scores that its moves do not bear out, so it is for a History in memory alone."""
    return _DEAL._replace(scores=scores or _DEAL.scores, **fields)


def career_of(deals, accuracies=(), days=()):
    """The deals get the ids d1, d2 and so on."""
    history = History(MemoryStorage(), Notices())
    history.add(it._replace(id=f"d{at}", finished=at) for at, it in enumerate(deals, 1))
    history.add(ReviewTotals(f"d{at}", 0.1, 10, accuracy) for at, accuracy in enumerate(accuracies, 1))
    return finish(survey(history, days))
