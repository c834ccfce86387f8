"""The tutorial: one set deal at the real table, which stops for a lesson wherever there is something new."""

from collections.abc import Sequence

from game.play.match import Match
from game.play.setup import Setup
from game.rules.cards import Cards
from game.rules.moves import Move
from game.rules.refusals import refusal
from game.text.narration import refusal_text
from game.ui.kit.blocks import Block, Paragraph
from game.ui.kit.buttons import Button
from game.ui.kit.controls import PageState
from game.ui.kit.scene import Scene
from game.ui.kit.theme import GOLD, STRONG
from game.ui.screens.games import new_game
from game.ui.screens.result import ResultPanel
from game.ui.shell import Shell
from game.ui.table.offers import Offer
from game.ui.table.poses import Marks
from game.ui.table.table import Table

from .lessons import DEAL, Lesson, lessons


class Tutorial(Table):
    talkative = True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, Match.from_record(DEAL._replace(moves=()), Setup().with_level("beginner")))
        self._number = 0  # of the lesson that is being given, or that comes next
        self._is_teaching = False
        self._correction = ""
        deal, *self._first_draw = self.match.opening_steps(self.watcher)
        self.play([deal])

    @property
    def _lesson(self) -> Lesson | None:
        return lessons(self.words)[self._number] if self._is_teaching else None

    @property
    def _made(self) -> int:
        return len(self.view.history)

    @property
    def state(self) -> PageState:
        return "turn" if self._is_teaching else super().state

    def title(self) -> str:
        return self.words("Tutorial")

    def caption(self) -> str:
        count = len(lessons(self.words))
        return self.words("Step {number} of {count}", number=min(self._number + 1, count), count=count)

    def _step(self) -> bool:
        """Between the lessons, every seat plays by the script."""
        if self.is_playing or self._is_teaching or self._has_ended:
            return False
        self._hurried = False
        coming = lessons(self.words)[self._number :]
        if not coming:
            self._has_ended = True
            self.show_result()
        elif coming[0].after == self._made:
            self._teach(coming[0])
        else:
            self.make(DEAL.moves[self._made])
        return self.shell.top is self

    def _teach(self, lesson: Lesson) -> None:
        self._is_teaching, self._waiting_for_person, self.focus = True, lesson.is_task, ""
        self.shell.device.announce(lesson.text)
        self.shell.refresh()
        if lesson.is_task:
            self.shell.sound("turn")

    def _go_on(self) -> None:
        self._number, self._is_teaching = self._number + 1, False
        self.shell.ignore_double_tap()
        steps, self._first_draw = self._first_draw, []
        self.play(steps)

    def attempt(self, move: Move) -> None:
        lesson, words = self._lesson, self.words
        if lesson is None:
            return
        if move == DEAL.moves[self._made]:
            self._go_on()
            super().attempt(move)
            return
        self.put_back()
        if why := refusal(self.view, move):
            self.refuse(words("Not quite. {rule} Try the marked cards.", rule=refusal_text(words, why)))
        else:
            self.refuse(lesson.correction)

    def refuse(self, why: str) -> None:
        """In the lesson's place until the next touch, since a notice would hide the cards that it speaks of."""
        self._correction = why
        self.shell.device.announce(why)
        self.shell.sound("refuse")

    def pick(self, cards: Cards) -> None:
        self._correction = ""
        super().pick(cards)

    def put_back(self) -> None:
        self._correction = ""
        super().put_back()

    def hint(self) -> None:
        if self._waiting_for_person:
            self.suggest(DEAL.moves[self._made])
        elif self._is_teaching:
            self.focus = "next"
        else:
            self.hurry()

    def hurry(self) -> None:
        if not self._is_teaching:
            super().hurry()

    def show_result(self) -> None:
        self.shell.open(_Finale(self))

    def back(self) -> None:
        self.shell.close(self)

    # What is shown

    def message(self) -> tuple[str, bool]:
        lesson = self._lesson
        return (self._correction or lesson.text, True) if lesson else (self.told, False)

    def marks(self) -> Marks:
        lesson = self._lesson
        return Marks(self.picked, lesson.marked if lesson else 0)

    def offers(self) -> Sequence[Offer]:
        if self._waiting_for_person:
            wanted = DEAL.moves[self._made]
            return [offer._replace(primary=offer.cards == wanted.cards | wanted.three) for offer in super().offers()]
        if not self._is_teaching:
            return super().offers()
        go_on, skip = self.words.within("button", "Next"), self.words.within("button", "Skip")
        offers = [Offer("next", go_on, go_on, self._go_on, primary=True)]
        return offers if self._number else [Offer("skip", skip, skip, self.back), *offers]

    def tools(self) -> dict[str, Button]:
        leave = Button("leave", self.words("Leave the tutorial"), self.back, "close")
        return {"menu": leave, "hint": super().tools()["hint"]}

    def draw_hand(self, scene: Scene) -> None:
        """While there is no button to press, an arrow says where to begin."""
        super().draw_hand(scene)
        for card, rect in () if self.offers() else self.poses.hand.items():
            if self.marks().playable >> card & 1:
                scene.label(rect._replace(y=rect.y - 30, h=38), "↓", STRONG.sized(30), GOLD, "centre")

    def home(self) -> str:
        return "next" if self._is_teaching and not self._waiting_for_person else super().home()


class _Finale(ResultPanel):
    def blocks(self) -> Sequence[Block]:
        words = self.words
        moral = words("The richest bank wins, and your open sevens count for nothing. That is the whole game!")
        return [Paragraph(moral, align="centre"), *super().blocks()]

    def footer(self) -> Sequence[Button]:
        shell, words, leave = self.shell, self.words, self._table.back
        if any(isinstance(screen, Table) and screen is not self._table for screen in shell.stack):
            return [Button("resume", words("Back to the table"), leave, style="primary")]
        return [
            Button("leave", words("Start screen"), leave, "home"),
            Button("play", words("Play"), lambda: new_game(shell, shell.settings.setup), "play", "primary"),
        ]
