"""Adding an export to what is here. Two devices that import each other's end with the same games and deals."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from game.play import clock, daily, sightings
from game.play.identity import covers, key_of, people_moves
from game.play.match import Match, Played, Snapshot
from game.play.modes import MODES
from game.rules.record import RecordError
from game.rules.record.packed import pack, unpack

from .books import Book
from .documents import Damaged
from .games import Games
from .history import PastDeal, ReviewTotals, past_deal
from .progress import Progress
from .results import Finish
from .saves import saved_form
from .seen import SEEN_LIMIT, Looks, look
from .shelf import MATCH_LIMIT
from .transfer import Contents, TransferError

_SLICE = 400  # deals at a time
_YEAR = 365 * 24 * 60 * 60 * 1000


class _Line(NamedTuple):
    """One copy of a match."""

    snapshot: Snapshot
    saved: int
    here: Match | None = None  # the match on our shelf that it is, or has grown from


class Merge:
    """Run `steps` to its end. It only adds, so one that is stopped early can be run again."""

    def __init__(self, games: Games, contents: Contents) -> None:
        self._games, self._history, self._contents = games, games.history, contents
        self._by_match: dict[str, list[PastDeal]] = {}
        self.deals = self.known_deals = self.matches = 0

    def steps(self) -> Iterator[None]:
        games, contents = self._games, self._contents
        ours = {match.id for match in games.unfinished()}
        theirs = {snapshot.id for snapshot, _ in contents.matches}
        if len(ours | theirs) > MATCH_LIMIT:
            raise TransferError("The game keeps at most {limit} unfinished games.", limit=MATCH_LIMIT)
        games.note_shelf()
        yield from self._add_history()
        self._add_looks()
        yield from self._judge_history()
        self._add_matches()
        self._add_progress()
        for book, kept in contents.books:
            games.book(book).change(partial(_merged, book, kept))

    def _add_history(self) -> Iterator[None]:
        entries, ids = self._contents.history, set()
        for at in range(0, len(entries), _SLICE):
            news: list[PastDeal | ReviewTotals] = []
            for entry in entries[at : at + _SLICE]:
                if isinstance(entry, ReviewTotals):
                    news += [entry] * self._history.is_news(entry)
                    continue
                known = self._history.deals.get(entry.id)
                if entry.id not in ids:
                    ids.add(entry.id)
                    self.known_deals += bool(known)
                    self.deals += not known
                if not known:
                    news.append(entry)
                elif self._history.is_news(entry) and _is_version_of(entry, known):
                    news.append(entry._replace(assisted=entry.assisted or self._history.judged(known).assisted))
            self._history.add(news)
            yield

    def _add_looks(self) -> None:
        contents, seen = self._contents, self._games.seen
        looks: Looks = {}
        asked = [it for it in contents.history if isinstance(it, PastDeal) and not it.mode.is_random]
        for deal in asked[-SEEN_LIMIT:]:
            looks |= look(deal.sighting, deal.finished)
        seen.add(looks | contents.seen, is_imported=True)
        # An export from before the seen cards were kept tells of them only by its matches.
        known = {(it.cards, it.match) for found in seen.by_cards().values() for it, _ in found}
        looks = {}
        for snapshot, saved in contents.matches:
            sighting = sightings.at_table(Match.resume(snapshot))
            if (sighting.cards, sighting.match) not in known and snapshot.deal_id not in self._history.deals:
                looks |= look(sighting, saved // 1000)
        seen.add(looks, is_imported=True)

    def _judge_history(self) -> Iterator[None]:
        """Help that one device knows of counts against a deal that was finished on the other."""
        copies = [*(it for it, _ in self._contents.matches), *(it.snapshot() for it in self._games.shelf.matches())]
        helped, wanted = {it.deal_id for it in copies if it.assisted}, {it.id for it in copies}
        looks, deals = self._games.seen.by_cards(), list(self._history.deals.values())
        for at in range(0, len(deals), _SLICE):
            spoiled = []
            for deal in deals[at : at + _SLICE]:
                found = looks.get(sightings.cards_key(deal.packed))
                if not deal.assisted and (deal.id in helped or (found and deal.is_spoiled_by(found))):
                    spoiled.append(deal := deal._replace(assisted=True))
                if deal.match_id in wanted:
                    self._by_match.setdefault(deal.match_id, []).append(deal)
            self._history.add(spoiled)
            yield

    def _add_matches(self) -> None:
        games, shelf = self._games, self._games.shelf
        ours = [_Line(match.snapshot(), shelf.saved(match), match) for match in games.unfinished()]
        theirs = [_Line(it, _credible(saved)) for it, saved in self._contents.matches]
        ended = [_Line(it, _credible(saved)) for it, saved in self._contents.results]
        for result in games.results.get().matches:
            with suppress(Damaged):
                ended.append(_Line(result.snapshot(), result.saved))
        kept: list[_Line] = []
        for line in sorted([*map(self._caught_up, ours + theirs), *ended], key=_progress, reverse=True):
            at = next((at for at, other in enumerate(kept) if _replaces(other, line)), None)
            if at is None:
                kept.append(line)
                continue
            snapshot, saved, here = kept[at]
            if line.snapshot.assisted and line.snapshot.deal_id == snapshot.deal_id:
                snapshot = snapshot._replace(assisted=True)
            if here and line.here:
                shelf.remove(line.here)
            kept[at] = _Line(snapshot, saved, here or line.here)
        for line in reversed(kept):
            self._keep(line._replace(snapshot=self._judged(line.snapshot)))

    def _judged(self, snapshot: Snapshot) -> Snapshot:
        """Help in an earlier deal may have come to light since the match moved on."""
        helped = {deal.deal_index for deal in self._by_match.get(snapshot.id, ()) if deal.assisted}
        played = enumerate(snapshot.played, len(snapshot.earlier) - len(snapshot.played))
        return snapshot._replace(played=tuple(it._replace(assisted=it.assisted or at in helped) for at, it in played))

    def _caught_up(self, line: _Line) -> _Line:
        """The match as far as the history has it, unless this copy has moves of its own that still matter."""
        ours = latest = line.snapshot
        if MODES[ours.kind].is_dated:
            deals = [self._history.deals[ours.deal_id]] if ours.deal_id in self._history.deals else []
        else:
            deals = sorted(self._by_match.get(ours.id, ()), key=lambda deal: (deal.finished, deal.packed))
        earlier, played, when, is_over = ours.earlier, ours.played, 0, False
        while not is_over and (deal := next((it for it in deals if it.deal_index == len(earlier)), None)):
            try:
                record = unpack(deal.packed)
            except RecordError:
                break
            if record.options != ours.setup.options:
                break
            latest = ours._replace(earlier=earlier, deal=record, assisted=deal.assisted, played=played)
            played = (*played, Played(deal.packed, deal.assisted))
            earlier, when, is_over = (*earlier, deal.scores), deal.finished, Match.resume(latest).match_over
        if latest is not ours and (covers(latest, ours) or (is_over and line.saved // 1000 <= when)):
            return _Line(latest, max(line.saved, when * 1000), line.here)
        return line

    def _keep(self, line: _Line) -> None:
        games, (snapshot, saved, here) = self._games, line
        match, deal = Match.resume(snapshot), self._history.deals.get(snapshot.deal_id)
        if match.over and not deal and (here or not match.match_over):  # its own device had not filed it yet
            games.record(deal := past_deal(match, min(saved // 1000, clock.SECONDS[-1])))
        if not (deal or match.over):
            games.sighting(match)
        elif deal and match.over and self._history.judged(deal).assisted:
            match.mark_assisted()
        if deal and (here or not match.match_over):
            finish = Finish(deal.finished, deal.packed[-8:], is_announced=True)
            games.results.change(lambda results: results.with_deal(snapshot.deal_id, finish))
        is_changed = not here or here.snapshot()._replace(assisted=match.assisted) != match.snapshot()
        if match.match_over:
            result = saved_form(match.snapshot(), saved)
            games.results.change(lambda results: results.with_match(result, is_imported=not here))
            if here:
                games.shelf.remove(here)
                self.matches += 1
        elif is_changed:
            games.shelf.put(match, saved, here)
            self.matches += 1
        elif here and match.assisted:
            here.mark_assisted()
            games.shelf.put(here, games.shelf.saved(here))

    def _add_progress(self) -> None:
        theirs, today = self._contents.progress, daily.today()
        played = {
            day: daily.Result(deal.scores, self._history.judged(deal).assisted)
            for deal in self._history.deals.values()
            if deal.mode.is_dated and (day := deal.daily_day)
        }
        # A result with no deal behind it must not take the place of a deal that is still to be played.
        told = Progress(theirs.solved, {day: result for day, result in theirs.daily.items() if day < today})
        self._games.progress.change(lambda ours: ours.merged(told, played))


def _merged(book: Book[Any], theirs: Any, ours: Any) -> Any:
    return book.merged(ours, theirs)


def _credible(saved: int) -> int:
    """A time from a clock that ran far ahead would be handed on to every later save."""
    return saved if saved < clock.milliseconds() + _YEAR else clock.milliseconds()


def _is_version_of(theirs: PastDeal, ours: PastDeal) -> bool:
    """Only the same cards, played by the rules, may take the place of a deal that we have."""
    try:
        return theirs.packed == ours.packed or unpack(theirs.packed)[:3] == unpack(ours.packed)[:3]
    except RecordError:
        return False


def _progress(line: _Line) -> tuple[object, ...]:
    """Sorts the copies of a game alike on every device."""
    snapshot = line.snapshot
    over, moves = _is_over(snapshot), len(snapshot.deal.moves)
    stage = len(snapshot.earlier), over, len(people_moves(snapshot)), moves
    return *stage, pack(snapshot.deal), snapshot.id, len(snapshot.played), snapshot.played, snapshot.challenge


def _replaces(kept: _Line, line: _Line) -> bool:
    ours, theirs = kept.snapshot, line.snapshot
    if ours.id == theirs.id:
        return covers(ours, theirs)
    if key_of(ours) != key_of(theirs) or _is_over(theirs):
        return False
    # A second try at a finished deal is a game of its own.
    return not (_is_over(ours) and line.saved > kept.saved) and covers(ours, theirs)


def _is_over(snapshot: Snapshot) -> bool:
    return snapshot.deal.positions()[-1].over
