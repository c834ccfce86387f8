"""A person's play at a table: it shows what the referee does at the table's own pace, and passes their choices on."""

from collections.abc import Callable, Sequence

from game.play.referee import Phase, Referee
from game.rules.events import Step
from game.rules.melds import holds_meld
from game.rules.moves import Move
from game.rules.refusals import refusal
from game.text.narration import move_label, refusal_text
from game.ui.kit import Button, PageState
from game.ui.kit.slices import WHILE_MOVING, WHILE_STILL, work_for
from game.ui.players import portrait_of
from game.ui.shell import Shell

from . import selection
from .hand import Hand
from .handover import HandoverScreen
from .log import LogPanel
from .model import TableModel
from .offers import Offer
from .table import Table

_PATIENCE = 1.0  # seconds that a computer may keep the table waiting: on a slow device it plays weaker, not later
_STATES: dict[Phase, PageState] = {Phase.AWAITING: "turn", Phase.FINISHED: "over"}


class Play:
    def __init__(
        self,
        shell: Shell,
        referee: Referee,
        reached: Callable[[Phase], object],
        *,
        allows: Callable[[Move], bool] = lambda move: True,
        is_coached: bool = True,
        shows_draws: bool = True,
        long_messages: bool = False,
    ) -> None:
        """`reached` hears when the table has caught up with a deal that waits, and `allows` of each attempted move."""
        self._shell, self.referee, self._reached, self._allows = shell, referee, reached, allows
        self._is_coached, self._shows_draws = is_coached, shows_draws
        match = referee.match
        self.table = Table(shell, match.setup.players, referee.view, next(iter(match.people), 0), long_messages)
        self.hand = Hand(shell, self.table, self)
        self.phase = Phase.THINKING  # as the person sees it: it stays so until the table has caught up
        self._is_hurried = False
        self._waited_since = shell.now

    @property
    def state(self) -> PageState:
        return _STATES.get(self.phase, "busy")

    @property
    def is_at_cards(self) -> bool:
        return self.phase not in {Phase.PAUSED, Phase.FINISHED}

    # The turn loop

    def go_on(self, steps: Sequence[Step] = ()) -> None:
        """The deal has changed, by these steps."""
        self.phase, self._waited_since = Phase.THINKING, self._shell.now
        self.hand.hold(0)
        self.table.playback.play([step for step in steps if self._shows_draws or step.event.kind != "draw"])
        self._shell.refresh()

    def tick(self) -> bool:
        if self._is_hurried:
            self.table.skip()
        moving = self.table.tick()
        return work_for(WHILE_MOVING if moving else WHILE_STILL, self._step) or moving

    def _step(self) -> bool:
        """Do the next small thing that the deal needs, and return whether there is another."""
        if self.phase is not Phase.THINKING:
            return self._is_coached and self.phase is Phase.AWAITING and self.referee.study()
        phase = self.referee.phase
        if phase is Phase.THINKING:
            return self._let_mover_think()
        if self.table.playback.is_playing:
            return self._is_coached and phase is Phase.FINISHED and self.referee.prepare_review(self.table.bottom)
        self.phase, self._is_hurried = phase, False
        self._shell.refresh()
        self._ask_for_handover() if phase is Phase.HANDOVER else self._reached(phase)
        return False  # the new phase is painted first, and the coach starts in the next frame

    def _let_mover_think(self) -> bool:
        """It thinks while the moves before its own are still being shown."""
        more = self.referee.think()
        if self.table.playback.is_playing:
            self._waited_since = self._shell.now
            return more
        if not more or self._shell.now - self._waited_since > _PATIENCE:
            self.go_on(self.referee.advance())
        return True

    def _ask_for_handover(self) -> None:
        shell, table, seat = self._shell, self.table, self.referee.match.mover
        shell.notice = ""
        shell.device.forget_announcements()
        shell.open(HandoverScreen(shell, table.names[seat], portrait_of(table.players, seat), self._hand_over))

    def _hand_over(self) -> None:
        referee = self.referee
        referee.hand_over()
        last = referee.match.past_steps(referee.viewer)[-1].event
        self.table.bottom = referee.match.mover
        self.table.playback.jump(referee.view, drawn=last.cards if last.kind == "draw" else 0)
        self.go_on()

    def announce_turn(self) -> None:
        self._shell.device.announce(self._prompt())
        if not self.table.view.played:
            self._shell.sound("turn")

    # What the person does

    def legal(self) -> list[Move]:
        return self.table.view.legal() if self.phase is Phase.AWAITING else []

    def attempt(self, move: Move) -> None:
        if not self._allows(move):
            return
        if why := refusal(self.table.view, move):
            self.hand.refuse(refusal_text(self._shell.words, why))
        else:
            self.go_on(self.referee.submit(move))

    def hurry(self) -> None:
        self._is_hurried = self.phase is Phase.THINKING
        self.table.skip()

    def _hint(self) -> None:
        from game.ai.reasons import reason
        from game.text.reasons import reason_text

        shell, view = self._shell, self.table.view
        move = self.referee.hint()
        why = reason(view, move)
        self.hand.suggest(move, lambda: reason_text(shell.words, *why))
        shell.device.announce(f"{move_label(shell.words, move, view)}. {reason_text(shell.words, *why)}")

    def _undo(self) -> None:
        shell, match = self._shell, self.referee.match
        if not self.referee.can_undo:
            self.hand.refuse(shell.words("There is nothing to undo."))
            return
        was_assisted, self._is_hurried = match.assisted, False
        self.referee.undo()
        self.table.playback.jump(self.referee.view, lambda: shell.words("Move taken back."))
        self.go_on()
        shell.device.announce(self.table.playback.told())
        if match.assisted and not was_assisted:
            shell.say(shell.words("You had seen a new card, so this deal now counts as assisted."))

    def _sort(self) -> None:
        shell, by_rank = self._shell, self._shell.settings.sort == "suit"
        shell.change(sort="rank" if by_rank else "suit")
        shell.device.announce(shell.words("Sorted by rank.") if by_rank else shell.words("Sorted by suit."))

    def _show_log(self) -> None:
        table = self.table
        steps = self.referee.match.past_steps(self.referee.viewer)
        shown = [step for step in steps if len(step.view.history) <= len(table.view.history)]
        self._shell.open(LogPanel(self._shell, table.players, shown))

    # What is shown

    def model(
        self, caption: str, menu: Button, show_result: Callable[[], object], hint: Callable[[], object] | None = None
    ) -> TableModel:
        shell, words, hand, is_awaiting = self._shell, self._shell.words, self.hand, self.phase is Phase.AWAITING
        model = self.table.model(f"{words('Lesenka')}: {caption}" if caption else words("Lesenka"), caption, menu)
        sort = words("Sort by rank") if shell.settings.sort == "suit" else words("Sort by suit")
        ask = (hint or self._hint) if is_awaiting else self.hurry
        return model._replace(
            message=hand.note() if hand.note else self._prompt() if is_awaiting else model.message,
            is_stressed=bool(hand.note),
            tools=[
                Button("hint", words("Hint"), ask, "hint", dimmed=not is_awaiting),
                Button("undo", words("Undo"), self._undo, "undo", dimmed=not self.referee.can_undo),
                Button("sort", sort, self._sort, "sort"),
                Button("log", words("Moves so far"), self._show_log, "log"),
            ],
            offers=self._offers(show_result),
            chosen=hand.picked,
            playable=selection.playable(self.legal(), hand.picked),
            pick=hand.pick,
        )

    def _offers(self, show_result: Callable[[], object]) -> list[Offer]:
        words, hand = self._shell.words, self.hand
        if self.phase is Phase.FINISHED:
            return [Offer("result", words("Result"), words("Result"), show_result, primary=True)]
        if self.phase is Phase.AWAITING and not (hand.picked or hand.suggested) and self.referee.match.scores_settled:
            label = words("Nobody can score any more: finish the deal")
            finish = Offer("finish", words("Finish the deal"), label, lambda: self.go_on(self.referee.finish()))
            return [finish._replace(primary=True), *hand.offers()]
        return hand.offers()

    def _prompt(self) -> str:
        words, view = self._shell.words, self.table.view
        if self.referee.match.scores_settled:
            prompt = words("Nobody can score any more.")
        elif holds_meld(view.hand) and not view.options.free_melding:
            prompt = words("You hold a meld, so you must play.")
        elif view.played:
            prompt = words("Play on, or end your turn.")
        elif any(move.kind in {"meld", "take"} for move in view.legal()):
            prompt = words("Your turn. Play the marked cards, or pick a card to discard.")
        else:
            prompt = words("Your turn. Pick a card to discard.")
        short = [name for seat, name in enumerate(self.table.names) if view.held[seat] == 1 and seat != view.seat]
        return f"{prompt} {words('{name} has one card left.', name=short[0])}" if short else prompt
