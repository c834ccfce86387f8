"""One device at a table: what it makes of all that it hears, and what it says. It has no screen and no network."""

import os
from collections.abc import Callable, Iterator
from enum import Enum, auto

from game.rules.moves import Move
from game.rules.options import PLAYER_COUNTS
from game.store.documents import Damaged

from .. import clock
from ..match import thought
from ..profile import Profile
from ..setup import DEFAULT_LEVEL, Player, Setup, clean_name
from .company import Company
from .deal import Illegal
from .invitation import Invitation
from .kept import TABLES, Seat, keep
from .log import Guest, Log
from .message import REACTIONS, Message, OtherRelease, Will, read, write
from .tickets import tickets_of

_SEATS = max(PLAYER_COUNTS)
_UNSAVED = 10**6  # more messages than a device can have sent since it last saved its seat


class Stage(Enum):
    SEEKING = auto()  # nobody has been heard yet
    INVITED = auto()  # there is a seat to take: `join`
    GATHERING = auto()  # until the host's `start`
    PLAYING = auto()
    FULL = auto()
    FINISHED = auto()
    OTHER_RELEASE = auto()


class Sitting:
    def __init__(self, profile: Profile, invitation: Invitation, send: Callable[[str], object]) -> None:
        self._profile, self.invitation, self._send = profile, invitation, send
        kept = profile.read(TABLES).get(invitation.secret)
        self._key = kept.key if kept else os.urandom(16).hex()
        self.id = tickets_of(self._key)[0]
        said = kept.message if kept else None
        self.log = said.log if said and _is_legal(said.log, None) else None
        self._guest = said.guest if said else None  # until they have joined, a device only listens
        self._serial, self._arrival = (said.serial + _UNSAVED, said.arrival) if said else (0, 0)
        self._company = Company()
        self._visit = self._reaction = self._filed = 0
        self._stand_ins: set[int] = set()
        self._is_looking, self._met_other_release = True, False
        self.is_connected = False
        self.reactions: list[tuple[int, int]] = []  # by seat, for the screen to take

    # Who is there

    @property
    def stage(self) -> Stage:
        if not self.log:
            return Stage.OTHER_RELEASE if self._met_other_release else Stage.SEEKING
        if self.log.deals:
            return Stage.PLAYING if self.seat is not None else Stage.FINISHED if self.log.is_over else Stage.FULL
        if self.log.guests[0].id not in (ids := [guest.id for guest in self.guests]):
            return Stage.FINISHED
        return Stage.GATHERING if self.id in ids else Stage.FULL if len(ids) == _SEATS else Stage.INVITED

    @property
    def guests(self) -> tuple[Guest, ...]:
        """By seat. Before the deal they are the first to have come, so they see each other without the host."""
        if not self.log or self.log.deals:
            return self.log.guests if self.log else ()
        host = self.log.guests[0]
        come = {host.id: (1, host)} | {id: (it.arrival, it.guest) for id, it in self._company.latest.items()}
        if self._guest:
            come[self.id] = self._arrival, self._guest
        return tuple(guest for arrival, guest in sorted(come.values()) if arrival)[:_SEATS]

    @property
    def seat(self) -> int | None:
        return next((seat for seat, guest in enumerate(self.guests) if guest.id == self.id), None)

    @property
    def is_host(self) -> bool:
        return bool(self.log and self.log.guests[0].id == self.id)

    @property
    def draft(self) -> Log:
        """The table as it would be dealt now."""
        assert self.log
        terms = self.log.terms
        return self.log._replace(terms=terms.resized(max(len(terms.players), len(self.guests))), guests=self.guests)

    def is_away(self, seat: int) -> bool:
        if seat >= len(self.guests):
            return False
        return not (self._is_looking if seat == self.seat else self._company.is_here(self.guests[seat].id))

    def has_stand_in(self, seat: int) -> bool:
        wishes = (self._company.latest[it.id].stand_ins for it in self.guests if self._company.is_here(it.id))
        return self.is_away(seat) and any(seat in wish for wish in (self._stand_ins, *wishes))

    @property
    def missed(self) -> int:
        """How many of this person's choices a stand-in has made."""
        log = self.log
        return sum(len(log.deal(at).stood_in(self.seat)) for at in range(len(log.deals))) if log else 0

    @property
    def mover(self) -> int | None:
        return self.log.deal().state.mover if self.log and self.log.deals and not self.log.deal().end else None

    # What the person does

    def host(self, usual: Setup, name: str, face: str) -> None:
        level = next((player.level for player in usual.players if player.level), DEFAULT_LEVEL)
        terms = usual._replace(players=(Player(level=level),) * len(usual.players))
        self.log, self._arrival = Log(terms, (Guest(self.id, "", face),)), 1
        self.introduce(name, face)

    def join(self, name: str, face: str) -> None:
        self._arrival = 1 + max([1, *(it.arrival for it in self._company.latest.values())])
        self.introduce(name, face)

    def introduce(self, name: str, face: str) -> None:
        self._guest = Guest(self.id, clean_name(name), face)
        self._changed()

    def propose(self, terms: Setup) -> None:
        if self.log and self.is_host and not self.log.deals:
            self._changed(self.log._replace(terms=terms))

    @property
    def can_start(self) -> bool:
        return self.stage is Stage.GATHERING and self.is_host and self.is_connected and len(self.guests) > 1

    def start(self) -> None:
        if self.can_start:
            tickets = tuple(guest.id for guest in self.guests)
            self._changed(self.draft._replace(seed=int.from_bytes(os.urandom(6)), deals=((),), tickets=tickets))

    def play(self, move: Move) -> None:
        log, seat = self.log, self.seat
        assert log and seat is not None and seat == self.mover
        tickets = [*log.tickets]
        tickets[seat] = tickets_of(self._key)[log.own_moves(seat) + 1]
        self._changed(log.with_choice(log.deal().state.legal().index(move))._replace(tickets=(*tickets,)))

    def deal_again(self) -> None:
        """Anybody may. Two who do so at once make the same log."""
        if self.log and self.stage is Stage.PLAYING and self.mover is None and self.log.has_room:
            self._changed(self.log._replace(deals=(*self.log.deals, ())))

    def let_stand_in(self, seat: int) -> None:
        if self.is_away(seat):
            self._stand_ins.add(seat)
            self._say()

    def react(self, reaction: int) -> None:
        self._reaction = (self._serial + 1) * REACTIONS + reaction
        self._say()

    def look(self, is_looking: bool) -> None:
        self._is_looking = is_looking
        self._say()

    def leave(self) -> None:
        """Before the deal this frees the seat, or closes the host's table. After it the seat is kept."""
        self._is_looking = False
        if self.stage is not Stage.PLAYING:
            self._arrival = 0
        self._changed()

    # The computers

    @property
    def must_think(self) -> bool:
        """A computer's move is made by the next person round the table who is there: the one who waits for it."""
        mover, people = self.mover, len(self.guests)
        if mover is None or not self.is_connected or not (mover >= people or self.has_stand_in(mover)):
            return False
        waiting = sorted(range(people), key=lambda seat: (seat <= mover, seat))
        return any(seat == self.seat for seat in [it for it in waiting if not self.is_away(it)][:1])

    def think(self) -> Iterator[None]:
        """Makes the computers' moves that fall to this device, in slices."""
        while self.must_think and (log := self.log):
            state, level = log.deal().state, log.terms.players[-1].level or DEFAULT_LEVEL
            for move in thought(level, state.view(state.mover), log.game(None).standing):  # noqa: B007
                yield
                if self.log is not log:
                    break
            if self.log is log and self.must_think:
                self._changed(log.with_choice(~state.legal().index(move)))

    # The relay

    def new_visit(self) -> str:
        """The will for a connection that is about to be made."""
        self._visit = int.from_bytes(os.urandom(4))
        return write(Will(self.id, self._visit))

    def connected(self, is_connected: bool) -> None:
        self.is_connected = is_connected
        if is_connected:
            self._changed()

    def beat(self) -> None:
        """Every few seconds. Saying it all again mends whatever was lost."""
        if self.is_connected:
            self._company.beat()
            self._say()

    def hear(self, text: str) -> None:
        try:
            said = read(text)
        except Damaged:
            return
        except OtherRelease:
            self._met_other_release = True
            return
        if isinstance(said, Will):
            self._company.note_will(said)
        elif said.guest.id == self.id:  # its own echo, or another tab
            is_latest, self._serial = said.serial >= self._serial, max(self._serial, said.serial)
            self._settle(said.log, is_hosts=False)
            if is_latest and self._is_looking and not said.is_looking:
                self._say()
        else:
            is_news = self._company.is_news(said)
            if self._settle(said.log, is_news and said.guest.id == said.log.guests[0].id) and is_news:
                self._meet(said)

    def _settle(self, theirs: Log, is_hosts: bool) -> bool:
        """Takes their log if it holds over ours. Returns False if it is one that no honest device has."""
        ours = self.log
        if ours and (
            theirs.guests[0].id != ours.guests[0].id or (ours.deals and theirs.deals and theirs[:3] != ours[:3])
        ):
            return False
        if not ours or theirs.rank > ours.rank or (is_hosts and not ours.deals and theirs != ours):
            if not _is_legal(theirs, ours):
                return False
            self.log = theirs
            self._keep()
        return True

    def _meet(self, said: Message) -> None:
        id, before = said.guest.id, self._company.latest.get(said.guest.id)
        seat = next((seat for seat, guest in enumerate(self.guests) if guest.id == id), None)
        self._company.note(said, seat is not None)
        if seat is None:
            return
        if before and said.reaction > before.reaction:
            self.reactions = [*self.reactions[-_SEATS:], (seat, said.reaction % REACTIONS)]
        if seat in self._stand_ins and not self.is_away(seat):
            self._stand_ins.remove(seat)
            self._say()

    def _changed(self, log: Log | None = None) -> None:
        self.log = log or self.log
        self._say()
        self._keep()

    def _say(self) -> None:
        self._serial += 1
        if self.is_connected and (text := self._message()):
            self._send(text)

    def _message(self) -> str:
        if not (self._guest and self.log):
            return ""
        presence = self._serial, self._visit, self._arrival, self._is_looking
        return write(Message(self._guest, self.log, *presence, (*sorted(self._stand_ins),), self._reaction))

    def _keep(self) -> None:
        """Saves the seat, and puts each finished deal into the history, even one that ended unseen."""
        if not (self.log and (text := self._message())):
            return
        keep(self._profile, self.invitation, Seat(self._key, text))
        if self.stage is Stage.PLAYING:
            finished = len(self.log.deals) - (self.mover is not None)
            for index in range(self._filed, finished):
                self._profile.games.file(self.log.game(self.seat, index), clock.milliseconds())
            self._filed = max(self._filed, finished)


def _is_legal(log: Log, known: Log | None) -> bool:
    try:
        if log.deals:
            log.check(known)
    except Illegal:
        return False
    return True
