"""Which game a link, Play, Continue or the daily deal opens. The page, the desktop and the terminal all ask here."""

from datetime import date
from typing import NamedTuple

from . import daily
from .identity import game_key, key_of, table_key
from .links import Request
from .match import Match, new_number
from .modes import DAILY, LINK, MODES
from .profile import Profile
from .setup import Setup


class Opening(NamedTuple):
    match: Match
    is_new: bool = False  # its cards are still to be dealt


class Lobby:
    """Every Opening that it gives is saved. A new game is kept beside the unfinished ones."""

    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self._origin = ""

    def launch(self, request: Request) -> Opening | None:
        """What a page or a window opens with. None for the start screen."""
        setup = request.setup(self._profile.settings.setup)
        if request.deal and request.play:
            # An embedding page asks for its deal again at each reload, whatever has been played there since.
            self._origin = game_key(LINK.name, request.deal, setup)
            last = self._profile.last_game(lambda game: game.origin == self._origin)
            return self.resume(last) if last else self.follow(request)
        if request.deal:
            return self.follow(request)
        if not (request.play or request.names_a_table):
            last = self._profile.last_game(lambda game: True)
            return self.resume(last) if last else None
        table = table_key(setup)
        last = self._profile.last_game(
            lambda game: table_key(game.setup) == table and not (game.origin or MODES[game.kind].is_numbered)
        )
        if last:
            return self.resume(last)
        return self.start(Match(setup, new_number())) if request.play else None

    def follow(self, request: Request) -> Opening:
        """The deal that a link names. A link to today's deal counts as the deal of the day."""
        assert request.deal
        day = daily.day_of(request.deal) if table_key(request.setup(Setup())) == table_key(daily.SETUP) else None
        if day and day not in self._profile.daily_results and (day == daily.today() or self.unfinished_daily(day)):
            return self.daily(day)
        if day and request.play and (result := self._profile.result(game_key(DAILY.name, request.deal, daily.SETUP))):
            return Opening(result)
        setup = request.setup(self._profile.settings.setup)
        key = game_key(LINK.name, request.deal, setup)
        known = self.unfinished(key) or self._profile.result(key)
        return self.resume(known) if known else self.numbered(request.deal, setup)

    def numbered(self, number: int, setup: Setup) -> Opening:
        """A deal from its start, even if it has been played before."""
        match = Match(setup, number, LINK.name)
        match.origin = game_key(LINK.name, number, setup)
        return self.start(match)

    def new_game(self, setup: Setup) -> Opening:
        """It replaces any random deal in which nobody has moved."""
        for match in self._profile.matches:
            if match.mode.is_random and not match.begun:
                self._profile.abandon(match)
        return self.start(Match(setup, new_number()))

    def daily(self, day: date) -> Opening:
        if known := self.unfinished_daily(day):
            return self.resume(known)
        name = self._profile.settings.setup.own_name
        match = daily.daily_match(day, name)
        return (
            self.numbered(daily.number_of(day), match.setup)
            if day in self._profile.daily_results
            else self.start(match)
        )

    def unfinished_daily(self, day: date) -> Match | None:
        return self.unfinished(game_key(DAILY.name, daily.number_of(day), daily.SETUP))

    def unfinished(self, key: str) -> Match | None:
        return next((match for match in self._profile.matches if key_of(match.snapshot()) == key), None)

    def next_deal(self, match: Match) -> Opening:
        match.next_deal(new_number())
        return self.start(match)

    def start(self, match: Match) -> Opening:
        if match.mode.is_random and not (match.deal_index or match.origin):
            match.origin = self._origin
        self._profile.save(match)
        return Opening(match, is_new=True)

    def resume(self, match: Match) -> Opening:
        day = daily.day_of(match.number) if match.mode.is_dated and not match.begun else None
        if day and day < daily.today():  # its day went by without a move, so it must not mend the streak
            self._profile.abandon(match)
            number = daily.number_of(day)
            late = self.unfinished(game_key(LINK.name, number, match.setup))
            return self.resume(late) if late else self.numbered(number, match.setup)
        self._profile.save(match)
        return Opening(match)
