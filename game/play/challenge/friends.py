"""A player's challenges: making one, taking one up, answering it, and the tally with each friend."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from game.rules.record import Record
from game.store.friends import FRIENDS

from .. import clock, daily
from ..identity import table_key
from ..lobby import Lobby, Opening
from ..match import Match, Snapshot, new_id
from ..modes import CHALLENGE
from ..profile import Profile
from ..setup import Player, Setup, clean_name
from .code import ChallengeError, cover_of, decode, encode
from .comparison import parting
from .games import Challenge, Game, Sender

_ME = "me"


class Tally(NamedTuple):
    """Between the two people of a challenge, whichever of them challenged."""

    wins: tuple[int, int] = (0, 0)  # in the order of its games
    draws: int = 0


def can_challenge(setup: Setup) -> bool:
    return setup.sole_person is not None and not setup.has_bots


class Friends:
    """Its book holds only codes, so a tally too is worked out from the moves."""

    def __init__(self, profile: Profile) -> None:
        self._profile = profile

    # Signing

    @property
    def name(self) -> str:
        return self._profile.settings.setup.own_name

    def rename(self, name: str) -> None:
        """It is the name at the usual table."""
        setup = self._profile.settings.setup
        players = (it._replace(name=name) if seat in setup.people[:1] else it for seat, it in enumerate(setup.players))
        self._profile.change(setup=setup._replace(players=tuple(players)))

    def is_own(self, sender: Sender) -> bool:
        return sender.mark in self._profile.read(FRIENDS).marks

    def own_side(self, challenge: Challenge) -> int | None:
        """Which of its games is this player's."""
        return self._own_among([game.sender for game in challenge.games], [*self._profile.read(FRIENDS).marks])

    def _own_among(self, senders: Sequence[Sender], marks: Sequence[str]) -> int | None:
        """By this device's mark before an imported one, since a friend's export may have been imported too."""
        if marked := [(-marks.index(it.mark), at) for at, it in enumerate(senders) if it.mark in marks]:
            return max(marked)[1]
        # A chat's own browser keeps other saves than the phone's, so an answer may come to a profile with no such mark.
        named = [at for at, it in enumerate(senders) if it.name and it.name.casefold() == self.name.casefold()]
        return named[0] if len(named) == 1 < len(senders) else None

    def _sender(self, setup: Setup) -> Sender:
        new, now = os.urandom(4).hex(), clock.seconds()
        self._profile.write(FRIENDS, lambda book: book.with_mark(new, now))
        return Sender(next(iter(self._profile.read(FRIENDS).marks)), clean_name(setup.own_name or self.name))

    # Sending

    def challenge(self, match: Match) -> Challenge:
        """To the whole of a finished match. Before its end, or if its first deals were not kept, to the last deal."""
        deals = match.records
        if not match.match_over or len(deals) < len(match.sheet):
            return self.challenge_to(match.setup._replace(match="single"), deals[-1:], match.assisted)
        return self.challenge_to(match.setup, deals, any(match.assisted_deals), max(match.head_start))

    def challenge_to(self, setup: Setup, deals: Sequence[Record], assisted: bool, head_start: int = 0) -> Challenge:
        if not can_challenge(setup) or not deals:
            raise ValueError("a challenge needs a finished deal of one person against computers")
        players = tuple(Player() if it.is_person else it for it in setup.players)
        table = setup._replace(players=players, target=setup.target if setup.match == "target" else Setup().target)
        return Challenge(table, head_start, Game(self._sender(setup), _bare(deals), assisted))

    def answer(self, match: Match, challenge: Challenge | None = None) -> Challenge | None:
        """A finished match as the answer to its challenge, or to another with its cards. It goes into the tally."""
        challenge = challenge or match.challenge
        if not challenge or not _answers(match, challenge):
            return None
        game = Game(self._sender(match.setup), _bare(match.records), any(match.assisted_deals))
        known = self.own_answer(challenge)
        if known and known.answer:  # under the mark that it had before an import brought another
            game = game._replace(sender=game.sender._replace(mark=known.answer.sender.mark))
        self.note(answered := challenge._replace(answer=game))
        return answered

    def signed(self, challenge: Challenge) -> Challenge:
        """With a name that the player has given since."""
        game = challenge.games[-1]
        if game.sender.name or not (self.name and self.is_own(game.sender)):
            return challenge
        game = game._replace(sender=game.sender._replace(name=self.name))
        if not challenge.answer:
            return challenge._replace(first=game)
        self.note(challenge := challenge._replace(answer=game))
        return challenge

    # Receiving

    def receive(self, challenge: Challenge) -> None:
        if challenge.answer or not self.is_own(challenge.first.sender):
            self.note(challenge)
        if challenge.answer and self.own_side(challenge) is None and (parted := parting(challenge)):
            # Somebody else's comparison, as in a group's chat, shows cards of a deal that may still be played here.
            self._profile.note_seen(challenge.deal(parted.deal))

    def note(self, challenge: Challenge) -> None:
        """Keep a challenge that has come, or an answer. However often, it counts once."""
        with suppress(ChallengeError):
            code, now = encode(challenge), clock.seconds()
            self._profile.write(FRIENDS, lambda book: book.with_code(code, now))

    def match_for(self, challenge: Challenge) -> Match | None:
        """The player's game at this challenge: one that is begun, or else one that has lately ended."""
        unfinished = Lobby(self._profile).unfinished(key := _key(challenge))
        return unfinished if unfinished and unfinished.begun else self._profile.result(key)

    def own_answer(self, challenge: Challenge) -> Challenge | None:
        """The first that the player gave, under the latest name."""
        marks, number = self._profile.read(FRIENDS).marks, challenge.first.deals[0].number or 0
        answers = (code for code, senders in self._senders() if senders[1:] and senders[1].mark in marks)
        ours = (code for code in answers if cover_of(code).number == number)
        found = [it for it in map(_decoded, ours) if it and it.id == challenge.id]
        return next((it for it in reversed(found) if _moves(it) == _moves(found[0])), None)

    def played_before(self, challenge: Challenge) -> Match | None:
        """The player's own first game with these cards at this table, as when both have played the deal of the day."""
        if self.is_own(challenge.first.sender):
            return None
        table = table_key(challenge.setup)
        matches = self._profile.finished(lambda saved: table_key(saved.setup) == table and not saved.challenge)
        return next((match for match in matches if _answers(match, challenge)), None)

    def spoils_daily(self, challenge: Challenge) -> bool:
        """Whether it is today's deal, which the player has still to play."""
        day = daily.day_of(challenge.deal(0).number) if table_key(challenge.setup) == table_key(daily.SETUP) else None
        return day == daily.today() and day not in self._profile.daily_results

    def accept(self, challenge: Challenge, name: str = "") -> Opening:
        lobby, key = Lobby(self._profile), _key(challenge)
        if known := lobby.unfinished(key):
            return lobby.resume(known)
        table, code = challenge.table_for(name or self.name), encode(challenge._replace(answer=None))
        return lobby.start(
            Match.resume(Snapshot(new_id(), CHALLENGE.name, table, (), challenge.deal(0), False, key, (), code))
        )

    # Counting

    def tally(self, challenge: Challenge) -> Iterator[Tally | None]:
        """It yields None after each slice of work, and the tally last. Nobody has one with themselves."""
        person = self._people()
        pair = person([game.sender for game in challenge.games])
        wins, draws, counted = dict.fromkeys(pair, 0), 0, set()
        for code, senders in self._senders() if len(wins) == 2 else ():
            people = person(senders)
            if sorted(people) == sorted(pair) and (it := _decoded(code)) and it.id not in counted:
                counted.add(it.id)  # a second answer was played with the cards known
                if (winner := it.winner()) is None:
                    draws += 1
                else:
                    wins[people[winner]] += 1
                yield None
        yield Tally((wins[pair[0]], wins[pair[1]]), draws)

    def latest(self) -> Iterator[Challenge]:
        """The challenges that wait for the player, and the last answer of each pair. Newest first."""
        for match in self._profile.finished(lambda saved: bool(saved.challenge)):
            self.answer(match)  # the table may have been left before the result was shown
        person, marks, listed = self._people(), self._profile.read(FRIENDS).marks, set[object]()
        codes = self._senders()
        answered = {_subject(code) for code, senders in codes if senders[1:] and senders[1].mark in marks}
        for code, senders in reversed(codes):
            pair = frozenset(person(senders))
            key = pair if senders[1:] else _subject(code)
            if len(pair) == len(senders) and key not in listed and key not in answered and (found := _decoded(code)):
                listed.add(key)
                yield found

    def _senders(self) -> list[tuple[str, list[Sender]]]:
        """Of each code in the book, oldest first, and alike on every device."""
        codes, found = self._profile.read(FRIENDS).codes, []
        for code in sorted(codes, key=lambda code: (codes[code], len(code), code)):
            with suppress(ChallengeError):
                found.append((code, cover_of(code).senders))
        return found

    def _people(self) -> Callable[[Sequence[Sender]], list[str]]:
        """Who the senders of a code are. A friend goes by name, which outlasts a browser's saves, or else by mark."""
        names = {mark: name for _, senders in self._senders() for mark, name in senders if name}
        marks = [*self._profile.read(FRIENDS).marks]

        def people(senders: Sequence[Sender]) -> list[str]:
            own = self._own_among(senders, marks)
            if own is not None and len({it.mark for it in senders}) == 1:
                return [_ME] * len(senders)
            known = [(it.name or names.get(it.mark, "")).casefold() for it in senders]
            by_name = own is not None or len(set(known)) > 1
            found = [f"name {name}" if name and by_name else it.mark for it, name in zip(senders, known, strict=True)]
            return [_ME if at == own else person for at, person in enumerate(found)]

        return people


def _key(challenge: Challenge) -> str:
    return f"{CHALLENGE.name} {challenge.id}"


def _subject(code: str) -> tuple[str, str, int]:
    """Who challenges at which table with which deal. A whole match starts with the same one as its first deal alone."""
    senders, setup, number = cover_of(code)
    return senders[0].mark, table_key(setup), number


def _decoded(code: str) -> Challenge | None:
    try:
        return decode(code)
    except ChallengeError:
        return None


def _bare(deals: Sequence[Record]) -> tuple[Record, ...]:
    return tuple(deal._replace(headers=()) for deal in deals)


def _moves(challenge: Challenge) -> tuple[Record, ...]:
    return challenge.games[-1].deals


def _answers(match: Match, challenge: Challenge) -> bool:
    """Whether it is a whole game with the challenge's table and cards."""
    deals = match.records if match.match_over else ()
    is_whole = len(deals) == len(match.sheet) > 0 and max(match.head_start) == challenge.head_start
    same_cards = all(deal[:3] == challenge.deal(index)[:3] for index, deal in enumerate(deals))
    return is_whole and same_cards and table_key(match.setup) == table_key(challenge.setup)
