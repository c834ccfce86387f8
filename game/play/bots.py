"""A player's own bots at the table. A save holds only a bot's name, so no file runs unless it is named in this run."""

import os
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from pathlib import Path
from typing import Protocol

from game.rules.moves import Move
from game.rules.view import View

from .match import Match
from .seats import Bot, Seat, seats_of
from .setup import BOT_SUFFIX, NAME_LIMIT, Setup, clean_name


class BotTrouble(Exception):
    """Why a bot has no move, in parts that `text.bot_trouble` can translate."""

    def __init__(self, kind: str, detail: str = "") -> None:
        super().__init__(kind, detail)
        self.kind, self.detail = kind, detail


class Runner(Protocol):
    def answer(self, view: View) -> Move | None:
        """A legal move, or None while the bot thinks. It returns within a few milliseconds, or raises BotTrouble."""

    def stop(self) -> None: ...


class Bots:
    def __init__(self, start: Callable[[str], Runner] | None = None) -> None:
        """`start` runs the file at a path. A page has no way to."""
        self._start = start
        self.paths: dict[str, str] = {}  # by name
        self.named: list[str] = []  # on the command line, once for each seat
        self._stand_ins: set[tuple[str, int]] = set()  # by match and seat
        self._runners: dict[int, Runner] = {}  # one for each seat, so that a bot in two seats can't pool its cards
        self._troubles: dict[int, BotTrouble] = {}

    @property
    def can_run(self) -> bool:
        return self._start is not None

    def add(self, typed: str, name: str = "") -> str:
        """Allow a file to run, and return the name of its seat. Raises BotTrouble."""
        # A terminal or a file manager puts quotes round a path with spaces. Path raises for a very long name.
        path = os.path.abspath(os.path.expanduser(typed.strip().strip("\"'")))  # noqa: PTH100, PTH111
        if not os.path.isfile(path):  # noqa: PTH113
            raise BotTrouble("missing", typed)
        name = name or next(it for it in _names_for(Path(path).stem) if self.paths.get(it, path) == path)
        self.paths[name] = path
        self._troubles.clear()
        return name

    def stand_in(self, match: Match, seat: int) -> None:
        """The seat's level plays the rest of this match."""
        self._stand_ins.add((match.id, seat))

    def all_sit_at(self, setup: Setup) -> bool:
        """Whether this table has just the bots that the command names. Any table will do if it names none."""
        return not self.named or self.named == [player.name for player in setup.players if player.is_bot]

    def seats(self, match: Match, complain: Callable[[int, BotTrouble], object]) -> list[Seat]:
        """Each file is loaded anew. `complain` hears of a seat's trouble again and again, until `add` or `stand_in`."""
        self.stop()
        return [
            Bot(partial(self._moves, match, complain)) if player.is_bot else seat
            for player, seat in zip(match.setup.players, seats_of(match.setup), strict=True)
        ]

    def stop(self) -> None:
        self._troubles.clear()
        while self._runners:
            self._runners.popitem()[1].stop()

    def _moves(self, match: Match, complain: Callable[[int, BotTrouble], object], view: View) -> Iterator[Move | None]:
        seat = view.mover
        while (match.id, seat) not in self._stand_ins:
            if seat in self._troubles:
                complain(seat, self._troubles[seat])
            elif move := self._answer(match.setup.players[seat].name, view):
                yield move
                return
            yield None
        yield from match.think()

    def _answer(self, name: str, view: View) -> Move | None:
        seat = view.mover
        try:
            if not (self._start and name in self.paths):
                raise BotTrouble("unnamed" if self._start else "unable")
            if seat not in self._runners:
                self._runners[seat] = self._start(self.paths[name])
            return self._runners[seat].answer(view)
        except BotTrouble as trouble:
            self._troubles[seat] = trouble
            if seat in self._runners:
                self._runners.pop(seat).stop()
            return None


def _names_for(stem: str) -> Iterator[str]:
    for number in count(1):
        ending = (f"-{number}" if number > 1 else "") + BOT_SUFFIX
        yield clean_name(stem)[: NAME_LIMIT - len(ending)] + ending
