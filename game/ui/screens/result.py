"""The end of a deal: each bank is turned over and counted, and the winner named."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.play.match import new_number
from game.rules.scoring import winners
from game.text.narration import outcome
from game.ui.kit.blocks import Beside, Block, Heading, note
from game.ui.kit.buttons import Button
from game.ui.kit.controls import PageState
from game.ui.kit.inputs import Buttons
from game.ui.kit.panel import Panel
from game.ui.kit.scene import Scene
from game.ui.table.beats import PACE

from .banks import TURNING, banks
from .confetti import SECONDS, confetti
from .games import new_game, sit_down
from .score_sheet import score_sheet

if TYPE_CHECKING:
    from game.ui.table.table import Table

_COUNTING = 1.4  # seconds for the richest bank


class ResultPanel(Panel):
    def __init__(self, table: "Table") -> None:
        super().__init__(table.shell)
        self._table, self._match, self._view = table, table.match, table.view
        self._opened = self.shell.now
        self._counting = 0.0 if self.shell.is_still else _COUNTING * min(1, PACE[self.shell.settings.speed])
        self._verdict_given = False
        match = self._match
        scores = match.totals if match.match_over else self._view.scores()
        self._person_won = any(scores) and any(seat in match.people for seat in winners(scores))
        if any(self._view.scores()) and self._counting:
            self.shell.sound("count")
        else:
            self._counting = 0

    @property
    def state(self) -> PageState:
        return "over"

    def title(self) -> str:
        if not self._verdict_given and self._counting:
            return self.words("Counting the banks")
        match, table = self._match, self._table
        if match.match_over and match.deal_count != 1:
            return self.words("Match: {outcome}", outcome=outcome(self.words, match.totals, table.names, table.you))
        return outcome(self.words, self._view.scores(), table.names, table.you)

    def _elapsed(self) -> float:
        return 1e6 if self._verdict_given or not self._counting else self.shell.now - self._opened

    def tick(self) -> bool:
        if not self._verdict_given and self._elapsed() >= self._counting + TURNING:
            self._give_verdict()
        return not self._verdict_given or self._celebrating() < SECONDS

    def _give_verdict(self) -> None:
        self._verdict_given, self._opened = True, self.shell.now
        self.shell.sound("win" if self._person_won else "lose")
        self.shell.refresh()

    def _celebrating(self) -> float:
        celebrates = self._verdict_given and self._person_won and not self.shell.is_still and self.shell.top is self
        return self.shell.now - self._opened if celebrates else SECONDS

    def tap(self, x: float, y: float) -> None:
        if self._verdict_given:
            super().tap(x, y)
        else:
            self._give_verdict()

    def draw(self, scene: Scene) -> None:
        self.width = 680 if self._is_low else Panel.width
        super().draw(scene)
        scene.live(lambda: confetti(self.shell.viewport.whole, self._celebrating()))

    def blocks(self) -> Sequence[Block]:
        words, match, table = self.words, self._match, self._table
        counting = 0 if self._verdict_given else self._counting
        blocks = banks(self._view, table.names, table.players, counting, self._elapsed)
        if self._is_low:
            blocks = [Beside(blocks[:2]), Beside(blocks[2:])]
        if match.deal_count != 1:
            blocks += [Heading(table.caption()), score_sheet(words, match, table.names)]
        facts = [words("Deal {number}", number=match.number)] if match.number else []
        facts = [words("Deal of the day")] if match.kind == "daily" else facts
        facts += [words("assisted")] if match.assisted else []
        if facts:
            blocks.append(note(" · ".join(facts), "centre"))
        if match.kind == "daily":
            from .daily import streak_entry

            blocks.append(streak_entry(self.shell))
        if match.kind != "practice" and not self._is_low:
            blocks.append(Buttons(self._afterwards(), per_line=2))
        return blocks

    @property
    def _is_low(self) -> bool:
        """On a phone on its side, the banks stand in pairs and all the buttons share one line."""
        return self.shell.viewport.is_low

    def _afterwards(self) -> list[Button]:
        words = self.words
        return [
            Button("review", words("Review"), self._review, "chart"),
            Button("replay", words("Replay"), self._replay, "eye"),
        ]

    def footer(self) -> Sequence[Button]:
        words, match = self.words, self._match
        label = words("New game") if match.kind == "daily" else words("Play again")
        return [
            Button("leave", words("Start screen"), self._table.back, "home"),
            *(self._afterwards() if self._is_low else []),
            Button("again", label if match.match_over else words("Next deal"), self._again, "again", "primary"),
        ]

    def _replay(self) -> None:
        from game.ui.replay.board import open_replay

        open_replay(self.shell, self._match.record(), self._table.players)

    def _review(self) -> None:
        from game.ui.review.panel import open_review

        match, table = self._match, self._table
        deal_id = match.deal_id if table.you is not None else None
        open_review(self.shell, match.record(), table.bottom, table.names, deal_id, table.coach, table.players)

    def _again(self) -> None:
        match, shell = self._match, self.shell
        if match.match_over:
            new_game(shell, match.setup if match.kind in {"free", "link"} else shell.settings.setup)
        else:
            match.next_deal(new_number())
            sit_down(shell, match, deals=True)
