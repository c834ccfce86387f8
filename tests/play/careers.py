"""Histories to order, for the rating, the bests and the tally."""

from game.play.career.career import Career
from game.play.match import Match
from game.play.saved.entries import PastDeal, Stamp
from tests.play.playing import USUAL, advance

_GAMES = {players: advance(Match(USUAL.resized(players), 1)).snapshot() for players in (3, 4)}


def deal(*scores, setup=USUAL, assisted=False, given_up=False):
    """With scores that its moves do not bear out, so it cannot be saved."""
    scored = type("Scored", (PastDeal,), {"scores": scores})
    return scored("d", 0, _GAMES[len(scores)]._replace(setup=setup, assisted=assisted), given_up)


def _added(deals, accuracies):
    career, news, accuracies = Career(), {}, iter(accuracies)
    for at, it in enumerate(deals, 1):
        stamp = Stamp(f"d{at}", accuracy=next(accuracies, None))
        news[stamp.id] = career.add(it._replace(id=stamp.id, finished=at, stamp=stamp))
    return career, news


def career_of(deals, accuracies=()):
    return _added(deals, accuracies)[0]


def bests_of(deals, accuracies=()):
    """Those that were remarked on. The deals get the ids d1, d2 and so on."""
    return {deal_id: list(news.bests) for deal_id, news in _added(deals, accuracies)[1].items() if news.bests}
