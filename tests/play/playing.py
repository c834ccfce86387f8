"""Moving a match along in a test."""

from pathlib import Path

from game.play.match import Match
from game.play.setup import Setup

SAMPLES = Path(__file__).parent.parent / "samples"
USUAL = Setup()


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


def snapshots(profile):
    return [match.snapshot() for match in profile.matches]
