"""Playing the same cards from every seat, and the win rates that come of it."""

import random
import sys
from collections.abc import Generator, Sequence
from contextlib import redirect_stdout
from math import sqrt
from statistics import fmean, stdev
from time import process_time
from typing import NamedTuple

from game.ai.levels import BOTS, Standing
from game.rules.deals import shuffled
from game.rules.options import Options
from game.rules.record import Record, names_header, write
from game.rules.record.text import plain
from game.rules.scoring import win_share

from . import workers
from .entrants import BotError, ask, load


class Played(NamedTuple):
    """A deal or a match, with everything listed by seat."""

    bots: tuple[str, ...]
    totals: tuple[int, ...]
    seconds: tuple[float, ...]  # of thinking
    records: tuple[Record, ...]


Round = list[Played]  # the same cards, once for each turn of the bots around the table


class Contest(NamedTuple):
    bots: tuple[str, ...]  # one for each seat
    options: Options
    seed: int = 0
    match: int = 1  # deals whose scores are added up

    def rounds(self, first_deal: int, count: int, jobs: int = 1) -> Generator[Round, None, None]:
        """In order, and the same for any number of jobs."""
        return workers.results(self.round, range(first_deal, first_deal + count * self.match, self.match), jobs)

    def load_bots(self) -> None:
        with redirect_stdout(sys.stderr):
            for bot in self.bots:
                if bot not in BOTS:
                    load(bot, self.seed)

    def round(self, number: int) -> Round:
        self.load_bots()  # before the deal seeds `random`, since loading draws on it too
        with redirect_stdout(sys.stderr):  # what a bot prints must not spoil the results
            return [self._play(number, self.bots[turn:] + self.bots[:turn]) for turn in range(len(self.bots))]

    def _play(self, first: int, bots: tuple[str, ...]) -> Played:
        players = len(bots)
        totals, seconds, records = (0,) * players, [0.0] * players, []
        _, lot = shuffled(first, self.options)
        for done in range(self.match):
            cards, _ = shuffled(first + done, self.options)
            record = Record(self.options, cards, (lot + done) % players, (), first + done, (names_header(bots),))
            standing = Standing(totals, self.match - done - 1) if self.match > 1 else None
            state = record.positions()[0]
            random.seed(f"{self.seed} {cards}")  # so that a bot which uses `random` repeats itself
            while not state.over:
                seat, start = state.mover, process_time()
                try:
                    state = state.apply(ask(bots[seat], state.view(seat), self.seed, standing))
                except BotError as error:
                    so_far = write(record._replace(moves=tuple(move for _, move in state.history)))
                    who = f"{plain(bots[seat])} in seat {seat + 1}"
                    raise BotError(f"{who} {error}, at the end of this record:\n\n{so_far}") from error
                seconds[seat] += process_time() - start
            totals = tuple(total + score for total, score in zip(totals, state.scores(), strict=True))
            records.append(record._replace(moves=tuple(move for _, move in state.history)))
        return Played(bots, totals, tuple(seconds), tuple(records))


class Result(NamedTuple):
    bot: str
    seats: int
    win_rate: float  # of one of its seats
    low: float  # the 95% interval
    high: float
    points: float  # in a deal or a match
    seconds: float  # of thinking, likewise


def result_of(bot: str, rounds: Sequence[Round]) -> Result:
    sat = [[(game, seat) for game in games for seat, name in enumerate(game.bots) if name == bot] for games in rounds]
    # The games of a round share their cards, so it is the rounds that are independent.
    rates = [fmean(win_share(game.totals, seat) for game, seat in seats) for seats in sat]
    rate = fmean(rates)
    margin = _student(len(rates) - 1) * stdev(rates) / sqrt(len(rates)) if len(rates) > 4 else 1.0
    return Result(
        bot,
        rounds[0][0].bots.count(bot),
        rate,
        max(rate - margin, 0.0),
        min(rate + margin, 1.0),
        fmean(game.totals[seat] for seats in sat for game, seat in seats),
        fmean(game.seconds[seat] for seats in sat for game, seat in seats),
    )


def _student(freedom: int) -> float:
    """Student's t for 95%, within 1% from 4 degrees of freedom up."""
    return 1.96 + 2.372 / freedom + 3.3 / freedom**2
