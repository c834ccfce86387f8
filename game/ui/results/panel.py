"""The end of a deal: each bank is turned over and counted, and the winner named."""

from collections.abc import Sequence

from game.play.near_miss import near_miss
from game.play.setup import Player, sole_person
from game.rules.scoring import winners
from game.rules.view import View
from game.text.narration import outcome
from game.ui.kit import Block, Button, Buttons, PageState, Panel, Scene, note
from game.ui.kit.panel import WIDTH
from game.ui.players import names_of
from game.ui.shell import Shell
from game.ui.table.beats import PACE

from .banks import TURNING, Standing, banks
from .confetti import SECONDS, confetti
from .near_miss import NearMissBox, near_miss_text

_COUNTING = 1.4  # seconds for the richest bank


class ResultPanel(Panel[Shell]):
    """On a phone on its side, the banks stand in pairs and all the buttons share one line."""

    def __init__(
        self,
        shell: Shell,
        view: View,
        players: Sequence[Player],
        footer: Sequence[Button],
        *,
        above: Sequence[Block] = (),
        below: Sequence[Block] = (),
        more: Sequence[Button] = (),
        standing: Standing | None = None,
        footnote: str = "",
        title: str = "",
        has_won: bool | None = None,
    ) -> None:
        super().__init__(shell)
        self._view, self._players, self._standing, self._footnote = view, players, standing, footnote
        self._totals = standing.totals if standing and standing.is_final else None
        self._miss = near_miss(view)
        self._footer, self._above, self._below, self._more = footer, above, below, more
        self._opened = shell.now
        self._verdict_given = False
        scores = self._totals or view.scores()
        self._best = max(scores)
        is_winner = any(scores) and any(players[seat].is_person for seat in winners(scores))
        self._title, self._person_won = title, is_winner if has_won is None else has_won
        is_counted = any(view.scores()) and not shell.is_still
        self._counting = _COUNTING * min(1, PACE[shell.settings.speed]) if is_counted else 0
        if is_counted:
            shell.sound("count")

    @property
    def state(self) -> PageState:
        return "over"

    @property
    def width(self) -> float:
        return 760 if self.shell.viewport.is_low else WIDTH

    @property
    def is_counting(self) -> bool:
        return not self._verdict_given and bool(self._counting)

    def title(self) -> str:
        words, players = self.words, self._players
        if self.is_counting:
            return words("Counting the banks")
        if self._title:
            return self._title
        told = outcome(words, self._totals or self._view.scores(), names_of(words, players), sole_person(players))
        if self._totals:
            return words("Match: {outcome}", outcome=told)
        return words("This deal: {outcome}", outcome=told) if self._standing else told

    def _elapsed(self) -> float:
        return self.shell.now - self._opened if self.is_counting else 1e6

    def tick(self) -> bool:
        if not self._verdict_given and self._elapsed() >= self._counting + TURNING:
            self._give_verdict()
        return not self._verdict_given or self._celebrating() < SECONDS

    def _give_verdict(self) -> None:
        self._verdict_given, self._opened = True, self.shell.now
        self.shell.sound("win" if self._person_won else "lose")
        if self._person_won and not self.shell.is_still:
            self.shell.device.vibrate(min(self._best, 120) / 1000)
        self.shell.refresh()

    def _celebrating(self) -> float:
        celebrates = self._verdict_given and self._person_won and not self.shell.is_still and self.shell.top is self
        return self.shell.now - self._opened if celebrates else SECONDS

    def tap(self, x: float, y: float) -> None:
        if not self._verdict_given:
            self._give_verdict()

    def tap_outside(self) -> None:
        self.back() if self._verdict_given else self._give_verdict()

    def draw(self, scene: Scene) -> None:
        super().draw(scene)
        scene.live(lambda: confetti(self.shell.viewport.whole, self._celebrating(), self._best))

    def blocks(self) -> Sequence[Block]:
        counting = 0 if self._verdict_given else self._counting
        words, view, players, is_low = self.words, self._view, self._players, self.shell.viewport.is_low
        names = names_of(words, players)
        face = self.shell.settings.face
        blocks = banks(view, names, players, face, self._standing, counting, self._elapsed, in_pairs=is_low)
        if self._miss:
            miss = NearMissBox(self._miss, *near_miss_text(words, self._miss, names, sole_person(players)))
            blocks.insert(len(blocks) if self._totals else 0, miss)
        if all(view.held):
            blocks.append(note(words("Nobody went out: the reserve was empty."), "centre"))
        more = [Buttons(self._more, per_line=2)] if self._more and not is_low else []
        footnote = [note(self._footnote, "centre")] if self._footnote else []
        return [*self._above, *blocks, *self._below, *more, *footnote]

    def footer(self) -> Sequence[Button]:
        return [*self._footer[:-1], *(self._more if self.shell.viewport.is_low else []), self._footer[-1]]
