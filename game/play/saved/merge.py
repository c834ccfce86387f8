"""Adding an export to what is here. Two devices that import each other's end with the same games and deals."""

from collections.abc import Generator
from datetime import date
from typing import NamedTuple

from game.rules.record import RecordError

from .. import clock
from .entries import DayResult, Entry, PastDeal
from .games import Games
from .transfer import Contents

_BATCH = 200  # lines written at a time
_YEAR = 365 * 24 * 60 * 60 * 1000


class Gains(NamedTuple):
    deals: int  # past deals that are new here
    known_deals: int  # and those that were here already
    matches: int  # unfinished matches that are new here, or further on than they were


def merge(games: Games, contents: Contents, today: date) -> Generator[float, None, Gains]:
    """It only adds, so one that is stopped early can be run again. It yields how far it has come, from 0.5 to 1."""
    history, before = games.history, {it.game._replace(assisted=False) for it in games.shelved()}
    was_known: dict[str, bool] = {}
    news: list[Entry] = []
    for count, entry in enumerate(contents.history, 1):
        known = [it for it in history.under(entry.id) if it.id == entry.id]
        ours = [it for it in known if isinstance(it, PastDeal)]
        if isinstance(entry, PastDeal):
            was_known.setdefault(entry.id, bool(ours))
        if entry not in known and (not (ours and isinstance(entry, PastDeal)) or _is_version_of(entry, ours[0])):
            news.append(entry)
        if len(news) == _BATCH or count == len(contents.history):
            history.add(news)
            news = []
        yield 0.5 + count / 2 / len(contents.history)
    # A result with no deal behind it must not take the place of a deal that is still to be played.
    days = (it for it in contents.days if it.day < today)
    history.add(it for it in days if not any(isinstance(line, PastDeal | DayResult) for line in history.under(it.id)))

    for game, saved in contents.matches:
        # A time from a clock that ran far ahead would be handed on to every later save.
        saved = saved if saved < clock.milliseconds() + _YEAR else clock.milliseconds()
        # A line of format 1 does not tell of its match, so a first deal would pass for a whole game.
        for at, (deal, assisted) in enumerate(game.played, len(game.earlier) - len(game.played)):
            earlier = game._replace(earlier=game.earlier[:at], deal=deal, assisted=assisted)
            if any(it.game.deal == deal for it in history.deals_of(earlier.deal_id, earlier.deal_id)):
                games.file(earlier, saved)
        if not game.over:
            games.note_look(game, saved // 1000)
        if game not in [it.game for it in games.shelf.copies(game.id)]:
            games.shelf.put(game, saved)
        yield 1.0
    after = {it.game._replace(assisted=False) for it in games.shelved() if not it.game.match_over}
    moved = {it.key for it in after ^ {it for it in before if not it.match_over}}
    return Gains(list(was_known.values()).count(False), sum(was_known.values()), len(moved))


def _is_version_of(theirs: PastDeal, ours: PastDeal) -> bool:
    """Only the same cards, played by the rules, may take the place of a deal that we have."""
    try:
        return theirs.game.deal.record()[:3] == ours.game.deal.record()[:3]
    except RecordError:
        return False
