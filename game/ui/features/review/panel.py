"""The review's panel: a progress bar, and then the accuracy, the graph, the costliest moves and their lessons."""

from collections.abc import Sequence
from functools import partial

from game.ai.match import standing_of
from game.play.coach import Coach
from game.play.finish import stamped_accuracy
from game.play.puzzles import IDEA_OF_LESSON
from game.play.review import Review, Verdict
from game.play.saved.keepsake import LEARNT
from game.play.setup import Player, people_among
from game.play.strategy import RECENT_DEALS, recurring
from game.text.review import agreement_text, headline, percent
from game.text.strategy import lesson_text, recurs_text
from game.ui.kit import (
    Beside,
    Block,
    Button,
    Choice,
    Heading,
    ListButton,
    PageState,
    Panel,
    Paragraph,
    ProgressBar,
    clamp,
)
from game.ui.kit.panel import WIDTH
from game.ui.kit.slices import WHILE_STILL, work_for
from game.ui.routes import ShowPuzzles, ShowReview, ShowStrategy, TryAgain
from game.ui.shell import Shell

from .accuracy import Accuracy
from .costly import CostlyMove, CostlyMoves
from .graph import Graph, Legend
from .moves import MovesPanel
from .retry import PositionScreen, seated, try_again

_MOST_LESSONS = 2


class ReviewPanel(Panel[Shell]):
    def __init__(self, shell: Shell, route: ShowReview) -> None:
        super().__init__(shell)
        self._record, self._names = route.record, route.names
        self._coach = route.coach or Coach(standing_of(route.record))
        self._players = route.players or [Player(name) for name in route.names]
        people = people_among(self._players)
        self._seats = people if route.seat in people else [route.seat]
        self._look_at(route.seat)
        if self._coach.analyses and not work_for(WHILE_STILL, self._review.step):
            self._present()  # the table has done the work, and no progress bar should flash up

    def _look_at(self, seat: int) -> None:
        self._review = Review(self._record, seat, self._coach)
        self._progress: float | None = 0.0  # as the bar shows it, while there is one
        self._costly: list[CostlyMove] = []
        self._stamped = stamped_accuracy(self.shell.profile, self._record, seat)  # what its result showed
        self._habits: list[str] = []  # of this deal

    @property
    def state(self) -> PageState:
        return "menu" if self._progress is None else "busy"

    @property
    def width(self) -> float:
        return max(680, 150 + 330 * len(self._costly)) if self._progress is None else WIDTH

    def title(self) -> str:
        words, name = self.words, self._names[self._review.seat]
        return words("Review") if name == words.within("seat", "You") else words("Review: {name}", name=name)

    def tick(self) -> bool:
        """Drawing the panel costs as much as a frame's share of the work, so a frame does one or the other."""
        review = self._review
        if self._progress is None:
            return False
        if review.is_ready:
            self._present()
        elif review.progress >= self._progress + 0.1:
            self._progress = review.progress
            self.shell.refresh()
        else:
            work_for(WHILE_STILL, review.step)
        return True

    def _present(self) -> None:
        review, shell, self._progress = self._review, self.shell, None
        for number, verdict in enumerate(review.costliest(), 1):
            show, retry = partial(self._show, verdict), partial(self._retry, verdict)
            fault, reason = verdict.fault(), verdict.reason()
            self._costly.append(CostlyMove(number, verdict, fault, reason, shell.settings.sort, show, retry))
        self._habits = review.habits
        shell.device.announce(self._headline())
        shell.refresh()

    def _headline(self) -> str:
        verdicts, lost = self._review.verdicts, -self._review.mistakes
        return headline(self.words, len(verdicts), sum(verdict.is_blamed for verdict in verdicts), lost)

    def blocks(self) -> Sequence[Block]:
        words, review, blocks = self.words, self._review, list[Block]()
        if self._seats[1:]:
            names = {seat: self._names[seat] for seat in self._seats}
            blocks.append(Choice("seat", words("Whose moves"), names, review.seat, self._look_at, captioned=False))
        if self._progress is not None:
            done = percent(words, self._progress)
            return [*blocks, ProgressBar(self._progress, words("The master goes through the deal: {done}", done=done))]
        if choices := len(review.choices):
            accuracy = review.accuracy if self._stamped is None else self._stamped
            blocks.append(Accuracy(accuracy, self._headline(), agreement_text(words, review.agreed, choices)))
        else:
            blocks.append(Paragraph(self._headline()))
        if review.rounds:
            height = clamp(self.shell.viewport.safe.h * 0.28, 180, 230)
            blocks += [Graph(review, [it.verdict for it in self._costly], height), Legend()]
        if self._costly:
            blocks.append(CostlyMoves(self._costly))
        if lessons := self._lessons():
            blocks += [Heading(words("What to work on")), Beside(lessons, 300)]
        return blocks

    def _lessons(self) -> list[ListButton]:
        """The habits that recur come before those of this deal alone."""
        words, is_own = (
            self.words,
            self.shell.profile.past_deal(self._record) and self._players[self._review.seat].is_person,
        )
        stamps = [it.stamp for it in self.shell.profile.chronicle.latest if it.stamp] if is_own else []
        recent = [it.habits for it in stamps if it.accuracy is not None][:RECENT_DEALS]
        told = {habit: recurs_text(words, habit, count, len(recent)) for habit, count in recurring(recent)}
        for habit in self._habits:
            told.setdefault(habit, lesson_text(words, habit).habit)
        return [self._way_to(lesson, text) for lesson, text in list(told.items())[:_MOST_LESSONS]]

    def _way_to(self, lesson: str, habit: str) -> ListButton:
        """Someone who has solved the lesson needs practice, and not the same words again."""
        idea = IDEA_OF_LESSON.get(lesson) if lesson in self.shell.profile.read(LEARNT) else None
        go = partial(self.shell.go, ShowPuzzles(idea) if idea else ShowStrategy(lesson))
        title = lesson_text(self.words, lesson).title
        return ListButton(f"lesson-{lesson}", title, go, habit, "puzzle" if idea else "learn")

    def footer(self) -> Sequence[Button]:
        if self._progress is not None or not self._review.rounds:
            return []
        return [
            Button("moves", self.words("All moves"), self._show_moves, "log"),
            Button("strategy", self.words("Strategy"), partial(self.shell.go, ShowStrategy()), "learn"),
        ]

    def _show_moves(self) -> None:
        self.shell.open(MovesPanel(self.shell, self._review.verdicts, self._show))

    def _show(self, verdict: Verdict) -> None:
        players = seated(self._players, self._review.seat)
        self.shell.open(PositionScreen(self.shell, players, verdict, partial(self._retry, verdict)))

    def _retry(self, verdict: Verdict) -> None:
        self.shell.close_above(self)
        try_again(self.shell, TryAgain(self._record, verdict.number, self._review.seat, self._players))
