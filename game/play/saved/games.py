"""A game's life in the storage: on the shelf while it is played, and in the history as each deal ends."""

from collections.abc import Callable, Iterator
from typing import NamedTuple
from weakref import WeakKeyDictionary, WeakSet

from game.rules.record import RecordError
from game.store.documents import Document, checked, field
from game.store.notices import Notice, Notices
from game.store.slots import Book, SharedSlot, Slots

from .. import clock
from ..match import Match
from ..sightings import Sighting, at_table, is_spoiled
from ..snapshot import Snapshot
from .entries import PastDeal
from .forms import check_setup
from .history import History
from .shelf import Shelf, Shelved

_RECENT = 20


class Lately(NamedTuple):
    """The last few of each, oldest first. Nothing is lost when one drops out."""

    open: dict[str, int]  # by `history_key`: games that a player has sat down to and not left, and when they ended
    unannounced: tuple[str, ...]  # deals that have ended here, and of which no embedding page has heard

    def with_open(self, key: str, when: int | None) -> "Lately":
        others = [item for item in self.open.items() if item[0] != key]
        return self._replace(open=dict(others if when is None else [*others, (key, when)][-_RECENT:]))

    def with_end(self, game: Snapshot, when: int) -> "Lately":
        lately = self.with_open(game.history_key, when) if game.history_key in self.open else self
        return lately._replace(unannounced=(*self.unannounced, game.deal_id)[-_RECENT:])


def _read_lately(document: Document) -> Lately:
    opened = {key: checked(when, int, "open") for key, when in field(document, "open", dict).items()}
    return Lately(opened, tuple(checked(it, str, "unannounced") for it in field(document, "unannounced", list)))


