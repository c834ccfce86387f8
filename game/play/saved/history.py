"""Looking up the history by a match or by a deal's cards. No lookup takes longer for a long past."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import takewhile

from game.ports import keys_of
from game.store.documents import Damaged, Newer, dump, load
from game.store.log import Log
from game.store.notices import Notice, Notices

from ..sightings import Sighting, is_spoiled
from ..snapshot import Played, Snapshot
from .entries import Entry, PastDeal, Stamp, read_entry, write_entry

RECEIPT = "read-"  # starts the id of a line that only says which old slot has been read: see legacy.py


class History:
    def __init__(self, log: Log, notices: Notices) -> None:
        self.log, self._notices = log, notices

    def add(self, entries: Iterable[Entry]) -> None:
        self.log.add([dump(write_entry(entry)) for entry in entries])

    def between(self, start: int, stop: int) -> Iterator[Entry]:
        """These lines, and then any that the storage has refused."""
        yield from self._parsed(self.log.between(start, stop))
        yield from self._parsed(list(self.log.unsaved.all))

    def under(self, entry_id: str) -> list[Entry]:
        """The lines that share an id's key: those of one match, of one day's deal, or the looks at some cards."""
        return list(self._parsed(self.log.about(keys_of(f'"id": "{entry_id}"')[0])))

    def around(self, deal: str) -> list[Entry]:
        """All that is known of the cards of `Packed.deal`."""
        finishes = [it for it in self._parsed(self.log.about(deal)) if isinstance(it, PastDeal)]
        ids = dict.fromkeys(it.id for it in finishes)
        stamps = [it for deal_id in ids for it in self.under(deal_id) if isinstance(it, Stamp) and it.id == deal_id]
        return [*finishes, *stamps, *self.under(f"seen-{deal}")]

    def deals_with(self, deal: str) -> list[PastDeal]:
        """With these cards, the first to be finished first."""
        return sorted(filter(None, settle(self.around(deal))), key=_first)

    def deals_of(self, key: str, deal_id: str = "") -> list[PastDeal]:
        """Of one match or one day, or just the one with `deal_id`."""
        lines = [it for it in self.under(key) if isinstance(it, PastDeal) and deal_id in {"", it.id}]
        cards, ids = dict.fromkeys(it.game.deal.deal for it in lines), {it.id for it in lines}
        return sorted((it for deal in cards for it in self.deals_with(deal) if it.id in ids), key=_first)

    def caught_up(self, game: Snapshot) -> Snapshot:
        """The match as far as the history has it, unless this copy has gone another way."""
        lines = (it for it in self.under(game.history_key) if isinstance(it, PastDeal))
        if not any(it.deal_index == len(game.earlier) for it in lines):
            return game
        ends = [
            it for it in self.deals_of(game.history_key) if it.game.over and it.game.deal.options == game.deal.options
        ]
        earlier, played = game.earlier, game.played
        while deal := next((it for it in ends if it.deal_index == len(earlier)), None):
            later = game._replace(earlier=earlier, played=played, deal=deal.game.deal, assisted=deal.assisted)
            if not later.covers(game) or (game := later).match_over:
                break
            earlier, played = game.sheet, (*played, Played(game.deal, game.assisted))
        return game

    def match_of(self, last: PastDeal) -> Snapshot:
        """A finished match with all its deals."""
        game = last.game
        deals = self.deals_of(game.history_key) if game.earlier else []
        played: list[Played] = []
        for index, scores in reversed(list(enumerate(game.earlier))):
            if not (deal := next((it for it in deals if (it.deal_index, it.scores) == (index, scores)), None)):
                break
            played.insert(0, Played(deal.game.deal, deal.assisted))
        return game._replace(played=tuple(played))

    def _parsed(self, lines: Iterable[str]) -> Iterator[Entry]:
        for line in lines:
            try:
                if not keys_of(line)[0].startswith(RECEIPT):
                    yield _parse(line)
            except Newer:
                self._notices.add(Notice.NEWER)
            except Damaged:
                self._notices.add(Notice.DAMAGED)


@lru_cache(maxsize=512)
def _parse(line: str) -> Entry:
    return read_entry(load(line))


def settle(entries: Sequence[Entry]) -> Iterator[PastDeal | None]:
    """Each deal once: its first finish, with its stamp, and assisted if any earlier look makes it so.

    It yields None now and then, so that a caller with a whole history can pause.
    """
    ends: dict[str, list[PastDeal]] = {}
    stamps: dict[str, list[Stamp]] = {}
    looks: dict[tuple[str, bool], list[Sighting]] = {}  # by cards, and by whether a random deal must mind them
    for entry in entries:
        if isinstance(entry, Stamp):
            stamps.setdefault(entry.id, []).append(entry)
        if isinstance(entry, PastDeal):
            ends.setdefault(entry.id, []).append(entry)
        if isinstance(entry, PastDeal | Sighting):
            look = entry.sighting if isinstance(entry, PastDeal) else entry
            for for_random in {False, isinstance(entry, Sighting) or entry.given_up or not entry.game.mode.is_random}:
                looks.setdefault((look.deal, for_random), []).append(look)
        yield None
    for found in looks.values():
        found.sort(key=lambda look: look.when)
    for lines in ends.values():
        deal = min(lines, key=_first)
        alike = [it.game for it in lines if it.game.deal == deal.game.deal]
        game, own = max(alike, key=lambda it: (it.origin, it.earlier, it.setup.match != "single", it.id)), deal.sighting
        before = takewhile(lambda look, own=own: look.when <= own.when, looks.get((own.deal, game.mode.is_random), ()))  # type: ignore[misc]
        assisted = any(it.assisted for it in alike) or is_spoiled(own, before)
        stamp = _stamp_among([it for it in stamps.get(deal.id, ()) if it.fits(game.deal)])
        yield deal._replace(game=game._replace(assisted=assisted), stamp=stamp)


def _first(deal: PastDeal) -> tuple[bool, int, str]:
    """A deal that was given up here and finished elsewhere is a finished one."""
    return deal.given_up, deal.finished, deal.game.deal.text


def _stamp_among(stamps: list[Stamp]) -> Stamp | None:
    """The first stands. Format 1 also noted parts of a review, and showed the fullest."""
    whole = [it for it in stamps if it.of or it.accuracy is not None]
    if not whole or whole[0].of:
        return next(iter(whole), None)
    return max((it for it in whole if not it.of), key=lambda it: (it.moves, it.loss, it.accuracy, it.habits))
