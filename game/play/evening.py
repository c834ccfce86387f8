"""The running tally of the games at one table. It is read from the history, so a reload or an import keeps it."""

from collections.abc import Iterator
from typing import NamedTuple

from game.rules.scoring import win_share
from game.store.history import History, PastDeal

from .match import Match, Scores
from .modes import FREE, LINK
from .setup import Setup

BREAK = 3 * 60 * 60  # seconds without a deal at the table, after which its tally starts again


class Evening(NamedTuple):
    games: int  # single deals, or whole matches
    wins: tuple[float, ...]  # by seat; a tie of k seats counts 1/k
    points: Scores


def evening_of(history: History, match: Match) -> Evening | None:
    """Up to and with this finished match. None unless it has followed another."""
    last = history.deals.get(match.deal_id)
    if not (last and match.match_over and _is_at(last, match.setup)):
        return None
    sheets: dict[str, dict[int, Scores]] = {}
    for deal in _back_from(history, last, match.setup):
        if deal.match_id != match.id:
            sheets.setdefault(deal.match_id, {})[deal.deal_index] = deal.scores
    games = [match.totals, *(_totals(sheet) for sheet in sheets.values() if _is_whole(sheet, match.setup))]
    if not games[1:]:
        return None
    wins = tuple(sum(win_share(totals, seat) for totals in games) for seat in range(len(match.totals)))
    return Evening(len(games), wins, _totals(dict(enumerate(games))))


def _back_from(history: History, last: PastDeal, setup: Setup) -> Iterator[PastDeal]:
    since = last.finished
    for deal in history.newest():
        if deal.finished < since - BREAK:
            return
        if deal.finished <= last.finished and _is_at(deal, setup):
            since = deal.finished
            yield deal


def _is_at(deal: PastDeal, setup: Setup) -> bool:
    """Names matter here: other people make another evening. A daily deal or a rung is no part of one."""
    return deal.mode in {FREE, LINK} and (deal.options, deal.players) == (setup.options, setup.players)


def _is_whole(sheet: dict[int, Scores], setup: Setup) -> bool:
    """Whether these deals make a finished match of the table's length. The history does not hold a match's own."""
    if sorted(sheet) != list(range(len(sheet))):
        return False
    if setup.match != "target":
        return len(sheet) == (1 if setup.match == "single" else len(setup.players))
    before_last = {index: scores for index, scores in sheet.items() if index < len(sheet) - 1}
    return max(_totals(before_last), default=0) < setup.target <= max(_totals(sheet))


def _totals(sheet: dict[int, Scores]) -> Scores:
    return tuple(map(sum, zip(*sheet.values(), strict=True)))
