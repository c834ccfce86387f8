"""The end of a deal: the scores count up and the winner is named. It fits a phone, and folds the rest away."""

from binascii import crc32
from collections.abc import Callable, Sequence
from math import inf
from typing import NamedTuple

from game.play.near_miss import near_miss
from game.play.setup import Player, sole_person
from game.rules.scoring import winners
from game.rules.view import View
from game.text.narration import outcome
from game.text.remarks import remarks
from game.ui.kit import Block, Button, PageState, Panel, Rect, Scene, note
from game.ui.kit.panel import WIDTH
from game.ui.players import names_of, portrait_of
from game.ui.shell import Shell
from game.ui.table.beats import PACE

from .banks import Bank, Standing, banks
from .confetti import SECONDS, confetti
from .fitting import Withheld, fitted
from .near_miss import NearMissBox, near_miss_text
from .podium import FORMS, TURNING, Podium, Saying
from .sheet import SheetPanel

LANDINGS = (0.45, 0.85, 1.25)  # seconds from the verdict to each star
_COUNTING = 1.4  # seconds for the richest bank


def since_verdict(shell: Shell) -> float:
    """Seconds, for a block that moves with the result. Below 0 during the count."""
    return shell.top.since_verdict if isinstance(shell.top, ResultPanel) else inf


