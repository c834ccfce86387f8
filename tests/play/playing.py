"""Moving a match along in a test."""

from pathlib import Path

from game.play import daily
from game.play.finish import finish
from game.play.match import Match
from game.play.saved.history import settle
from game.play.setup import Setup

SAMPLES = Path(__file__).parent.parent / "samples"
USUAL = Setup()


def daily_match(day):
    return Match(daily.SETUP, daily.number_of(day), "daily")


def advance(match, profile=None, moves=500):
    """Plays the first legal move so many times, or to the end of the deal, and saves as the table does."""
    while moves and not match.over:
        match.play(match.view(match.mover).legal()[0], None)
        moves -= 1
        if profile:
            profile.save(match)
    return match


def started(profile, number=1, moves=5, kind="free", setup=USUAL):
    match = Match(setup, number, kind)
    profile.save(match)
    return advance(match, profile, moves)


def finished(profile, number=1, kind="free", setup=USUAL):
    return started(profile, number, 500, kind, setup)


def report(profile, match):
    """Finishes a deal that is over, as every front end does."""
    *_, whole = finish(profile, match)
    return whole


def snapshots(profile):
    """Of the unfinished matches, newest first."""
    return [it.game for it in profile.unfinished]


def matches(profile):
    return [profile.games.open(game) for game in snapshots(profile)]


def past_deals(profile):
    """All of them, given up or not, newest first."""
    history = profile.history
    deals = filter(None, settle(list(history.between(0, history.log.size()))))
    return sorted(deals, key=lambda deal: deal.finished)[::-1]


def career(profile):
    while profile.chronicle.step():
        pass
    return profile.chronicle.career
