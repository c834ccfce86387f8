"""A puzzle on the real table. The player makes one whole turn, and hears whether it was the one."""

from collections.abc import Callable, Sequence
from functools import partial

from game.ai.reasons import Reason
from game.play.match import Match
from game.play.puzzles import Puzzle, Solver
from game.play.referee import Phase, Referee
from game.play.setup import DEFAULT_LEVEL, Player, Setup
from game.rules.moves import Move
from game.text.cards import cards_name
from game.text.narration import move_label
from game.text.puzzles import goal_text
from game.text.reasons import reason_text
from game.ui.kit import Button, PageState, Scene
from game.ui.shell import Shell
from game.ui.table.model import TableModel
from game.ui.table.offers import Offer
from game.ui.table.play import Play
from game.ui.table.screen import TableScreen

from .solved import SolvedPanel


class PuzzleScreen(TableScreen):
    def __init__(self, shell: Shell, group: Sequence[Puzzle], number: int, go_to: Callable[[int], object]) -> None:
        """A group counts from 1. `go_to` puts another of it, or this one afresh, in this one's place."""
        self._group, self._number, self._go_to, self._puzzle = group, number, go_to, group[number - 1]
        self._solver = Solver(self._puzzle)
        record, seat = self._puzzle.record(), self._solver.seat
        players = tuple(Player(level=None if it == seat else DEFAULT_LEVEL) for it in range(record.options.players))
        match = Match.from_record(record, Setup(record.options, players))
        referee = Referee(match, pauses=lambda: match.over or match.mover != seat)
        self.play = Play(shell, referee, self._reached, allows=self._check, is_coached=False, shows_draws=False)
        super().__init__(shell, self.play.table, self.play)
        self._is_right = True
        self._fault: Reason | None = None

    @property
    def _is_over(self) -> bool:
        return self.play.phase is Phase.PAUSED

    @property
    def state(self) -> PageState:
        return "over" if self._is_over else super().state

    def _check(self, move: Move) -> bool:
        """A wrong move is played too, so that the player sees where it leads."""
        view = self.table.view
        if self._is_right and move in view.legal() and move not in self._solver.right_moves(view):
            self._is_right, self._fault = False, self._solver.fault(view, move)
        return True

    def _reached(self, phase: Phase) -> None:
        if self._is_over:
            self.focus = ""
            if self._is_right:
                self.shell.profile.solve(self._puzzle.id)
                self._celebrate()
            self.shell.sound("win" if self._is_right else "lose")
        self.shell.device.announce(self._message())

    def _celebrate(self) -> None:
        way_on = self._way_on()
        footer = [Button(way_on.id, way_on.label, way_on.press, style="primary")]
        if self._number < len(self._group):
            footer.insert(0, Button("back", self.words("Back"), self.back))
        why = goal_text(self.words, self._puzzle.goal).solved
        self.shell.open(SolvedPanel(self.shell, self._group, self._number, why, footer))

    def _hint(self) -> None:
        if self._is_right:
            move = self._solver.right_moves(self.table.view)[0]
            self.play.hand.suggest(move)
            self.shell.device.announce(move_label(self.words, move, self.table.view))
        else:
            self.shell.say(self.words("This turn has gone wrong already. Undo starts the puzzle again."))

    def _message(self) -> str:
        words, text = self.words, goal_text(self.words, self._puzzle.goal)
        if not self._is_over:
            return text.task
        if self._is_right:
            return words("Solved! {why}", why=text.solved)
        return words("Not quite. {why}", why=reason_text(words, *self._fault) if self._fault else text.failed)

    def model(self) -> TableModel:
        words, again = self.words, partial(self._go_to, self._number)
        back = Button("back", words("Back"), self.back, "back", caption=words("Back"))
        model = self.play.model(words("Puzzle {number}", number=self._number), back, again, self._hint)
        hint, undo, *tools = model.tools
        undo = undo._replace(press=again, dimmed=bool(self.play.legal()) and not model.view.played)
        # Finding the plays is the puzzle, so none shows until a card of it is picked.
        offers = [offer for offer in model.offers if model.chosen or not offer.cards]
        return model._replace(
            message=self._message(),
            is_stressed=True,
            tools=[hint, undo, *tools],
            offers=[self._way_on()] if self._is_over else offers,
            playable=model.playable if model.chosen else 0,
            shows_unseen=self._puzzle.needs_counting,  # the player did not see the banks being filled
        )

    def _way_on(self) -> Offer:
        words, number = self.words, self._number
        if not self._is_right:
            return Offer("again", words("Try again"), words("Try again"), partial(self._go_to, number), primary=True)
        label = words("All puzzles") if number == len(self._group) else words("Next puzzle")
        return Offer("next", label, label, partial(self._go_to, number + 1), primary=True)

    def draw(self, scene: Scene) -> None:
        super().draw(scene)
        if banked := sum(self.table.view.banks):
            cards = cards_name(self.words, banked)
            scene.read(self.table.layout.reserve, self.words("In the banks: {cards}.", cards=cards), id="banked")
