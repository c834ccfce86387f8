"""A puzzle on the real table. The player makes one whole turn, and hears whether it was the one."""

from collections.abc import Callable, Sequence

from game.ai.reasons import Reason
from game.play.match import Match
from game.play.puzzles import Solver, puzzles
from game.play.setup import DEFAULT_LEVEL, Player, Setup
from game.rules.moves import END, Move
from game.text.cards import cards_name
from game.text.narration import move_label
from game.text.puzzles import goal_text
from game.text.reasons import reason_text
from game.ui.kit.buttons import Button
from game.ui.kit.scene import Scene
from game.ui.screens.confetti import SECONDS, confetti
from game.ui.shell import Shell
from game.ui.table.offers import Offer
from game.ui.table.poses import Marks
from game.ui.table.practice import PracticeTable


class PuzzleTable(PracticeTable):
    shows_unseen = True  # the player did not see the banks being filled

    def __init__(self, shell: Shell, number: int, go_to: Callable[[int], object]) -> None:
        """Puzzles count from 1. `go_to` puts another one, or this one afresh, in this one's place."""
        self._number, self._go_to, self._puzzle = number, go_to, puzzles()[number - 1]
        self._solver = Solver(self._puzzle)
        record, seat = self._puzzle.record(), self._solver.seat
        players = tuple(Player(level=None if it == seat else DEFAULT_LEVEL) for it in range(record.options.players))
        super().__init__(shell, Match.from_record(record, Setup(record.options, players)))
        self._is_right = True
        self._fault: Reason | None = None
        self._solved_at = -SECONDS

    def caption(self) -> str:
        return self.words("Puzzle {number}", number=self._number)

    # The turn

    def make(self, move: Move) -> None:
        if self._is_right and move not in self._solver.right_moves(self.view):
            self._is_right, self._fault = False, self._solver.fault(self.view, move)
        steps = self.match.play(move, self.watcher)
        self._changed()
        self.play([step for step in steps if step.event.kind != "draw"])

    def _step(self) -> bool:
        if self.is_playing or self._waiting_for_person or self._has_ended:
            return False
        self._hurried = False
        self.shell.refresh()
        if self.view.legal() == [END]:
            self.make(END)
        elif self.view.legal():
            self._waiting_for_person = True
            self.shell.device.announce(self.prompt())
        else:
            self._give_verdict()
        return True

    def _give_verdict(self) -> None:
        self._has_ended, self.focus = True, ""
        if self._is_right:
            self.shell.profile.solve(self._puzzle.id)
            self._solved_at = -SECONDS if self.shell.is_still else self.shell.now
        self.shell.sound("win" if self._is_right else "lose")
        self.shell.device.announce(self.message()[0])

    def tick(self) -> bool:
        return super().tick() or self.shell.now < self._solved_at + SECONDS

    def hint(self) -> None:
        if not self._waiting_for_person:
            self.hurry()
        elif not self._is_right:
            self.shell.say(self.words("This turn has gone wrong already. Undo starts the puzzle again."))
        else:
            move = self._solver.right_moves(self.view)[0]
            self.suggest(move)
            self.shell.device.announce(move_label(self.words, move, self.view))

    def undo(self) -> None:
        self._go_to(self._number)

    # What is shown

    def prompt(self) -> str:
        return goal_text(self.words, self._puzzle.goal).task

    def message(self) -> tuple[str, bool]:
        words, text = self.words, goal_text(self.words, self._puzzle.goal)
        if not self._has_ended:
            return text.task, True
        if self._is_right:
            return words("Solved! {why}", why=text.solved), True
        return words("Not quite. {why}", why=reason_text(words, *self._fault) if self._fault else text.failed), True

    def marks(self) -> Marks:
        return super().marks() if self.picked else Marks()

    def offers(self) -> Sequence[Offer]:
        words = self.words
        if not self._has_ended:
            # Finding the plays is the puzzle, so none shows until a card of it is picked.
            return [offer for offer in super().offers() if self.picked or not offer.cards]
        if not self._is_right:
            return [Offer("again", words("Try again"), words("Try again"), self.undo, primary=True)]
        if self._number == len(puzzles()):
            return [Offer("next", words("All puzzles"), words("All puzzles"), self.back, primary=True)]
        label = words("Next puzzle")
        return [Offer("next", label, label, lambda: self._go_to(self._number + 1), primary=True)]

    def tools(self) -> dict[str, Button]:
        tools = super().tools()
        return tools | {"undo": tools["undo"]._replace(dimmed=self._waiting_for_person and not self.view.played)}

    def home(self) -> str:
        return self.offers()[0].id if self._has_ended else super().home()

    def draw(self, scene: Scene) -> None:
        super().draw(scene)
        if banked := sum(self.view.banks):
            cards = cards_name(self.words, banked)
            scene.read(self.at.reserve, self.words("In the banks: {cards}.", cards=cards), id="banked")
        scene.live(lambda: confetti(self.shell.viewport.whole, self.shell.now - self._solved_at))
