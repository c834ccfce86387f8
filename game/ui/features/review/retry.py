"""A move of a review on the table: to look at, and to play on from."""

from collections.abc import Callable, Sequence

from game.play.match import Match
from game.play.referee import Phase, Referee
from game.play.review import Verdict
from game.play.setup import DEFAULT_LEVEL, Player, Setup
from game.text.reasons import reason_text
from game.text.review import better_text, verdict_title
from game.ui.kit import Button
from game.ui.results.panel import ResultPanel
from game.ui.routes import TryAgain
from game.ui.shell import Shell
from game.ui.summaries import deal_facts
from game.ui.table.model import TableModel
from game.ui.table.offers import Offer
from game.ui.table.play import Play
from game.ui.table.screen import TableScreen
from game.ui.table.table import Table


def seated(players: Sequence[Player], seat: int) -> tuple[Player, ...]:
    """The person in the seat under review, and a computer in every other."""
    return tuple(
        Player() if at == seat else Player(name, level or DEFAULT_LEVEL) for at, (name, level, _) in enumerate(players)
    )


def try_again(shell: Shell, route: TryAgain) -> None:
    record, beneath = route.record, shell.top
    setup = Setup(record.options, seated(route.players, route.seat))

    def sit_down() -> None:
        match = Match.from_record(record._replace(moves=record.moves[: route.move - 1]), setup)
        shell.close_above(beneath)
        shell.open(RetryScreen(shell, match, sit_down))

    sit_down()


class PositionScreen(TableScreen):
    """As the seat saw it, with the cards of the better move picked."""

    def __init__(self, shell: Shell, players: Sequence[Player], verdict: Verdict, retry: Callable[[], object]) -> None:
        super().__init__(shell, Table(shell, players, verdict.view, verdict.view.mover, long_messages=True))
        self._verdict, self._reason, self._retry = verdict, verdict.reason(), retry

    def model(self) -> TableModel:
        words, verdict = self.words, self._verdict
        title, retry = verdict_title(words, verdict.turn, verdict.grade), words("Try again from here")
        better = better_text(words, verdict.view, verdict.played, verdict.best, verdict.loss, verdict.then_ends)
        return self.table.model(title, title, Button("back", words("Back"), self.back, "back"))._replace(
            message=f"{better} {reason_text(words, *self._reason)}",
            is_stressed=True,
            offers=[Offer("retry", retry, retry, self._retry, primary=True)],
            chosen=verdict.best.cards | verdict.best.three,
        )


class RetryScreen(TableScreen):
    def __init__(self, shell: Shell, match: Match, again: Callable[[], object]) -> None:
        self.play = Play(shell, Referee(match), self._reached)
        super().__init__(shell, self.play.table, self.play)
        self._match, self._again = match, again

    def model(self) -> TableModel:
        back = Button("back", self.words("Back"), self.back, "back")
        model, standing = self.play.model(self.words("Second try"), back, self._show_result), self._match.standing
        return model._replace(earlier=standing.totals) if standing else model

    def _reached(self, phase: Phase) -> None:
        self.play.announce_turn() if phase is Phase.AWAITING else self._show_result()

    def _show_result(self) -> None:
        words, match = self.words, self._match
        footer = [
            Button("again", words("Try again"), self._again, "again"),
            Button("leave", words("Back"), self.back, "back", "primary"),
        ]
        facts = " · ".join(deal_facts(words, match.snapshot()))
        self.shell.open(ResultPanel(self.shell, self.table.view, self.table.players, footer, footnote=facts))