class ResultPanel(Panel[Shell]):
    """`below` has the most important first: where room is short, its last blocks go to the score sheet."""

    def __init__(
        self,
        shell: Shell,
        view: View,
        players: Sequence[Player],
        footer: Sequence[Button],
        *,
        above: Sequence[Block] = (),
        stars: Sequence[Block] = (),
        below: Sequence[Block] = (),
        signature: Sequence[Block] = (),
        more: Sequence[Button] = (),
        sheet: Sequence[Block] = (),
        standing: Standing | None = None,
        footnote: str = "",
        title: str = "",
        has_won: bool | None = None,
        star_count: Callable[[], int] = lambda: 0,
    ) -> None:
        super().__init__(shell)
        self._view, self._players, self._standing = view, players, standing
        self._totals = standing.totals if standing and standing.is_final else None
        self._footer, self._above, self._more, self._sheet = footer, above, more, sheet
        self._stars, self._signature, self._star_count = stars, signature, star_count
        self._below = [*below, *self._notes(footnote)]
        self._opened, self._verdict_given, self._landed = shell.now, False, 0
        self._scores = scores = self._totals or view.scores()
        is_winner = any(scores) and any(players[seat].is_person for seat in winners(scores))
        self._title, self._person_won = title, is_winner if has_won is None else has_won
        is_counted = any(view.scores()) and not shell.is_still
        self._counting = _COUNTING * min(1, PACE[shell.settings.speed]) if is_counted else 0
        if is_counted:
            shell.sound("count")

    def _notes(self, footnote: str) -> list[Block]:
        words, view, players, found = self.words, self._view, self._players, list[Block]()
        if miss := near_miss(view):
            found.append(
                NearMissBox(miss, *near_miss_text(words, miss, names_of(words, players), sole_person(players)))
            )
        if all(view.held):
            found.append(note(words("Nobody went out: the reserve was empty."), "centre"))
        return [*found, note(footnote, "centre")] if footnote else found

    @property
    def state(self) -> PageState:
        return "over"

    @property
    def width(self) -> float:
        return 760 if self.shell.viewport.is_low else WIDTH

    @property
    def is_counting(self) -> bool:
        return not self._verdict_given and bool(self._counting)

    @property
    def since_verdict(self) -> float:
        if self.shell.is_still or self.shell.top is not self:
            return inf
        return self.shell.now - self._opened if self._verdict_given else -1

    def title(self) -> str:
        words, players = self.words, self._players
        if self.is_counting:
            return words("Counting the banks")
        if self._title:
            return self._title
        told = outcome(words, self._scores, names_of(words, players), sole_person(players))
        if self._totals:
            return words("Match: {outcome}", outcome=told)
        return words("This deal: {outcome}", outcome=told) if self._standing else told

    def _elapsed(self) -> float:
        return self.shell.now - self._opened if self.is_counting else 1e6

    def tick(self) -> bool:
        if not self._verdict_given and self._elapsed() >= self._counting + TURNING:
            self._give_verdict()
        landed = sum(when <= self.since_verdict < inf for when in LANDINGS[: self._star_count()])
        if landed > self._landed:
            self._landed = landed
            self.shell.sound("take")
        return not self._verdict_given or self._celebrating() < (SECONDS if self._person_won else 0)

    def _celebrating(self) -> float:
        """Seconds. Confetti would hide the stars, so it waits for them."""
        return self.since_verdict - (LANDINGS[-1] + 0.2 if self._stars else 0)

    def _give_verdict(self) -> None:
        self._verdict_given, self._opened = True, self.shell.now
        self.shell.sound("win" if self._person_won else "lose")
        if self._person_won and not self.shell.is_still:
            self.shell.device.vibrate(min(max(self._scores), 120) / 1000)
        self.shell.refresh()

    def tap(self, x: float, y: float) -> None:
        self._end_count()

    def _end_count(self) -> None:
        if not self._verdict_given:
            self._give_verdict()

    def tap_outside(self) -> None:
        self.back() if self._verdict_given else self._give_verdict()

    def lay_out(self) -> None:
        shell, words = self.shell, self.words

        def verdict(blocks: Sequence[Block]) -> Sequence[Block]:
            return [*map(Withheld, blocks)] if self.is_counting else blocks

        placed, top = self._banks(), [*self._above, *verdict(self._saying())]
        heads = [[*top, Podium(placed, self._counting, self._elapsed, *form)] for form in FORMS]
        sheet = Button(
            "sheet", words("Score sheet"), self._unfold, "log", caption=words.within("under an icon", "Scores")
        )
        foot = [*self._signature, _Tools([*self._more, sheet])]
        count = 2 if shell.viewport.is_low and not self._above else 1
        self._body, self._shown = fitted(shell, self.width, count, heads, self._stars, verdict(self._below), foot)

    def _banks(self) -> list[Bank]:
        names, face = names_of(self.words, self._players), self.shell.settings.face
        return banks(self._view, names, self._players, face, self._standing, is_placed=not self.is_counting)

    def _unfold(self) -> None:
        self._end_count()
        self.shell.open(SheetPanel(self.shell, [*self._sheet, *self._below[self._shown :], *self._banks()]))

    def _saying(self) -> list[Saying]:
        """Of the best computer player: it has won, or a person has beaten it."""
        scores, players = self._scores, self._players
        rivals = [seat for seat, player in enumerate(players) if player.level and not player.is_bot]
        if not (rivals and any(scores) and self.shell.settings.remarks) or self._above:
            return []
        seat = max(rivals, key=lambda seat: scores[seat])
        if seat in winners(scores) and self._person_won:  # a tie is neither
            return []
        lines = remarks(self.words, portrait_of(players, seat), "banks" if seat in winners(scores) else "is beaten")
        line = lines[crc32(repr(self._view.history).encode()) % len(lines)]
        return [Saying(line, names_of(self.words, players)[seat], seat, len(players))]

    def blocks(self) -> Sequence[Block]:
        return [self._body]

    def draw(self, scene: Scene) -> None:
        super().draw(scene)
        if self._person_won:
            scene.live(lambda: confetti(self.shell.viewport.whole, self._celebrating(), max(self._scores)))

    def footer(self) -> Sequence[Button]:
        return self._footer


class _Tools(NamedTuple):
    """Quiet buttons in one line, each an icon over a word."""

    buttons: Sequence[Button]

    def place(self, scene: Scene, at: Rect) -> float:
        line = at._replace(h=48).middle(min(at.w + 4, 120 * len(self.buttons)), 48)
        for button, rect in zip(self.buttons, line.columns(len(self.buttons)), strict=True):
            button._replace(style="tool", caption=button.caption or button.label).draw(scene, rect)
        return line.h