class Games:
    def __init__(self, slots: Slots, history: History, notices: Notices) -> None:
        self.history, self.shelf, self._notices = history, Shelf(slots), notices
        self.lately = SharedSlot(slots, Book("lately", Lately({}, ()), _read_lately, Lately._asdict))
        self._places = WeakKeyDictionary[Match, Shelved]()  # each match in play, as it was last saved or opened
        self._parted = WeakSet[Match]()  # those that another copy has gone on from, which the player has been told

    def shelved(self) -> list[Shelved]:
        """Newest first, each as far as the history has it. A finished one stays until its mode has judged it."""
        kept: dict[str, list[Shelved]] = {}
        copies = [(self.history.caught_up(it.game), it) for it in self.shelf.copies()]
        for game, copy in sorted(copies, key=lambda pair: _progress(pair[0]), reverse=True):
            if game.over:  # the program may have been stopped before it was filed
                self.file(game, min(copy.saved, clock.milliseconds()))
            others = kept.setdefault(game.key, [])
            is_spare = any(it.game.covers(game) and (it.game.id == game.id or not it.game.over) for it in others)
            if is_spare or self._is_done(game):
                self.shelf.remove([copy])
            else:
                others.append(copy if game == copy.game else self.shelf.put(game, copy.saved, instead_of=[copy]))
        return sorted((it for found in kept.values() for it in found), key=lambda it: it.saved, reverse=True)

    def open(self, game: Snapshot) -> Match | None:
        try:
            match = Match.resume(game)
        except RecordError:
            self._notices.add(Notice.DAMAGED)
            return None
        self._places[match] = Shelved(game, 0, "")
        return match

    def save(self, match: Match) -> None:
        place, game = self._places.get(match), match.snapshot()
        if not place:
            check_setup(match.setup)
        before = place.game if place else game
        # Its own earlier saves give way to it, even those that an undo has gone back from.
        copies = self.shelf.copies(game.id)
        passed = [it for it in copies if game.covers(it.game) or before.covers(it.game)]
        others = [it.game for it in copies if it not in passed]
        has_parted = any(it.deal_id == game.deal_id and not it.covers(game) for it in others)
        # A move in a stale copy is made by somebody who has seen the cards to come in the other.
        is_late = len(before.choices) < len(game.choices) < max((len(it.choices) for it in others), default=0)
        has_parted |= is_late and all(it.deal_id == game.deal_id for it in others)
        if has_parted or not (place and place.slot) or _stage(game) != _stage(before):
            game = self._judged(match, has_parted)
        saved, slot = self.shelf.now(), next((it.slot for it in copies if place and it.slot == place.slot), "")
        if game.over and not self._first_finish(game):
            self.lately.change(lambda lately: lately.with_end(game, saved))
        is_filed = game.over and not self.file(game, clock.milliseconds())
        is_behind = game.continues(before) and any(it.covers(game) for it in others)
        if self._is_done(game) or (is_filed and game.match_over and not passed):
            self.shelf.remove(passed)
        elif not is_behind:  # or else another window has made the same moves, and more
            slot = self.shelf.put(game, saved, slot, passed).slot
        self._places[match] = Shelved(game, saved, slot)

    def set_open(self, game: Snapshot, ended: int | None) -> None:
        """While a match is open, the game starts at its result. `ended` is 0 until it has one, and None closes it."""
        self.lately.change(lambda lately: lately.with_open(game.history_key, ended))

    def announce(self, deal_id: str) -> bool:
        is_due = deal_id in self.lately.get().unannounced
        self.lately.change(
            lambda it: it._replace(unannounced=tuple(other for other in it.unannounced if other != deal_id))
        )
        return is_due

    def put_away(self, game: Snapshot) -> None:
        """Takes a match off the shelf, but not a copy in which another window has played on."""
        self.shelf.remove(it for it in self.shelf.copies(game.id) if game.covers(it.game))

    def give_up(self, game: Snapshot) -> None:
        """A deal in progress counts as a loss."""
        if game.begun and not game.over and self.history.caught_up(game) == game:
            deal_id = game._replace(kind="free").deal_id  # the day's own id is for its first finish
            when, ms = divmod(clock.milliseconds(), 1000)
            self.history.add([PastDeal(deal_id, when, game._replace(played=()), given_up=True, ms=ms)])
        self.put_away(game)

    def latest(self, match: Match) -> Match | None:
        """The match itself, or what another window or an import has made of it. None if it was given up there."""
        place, ours = self._places.get(match), match.snapshot()
        if not place or ours.match_over:
            return match
        copies = [it for it in self.shelved() if it.game.key == ours.key]
        games = [it.game for it in copies if it.slot == place.slot or it.game.covers(ours)]
        games = games or [it.game for it in copies if it.game.id == ours.id]
        if not games:
            deals = self.history.deals_of(ours.id) + self.history.deals_of(ours.deal_id, ours.deal_id)
            if last := next((it for it in deals if it.ends_match), None):
                return self.open(self.history.match_of(last))
            if any(it.given_up and it.finished >= place.saved // 1000 for it in deals):
                return None
        theirs = next(iter(games), ours)
        # A copy that differs only by the computers' last moves is not worth a jump.
        is_level = ours.covers(theirs) and theirs.covers(ours)
        if not is_level or (theirs.deal_id, theirs.over) != (ours.deal_id, ours.over):
            return self.open(theirs)
        self._judged(match, has_parted=False)
        return match

    def results(self, key: str, wanted: Callable[[Snapshot], bool]) -> Iterator[Snapshot]:
        """The finished matches whose last deal has this `Packed.deal`, the first first."""
        deals = self.history.deals_with(key)
        return (self.history.match_of(it) for it in deals if it.ends_match and wanted(it.game))

    def note_look(self, game: Snapshot, when: int) -> bool:
        """Notes that a game's cards have been seen. Returns whether some other look makes it assisted."""
        around = self.history.around(game.deal.deal)
        ends = [it for it in around if isinstance(it, PastDeal) and it.game.deal.options.deck == game.deal.options.deck]
        looks = [*(it.sighting for it in ends), *(it for it in around if isinstance(it, Sighting))]
        look = at_table(game, when)
        # Whatever is known by now came before its end, even if a clock says otherwise.
        is_seen = is_spoiled(look._replace(when=clock.SECONDS.stop), looks)
        if game.assisted or not game.mode.is_random:  # the number of a random deal is told only at its end
            self.see(look._replace(moves=min(look.moves, 1), helped=game.assisted and not is_seen))
        return is_seen

    def see(self, look: Sighting) -> None:
        """Once cards have been played to the end, no further look at them can matter."""
        for entry in self.history.around(look.deal):
            if isinstance(entry, PastDeal) and entry.game.over and entry.game.deal.options.deck == look.deck:
                if entry.finished <= look.when or look.when >= clock.seconds():
                    return
            elif isinstance(entry, Sighting) and entry[:-1] == look[:-1] and entry.when <= look.when:
                return
        self.history.add([look])

    def _judged(self, match: Match, has_parted: bool) -> Snapshot:
        """The one place where saved facts make a deal assisted."""
        game = match.snapshot()
        first = self._first_finish(game)
        if first and first.game.deal == game.deal:
            is_assisted = first.assisted
        else:
            # A copy that goes another way than one which is further on knows the cards to come.
            has_parted |= bool(
                first and first.game.id == game.id and not first.game.deal.moves.startswith(game.deal.moves)
            )
            is_assisted = self.note_look(game._replace(assisted=game.assisted or has_parted), clock.seconds())
        if has_parted and match not in self._parted:
            self._parted.add(match)
            self._notices.add(Notice.CHANGED_ELSEWHERE)
        if is_assisted or has_parted:
            match.mark_assisted()
        return match.snapshot()

    def _first_finish(self, game: Snapshot) -> PastDeal | None:
        return next((it for it in self.history.deals_of(game.deal_id, game.deal_id) if it.game.over), None)

    def file(self, game: Snapshot, milliseconds: int) -> bool:
        """Adds a finished deal to the history. Returns False if it was there."""
        known = [it for it in self.history.under(game.deal_id) if isinstance(it, PastDeal) and it.id == game.deal_id]
        same = [it for it in known if it.game.deal == game.deal]
        # The first finish counts, so another must be later, even within the second or by a clock set back.
        when, ms = divmod(milliseconds, 1000)
        when, ms = (same[0].finished, same[0].ms) if same else (max([when, *(it.finished + 1 for it in known)]), ms)
        # A line of format 1 does not tell what match its deal was part of, so that is added.
        if not any((it.game.setup.key, it.game.origin) == (game.setup.key, game.origin) for it in same):
            self.history.add([PastDeal(game.deal_id, min(when, clock.SECONDS[-1]), game._replace(played=()), ms=ms)])
        return not same

    def _is_done(self, game: Snapshot) -> bool:
        """If the history has refused its last deal, a match stays on the shelf, and is filed at the next start."""
        return game.match_over and not (game.mode.has_package or self.history.log.unsaved.all)


def _stage(game: Snapshot) -> tuple[object, ...]:
    """Only when this changes can a deal's own moves matter to what is assisted."""
    return game.deal_id, bool(game.choices), game.assisted, game.over


def _progress(game: Snapshot) -> tuple[object, ...]:
    """Sorts the copies of a game alike on every device."""
    stage = len(game.earlier), game.over, len(game.choices), len(game.deal.moves)
    return *stage, game.assisted, game.deal.text, game.id, len(game.played), game.played, game.challenge
