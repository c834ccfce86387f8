"""A lesson's position on the real table. A move that ignores the lesson is held back, with a nudge."""

from collections.abc import Callable

from game.ai.reasons import Reason, reason
from game.play.match import Match
from game.play.referee import Phase, Referee
from game.play.saved.keepsake import LEARNT
from game.play.setup import DEFAULT_LEVEL, Player, Setup
from game.play.strategy import Lesson
from game.rules.moves import Move
from game.text.narration import move_label
from game.text.reasons import reason_text
from game.text.strategy import lesson_text
from game.ui.kit import Button, PageState
from game.ui.shell import Shell
from game.ui.table.model import TableModel
from game.ui.table.offers import Offer
from game.ui.table.play import Play
from game.ui.table.screen import TableScreen


class LessonScreen(TableScreen):
    def __init__(self, shell: Shell, lesson: Lesson, go_on: Callable[[], object], is_last: bool) -> None:
        """`go_on` leads to the next lesson, or from the last to their list."""
        self._lesson, self._go_on, self._is_last = lesson, go_on, is_last
        self._why: Reason | None = None  # for the right move, once it is made
        record = lesson.record()
        seat = record.positions()[-1].mover
        players = tuple(Player(level=None if it == seat else DEFAULT_LEVEL) for it in range(record.options.players))
        referee = Referee(Match.from_record(record, Setup(record.options, players)), pauses=lambda: bool(self._why))
        self.play = Play(
            shell, referee, self._reached, allows=self._check, is_coached=False, shows_draws=False, long_messages=True
        )
        super().__init__(shell, self.play.table, self.play)

    @property
    def state(self) -> PageState:
        return "over" if self.play.phase is Phase.PAUSED else super().state

    def _check(self, move: Move) -> bool:
        words, view = self.words, self.table.view
        if move not in view.legal():
            return True  # the table names the rule
        if str(move) in self._lesson.right:
            self._why = reason(view, move, self._lesson.tempting())
        else:
            self.play.hand.hold(0)
            self.play.hand.refuse(words("Not quite. {why}", why=lesson_text(words, self._lesson.id).nudge))
        return bool(self._why)

    def _reached(self, phase: Phase) -> None:
        if phase is Phase.PAUSED:
            self.focus = ""
            self.shell.sound("win")
            self.shell.profile.write(LEARNT, lambda learnt: learnt | {self._lesson.id})
        self.shell.device.announce(self._message())

    def _hint(self) -> None:
        view = self.table.view
        move = next(move for move in view.legal() if str(move) == self._lesson.right[0])
        self.play.hand.suggest(move)
        self.shell.device.announce(move_label(self.words, move, view))

    def _message(self) -> str:
        words = self.words
        if self._why:
            return words("Solved! {why}", why=reason_text(words, *self._why))
        return words("{advice} What is your move?", advice=lesson_text(words, self._lesson.id).gist)

    def model(self) -> TableModel:
        words, hand = self.words, self.play.hand
        back = Button("back", words("Back"), self.back, "back")
        model = self.play.model(lesson_text(words, self._lesson.id).title, back, self.back, self._hint)
        # Where a play is the answer, none shows until a card of it is picked.
        is_hidden = not model.chosen and self._lesson.tempting().kind == "discard"
        label = words("All lessons") if self._is_last else words("Next lesson")
        way_on = Offer("next", label, label, self._go_on, primary=True)
        offers = [offer for offer in model.offers if not (is_hidden and offer.cards)]
        return model._replace(
            message=hand.note() if hand.note else self._message(),
            is_stressed=True,
            tools=[tool for tool in model.tools if tool.id != "undo"],
            offers=[way_on] if self.state == "over" else offers,
            playable=0 if is_hidden else model.playable,
            shows_unseen=self._lesson.needs_counting,  # the player did not see the banks being filled
        )
