"""A match at the table: whose turn it is, the computers' thinking, hints, undo and the end of a deal."""

from collections.abc import Callable, Iterator, Sequence

from game.play.coach import Coach
from game.play.match import Match
from game.rules.moves import END, Move
from game.rules.record import write
from game.rules.scoring import winners
from game.text.narration import move_label
from game.ui.kit.buttons import Button
from game.ui.kit.controls import PageState
from game.ui.kit.slices import WHILE_MOVING, WHILE_STILL, work_for
from game.ui.portraits import portrait_of
from game.ui.screens.handover import Handover
from game.ui.screens.log import LogPanel
from game.ui.screens.menu import MenuPanel
from game.ui.screens.result import ResultPanel
from game.ui.shell import Shell

from .hands_on import HandsOn
from .offers import Offer

_PATIENCE = 1.0  # seconds that a computer may keep the table waiting: on a slow device it plays weaker, not later


class Table(HandsOn):
    _thought: Iterator[Move] | None
    _best: Move | None
    _review_step: Callable[[], bool] | None = None

    def __init__(self, shell: Shell, match: Match, deals: bool = False) -> None:
        """With `deals`, the cards are dealt before the player's eyes. Otherwise they already lie there."""
        self.match = match
        people = match.people
        self.watcher = people[0] if len(people) == 1 else None  # whose cards may show
        super().__init__(shell, match.setup.players, match.view(self.watcher), people[0] if people else 0)
        self.coach = Coach()
        self.advice = ""
        self._waiting_for_person = False
        self._has_ended = False
        self._hurried = False
        self._forget_thought()
        if deals:
            self.play(match.opening_steps(self.watcher))

    @property
    def state(self) -> PageState:
        return "over" if self._has_ended else "turn" if self._waiting_for_person else "busy"

    def title(self) -> str:
        return f"{self.words('Lesenka')}: {self.caption()}" if self.caption() else self.words("Lesenka")

    def caption(self) -> str:
        words, match = self.words, self.match
        if match.kind == "daily":
            return words("Deal of the day")
        if match.setup.match == "single":
            return words("Deal {number}", number=match.number) if match.kind == "link" else ""
        if match.deal_count:
            return words("Deal {number} of {count}", number=match.deal_index + 1, count=match.deal_count)
        return words("Deal {number}, to {target}", number=match.deal_index + 1, target=match.setup.target)

    # Turns

    def legal(self) -> list[Move]:
        return self.view.legal() if self._waiting_for_person else []

    def make(self, move: Move) -> None:
        steps = self.match.play(move, self.watcher)
        self._changed()
        self.play(steps)

    def _changed(self) -> None:
        self._waiting_for_person, self.advice = False, ""
        self._forget_thought()
        self.shell.profile.save(self.match)
        self.shell.refresh()

    def hurry(self) -> None:
        self._hurried = not self.match.over
        self.skip()

    def tick(self) -> bool:
        if self._hurried:
            self.skip()
        moving = super().tick()
        was_waiting = self._waiting_for_person

        def turn_began() -> bool:  # that is painted first, and the coach starts to think in the next frame
            return self._waiting_for_person and not was_waiting

        more = work_for(WHILE_MOVING if moving else WHILE_STILL, lambda: self._step() and not turn_began())
        return moving or more or self.is_playing or turn_began()

    def _step(self) -> bool:
        """Do the next small thing that the deal needs, and return whether there is another."""
        match = self.match
        if not match.over and match.mover not in match.people:
            return self._let_computer_think()
        if self._waiting_for_person:
            return self.coach.study(self.view, match.standing)
        if match.over and self.is_playing:
            return self._prepare_review()
        if self.is_playing or self._has_ended:
            return False
        self._hurried = False
        self.shell.refresh()
        if match.over:
            self._has_ended = True
            self.deal_ended()
        elif match.mover != self.watcher:
            face = portrait_of(self.players, match.mover)
            self.shell.open(Handover(self.shell, self.names[match.mover], face, self._hand_over))
        elif self.view.legal() == [END]:
            self.make(END)
        else:
            self._waiting_for_person = True
            self.turn_began()
        return self.shell.top is self

    def _let_computer_think(self) -> bool:
        """It thinks while the moves before its own are still being shown."""
        self._thought = self._thought or self.match.think()
        better = next(self._thought, None)
        self._best = better or self._best
        if self.is_playing:
            self._waited_since = self.shell.now
            return better is not None
        if self._best and (better is None or self.shell.now - self._waited_since > _PATIENCE):
            self.make(self._best)
        return True

    def _prepare_review(self) -> bool:
        """While the last cards fly. The coach keeps what comes of it."""
        from game.play.review import Review

        self._review_step = self._review_step or Review(self.match.record(), self.bottom, self.coach).step
        return self._review_step()

    def _forget_thought(self) -> None:
        self._thought = self._best = None
        self._waited_since = self.shell.now

    def _hand_over(self) -> None:
        self.watcher = self.bottom = self.match.mover
        self.jump(self.match.view(self.watcher))

    def turn_began(self) -> None:
        self.shell.device.announce(self.message()[0])
        if not self.view.played:
            self.shell.sound("turn")

    def deal_ended(self) -> None:
        scores = self.view.scores()
        best = [seat + 1 for seat in winners(scores)]
        self.shell.device.finished(scores, best, self.names, write(self.match.record()))
        if self.you is not None and self.match.kind != "practice":
            from game.play.review import note_losses

            note_losses(self.shell.profile, self.match, self.coach)
        self.show_result()

    def show_result(self) -> None:
        self.shell.open(ResultPanel(self))

    # Help

    def hint(self) -> None:
        if not self._waiting_for_person:
            self.hurry()
            return
        move = self.coach.hint(self.view, self.match.standing)
        self.suggest(move)
        self.advice = self.explain(move)
        self.shell.device.announce(f"{move_label(self.words, move, self.view)}. {self.advice}")
        if not self.match.assisted:
            self.match.mark_assisted()
            self.shell.profile.save(self.match)

    def explain(self, move: Move) -> str:
        from game.ai.reasons import reason
        from game.text.reasons import reason_text

        return reason_text(self.words, *reason(self.view, move))

    def undo(self) -> None:
        match = self.match
        if not match.can_undo:
            self.refuse(self.words("There is nothing to undo."))
            return
        was_assisted = match.assisted
        match.undo()
        self.put_back()
        self._changed()
        self._hurried, self.told = False, self.words("Move taken back.")
        self.shell.device.announce(self.told)
        self.jump(match.view(self.watcher))
        if match.assisted and not was_assisted:
            self.shell.say(self.words("You had seen a new card, so this deal now counts as assisted."))

    def _finish(self) -> None:
        steps = self.match.finish(self.watcher)
        self.put_back()
        self._changed()
        self.play(steps[-1:])

    def _sort(self) -> None:
        by_rank = self.shell.settings.sort == "suit"
        self.shell.change(sort="rank" if by_rank else "suit")
        self.shell.device.announce(self.words("Sorted by rank.") if by_rank else self.words("Sorted by suit."))

    # What is shown

    def message(self) -> tuple[str, bool]:
        if self.suggested and self.advice:
            return self.advice, True
        if not self._waiting_for_person:
            return self.told, False
        short = [name for seat, name in enumerate(self.names) if self.view.held[seat] == 1 and seat != self.watcher]
        warning = self.words("{name} has one card left.", name=short[0]) if short else ""
        return f"{self.prompt()} {warning}".strip(), False

    def offers(self) -> Sequence[Offer]:
        words = self.words
        if self._has_ended:
            return [Offer("result", words("Result"), words("Result"), self.show_result, primary=True)]
        if self._waiting_for_person and not (self.picked or self.suggested) and self.match.scores_settled:
            label = words("Nobody can score any more: finish the deal")
            return [Offer("finish", words("Finish the deal"), label, self._finish, primary=True), *super().offers()]
        return super().offers()

    def prompt(self) -> str:
        return self.words("Nobody can score any more.") if self.match.scores_settled else super().prompt()

    def tools(self) -> dict[str, Button]:
        words, shell = self.words, self.shell
        sort = words("Sort by rank") if shell.settings.sort == "suit" else words("Sort by suit")
        buttons = [
            Button("menu", words("Menu"), lambda: shell.open(MenuPanel(self)), "menu"),
            Button("log", words("Moves so far"), lambda: shell.open(LogPanel(self)), "log"),
            Button("sort", sort, self._sort, "sort"),
            Button("undo", words("Undo"), self.undo, "undo", dimmed=not self.match.can_undo),
            Button("hint", words("Hint"), self.hint, "hint", dimmed=not self._waiting_for_person),
        ]
        return {button.id: button for button in buttons}

    def home(self) -> str:
        return "result" if self._has_ended else super().home()

    def key(self, name: str) -> bool:
        tool = self.tools().get({"h": "hint", "u": "undo", "s": "sort", "l": "log", "escape": "menu"}.get(name, ""))
        if super().key(name):
            return True
        if tool:
            tool.press()
        return tool is not None

    def back(self) -> None:
        super().back()
        if not self.match.match_over and self.match.kind != "practice":
            self.shell.say(self.words("Your game is kept. Continue brings you back to it."))
