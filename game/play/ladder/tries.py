"""A try at a rung, and the stars that it earns."""

from typing import NamedTuple

from ..match import Match
from ..modes import LADDER
from ..snapshot import Origin, Snapshot
from .climb import ACCURACY, FEAT, WIN
from .feats import FEATS, Deal, is_win
from .rungs import RUNGS, Rung


class Outcome(NamedTuple):
    """How a try stands after a deal."""

    rung: Rung
    is_over: bool
    is_won: bool
    is_unaided: bool
    feats: int  # how often the feat has been done
    accuracy: int | None  # the mean of its deals; None until all of them are reviewed

    @property
    def stars(self) -> frozenset[str]:
        """Help never stops a climb, and a loss never spoils the other two."""
        earned = {
            WIN: self.is_won,
            ACCURACY: self.is_unaided and (self.accuracy or 0) >= self.rung.accuracy,
            FEAT: self.is_unaided and self.feats == FEATS[self.rung.feat].times,
        }
        return frozenset(star for star, is_earned in earned.items() if is_earned and self.is_over)


def match_at(rung: Rung, number: int, name: str = "") -> Match:
    return Match(rung.setup(name), number, LADDER.name, Origin("", rung.number, rung.head_start))


def rung_of(game: Match | Snapshot) -> Rung | None:
    """None also for a match that names a rung but is played at another table."""
    named = (game.origin.stage, game.setup.key) if game.mode is LADDER else None
    return next((rung for rung in RUNGS if (rung.number, rung.setup().key) == named), None)


def feats_after(rung: Rung, match: Match, moves: int) -> int:
    """How often the feat has been done in the match, after so many moves of this deal."""
    feat, record = FEATS[rung.feat], match.record()
    earlier, now = match.records[: -1 if match.over else None], Deal.of(record._replace(moves=record.moves[:moves]))
    return feat.done([*map(Deal.of, earlier), *([now] if now.end.over or not feat.needs_the_end else [])])


def outcome_of(rung: Rung, match: Match, accuracy: int | None) -> Outcome:
    records = match.records
    feats = FEATS[rung.feat].done([Deal.of(record) for record in records])
    is_unaided = not any(match.assisted_deals) and len(records) == len(match.sheet)
    return Outcome(rung, match.match_over, match.match_over and is_win(match.totals), is_unaided, feats, accuracy)
