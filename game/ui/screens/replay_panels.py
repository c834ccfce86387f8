"""What opens over a replay: its moves, its reserve and its seats."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from game.ui.blocks import Block, CardStrip, Paragraph, note
from game.ui.buttons import Button
from game.ui.inputs import Entry
from game.ui.panel import Panel
from game.ui.sheet import Sheet
from game.ui.theme import STRONG

from .games import own_name, start

if TYPE_CHECKING:
    from .replay import ReplayScreen


class OverReplay(Panel):
    def __init__(self, screen: "ReplayScreen") -> None:
        super().__init__(screen.shell)
        self.screen, self.replay = screen, screen.replay


class MoveList(OverReplay):
    def title(self) -> str:
        return self.words("All moves")

    def blocks(self) -> Sequence[Block]:
        screen, replay = self.screen, self.replay
        entries = [self._entry(0, self.words("To the start"))._replace(icon="first")]
        for made, (seat, _) in enumerate(replay.view(replay.length, 0).history, 1):
            entry = self._entry(made, f"{made}. {screen.story(made)[0]}")
            entries.append(entry._replace(portrait=replay.players[seat].level or "person"))
        return entries

    def _entry(self, made: int, text: str) -> Entry:
        return Entry(f"position-{made}", text, partial(self._choose, made), on=made == self.screen.made)

    def _choose(self, made: int) -> None:
        self.back()
        self.screen.go_to(made)

    def home(self) -> str:
        return f"position-{self.screen.made}"

    def draw(self, sheet: Sheet) -> None:
        super().draw(sheet)
        if not self.focus and sheet.scroller:
            current = next(control for control in sheet.controls if control.id == self.home())
            self.scroll = current.rect.centre[1] - sheet.scroller.rect.centre[1]


class ReservePanel(OverReplay):
    def title(self) -> str:
        return self.words("Reserve")

    def blocks(self) -> Sequence[Block]:
        words, screen = self.words, self.screen
        draws = self.replay.draws(screen.made)
        if not draws:
            return [Paragraph(words("The reserve is empty. Step back to see how it lay."))]
        blocks: list[Block] = [note(words("Who draws which cards, from left to right. The shuffle alone decides it."))]
        for seat, cards in draws:
            blocks += [Paragraph(screen.names[seat], STRONG), CardStrip(cards)]
        return blocks


class SeatsPanel(OverReplay):
    width = 440

    def title(self) -> str:
        return self.words("Take a seat")

    def blocks(self) -> Sequence[Block]:
        screen = self.screen
        seats = [
            Entry(
                f"seat-{seat + 1}",
                name,
                partial(screen.turn_to, seat),
                portrait=player.level or "person",
                on=seat == screen.bottom,
            )
            for seat, (name, player) in enumerate(zip(screen.names, screen.players, strict=True))
        ]
        return [*seats, note(self.words("You have seen the cards, so playing them again counts as assisted."))]

    def footer(self) -> Sequence[Button]:
        words = self.words
        return [
            Button("review", words("Review"), self._review, "chart"),
            Button("play", words("Play this hand"), self._play, "play", "primary"),
        ]

    def _review(self) -> None:
        from .review import open_review

        open_review(self.shell, self.replay.record, self.screen.bottom, self.screen.names, players=self.replay.players)

    def _play(self) -> None:
        start(self.shell, self.replay.again(self.screen.bottom, own_name(self.shell)))
