"""A costly move of a review on the table: to look at, and to play on from."""

from collections.abc import Callable, Sequence

from game.play.match import Match
from game.play.review import Verdict
from game.play.setup import Player
from game.text.reasons import reason_text
from game.text.review import moves_text, verdict_title
from game.ui.kit.buttons import Button
from game.ui.screens.result import ResultPanel
from game.ui.shell import Shell
from game.ui.table.board import Board
from game.ui.table.offers import Offer
from game.ui.table.poses import Marks
from game.ui.table.practice import PracticeTable


class Position(Board):
    """As the seat saw it, with the cards of the better move picked."""

    talkative = True

    def __init__(self, shell: Shell, players: Sequence[Player], verdict: Verdict, retry: Callable[[], object]) -> None:
        super().__init__(shell, players, verdict.view, verdict.view.mover)
        self._verdict, self._reason, self._retry = verdict, verdict.reason(), retry

    def title(self) -> str:
        return self.caption()

    def caption(self) -> str:
        return verdict_title(self.words, self._verdict.number, self._verdict.grade)

    def message(self) -> tuple[str, bool]:
        _, better = moves_text(self.words, self.view, self._verdict.played, self._verdict.best)
        return f"{better} {reason_text(self.words, *self._reason)}", True

    def marks(self) -> Marks:
        return Marks(self._verdict.best.cards | self._verdict.best.three)

    def tools(self) -> dict[str, Button]:
        return {"menu": Button("back", self.words("Back"), self.back, "back")}

    def offers(self) -> Sequence[Offer]:
        label = self.words("Try again from here")
        return [Offer("retry", label, label, self._retry, primary=True)]

    def home(self) -> str:
        return "retry"


class Retry(PracticeTable):
    def __init__(self, shell: Shell, match: Match, again: Callable[[], object]) -> None:
        super().__init__(shell, match)
        self.again = again

    def caption(self) -> str:
        return self.words("Second try")

    def deal_ended(self) -> None:
        self.show_result()  # and nothing more: a host page hears only of deals that count

    def show_result(self) -> None:
        self.shell.open(_Result(self))


class _Result(ResultPanel):
    _table: Retry

    def footer(self) -> Sequence[Button]:
        words, table = self.words, self._table
        return [
            Button("again", words("Try again"), table.again, "again"),
            Button("leave", words("Back to the review"), table.back, "chart", "primary"),
        ]
