"""The review of a deal: the graph, and the three costliest moves."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.ai.reasons import Reason
from game.play.coach import Coach
from game.play.match import Match
from game.play.review import Review, Verdict, note
from game.play.setup import DEFAULT_LEVEL, Player, Setup
from game.rules.record import Record
from game.text.cards import cards_name
from game.text.reasons import reason_text
from game.text.review import cost_text, headline, moves_text, percent, swing, verdict_title
from game.ui.blocks import Beside, Block, Paragraph, Progress, height_of, stack
from game.ui.buttons import Button
from game.ui.controls import State
from game.ui.geometry import Rect, clamp
from game.ui.inputs import Buttons, Choice
from game.ui.items import Box
from game.ui.panel import Panel
from game.ui.sheet import Sheet
from game.ui.shell import Shell
from game.ui.slices import WHILE_STILL, work_for
from game.ui.table.poses import in_order
from game.ui.theme import ALERT, BODY, GAP, GOOD, HAIRLINE, IVORY, MUTED, RADIUS, SMALL, STRONG, TOUCH, WELL, Colour

from .retry import Position, Retry
from .review_graph import Graph, Swings, draw_badge


def open_review(
    shell: Shell,
    record: Record,
    seat: int,
    names: Sequence[str],
    deal_id: str | None = None,
    coach: Coach | None = None,
    players: Sequence[Player] = (),
) -> None:
    """With `deal_id` the losses go into the statistics. `players` tells which seats were people, and the levels."""
    shell.open(ReviewPanel(shell, record, seat, names, deal_id, coach or Coach(), players))


class ReviewPanel(Panel):
    def __init__(
        self,
        shell: Shell,
        record: Record,
        seat: int,
        names: Sequence[str],
        deal_id: str | None,
        coach: Coach,
        players: Sequence[Player],
    ) -> None:
        super().__init__(shell)
        self._record, self._names, self._deal_id, self._coach = record, names, deal_id, coach
        self._players = players or [Player(name) for name in names]
        people = [other for other, player in enumerate(self._players) if player.level is None]
        self._seats = people if seat in people and not deal_id else [seat]
        self._look_at(seat)

    def _look_at(self, seat: int) -> None:
        self._review = Review(self._record, seat, self._coach)
        self._accounts: list[_Account] = []
        self._work()  # after a deal at the table this is all that it takes, and no progress bar flashes up

    @property
    def state(self) -> State:
        return "menu" if self._review.is_ready else "busy"

    def title(self) -> str:
        words, name = self.words, self._names[self._review.seat]
        return words("Review") if name == words.within("seat", "You") else words("Review: {name}", name=name)

    def tick(self) -> bool:
        if not self._review.is_ready:
            self._work()
            self.shell.refresh()
        return not self._review.is_ready

    def _work(self) -> None:
        review = self._review
        if work_for(WHILE_STILL, review.step):
            return
        for number, verdict in enumerate(review.costliest(), 1):
            show, retry = partial(self._show, verdict), partial(self._retry, verdict)
            sort = self.shell.settings.sort
            self._accounts.append(_Account(number, verdict, verdict.fault(), verdict.reason(), sort, show, retry))
        self.width = max(680, 150 + 330 * len(self._accounts))
        if self._deal_id:
            note(self.shell.profile, self._deal_id, review.verdicts)
        self.shell.device.announce(self._headline())

    def _headline(self) -> str:
        verdicts = self._review.verdicts
        return headline(self.words, len(verdicts), sum(verdict.is_blamed for verdict in verdicts))

    def blocks(self) -> Sequence[Block]:
        words, review, blocks = self.words, self._review, list[Block]()
        if self._seats[1:]:
            names = {seat: self._names[seat] for seat in self._seats}
            blocks.append(Choice("seat", words("Whose moves"), names, review.seat, self._look_at, captioned=False))
        if not review.is_ready:
            done = percent(words, review.progress)
            return [*blocks, Progress(review.progress, words("The master goes through the deal: {done}", done=done))]
        blocks.append(Paragraph(self._headline()))
        if review.rounds:
            height = clamp(self.shell.viewport.safe.h * 0.28, 180, 230)
            blocks += [Graph(review, [account.verdict for account in self._accounts], height), Swings(review)]
        return [*blocks, _Accounts(self._accounts)] if self._accounts else blocks

    def _seated(self) -> tuple[Player, ...]:
        """The person in the seat under review, and a computer in every other."""
        return tuple(
            Player() if seat == self._review.seat else Player(name, level or DEFAULT_LEVEL)
            for seat, (name, level) in enumerate(self._players)
        )

    def _show(self, verdict: Verdict) -> None:
        self.shell.open(Position(self.shell, self._seated(), verdict, partial(self._retry, verdict)))

    def _retry(self, verdict: Verdict) -> None:
        shell, record = self.shell, self._record
        setup = Setup(record.options, self._seated())
        match = Match.from_record(record._replace(moves=record.moves[: verdict.number - 1]), setup)
        shell.close_above(self)
        shell.open(Retry(shell, match, partial(self._retry, verdict)))


class _Move(NamedTuple):
    icon: str
    colour: Colour
    move: str
    why: str

    def place(self, sheet: Sheet, at: Rect) -> float:
        icon, text = at._replace(h=BODY.line).cut_left(18, 6)
        sheet.icon(icon, self.icon, self.colour, 17)
        height = sheet.paragraph(text, self.move, BODY.sized(15), IVORY).h
        if self.why:
            height += sheet.paragraph(text.moved(0, height), self.why, SMALL, MUTED).h
        sheet.read(text._replace(h=height), f"{self.move} {self.why}".strip())
        return height


class _Account(NamedTuple):
    """Of one costly move."""

    number: int
    verdict: Verdict
    fault: Reason | None
    reason: Reason
    sort: str
    show: Callable[[], object]
    retry: Callable[[], object]

    def place(self, sheet: Sheet, at: Rect) -> float:
        """It is at least as tall as `at`, so that those side by side line up."""
        words, verdict = sheet.words, self.verdict
        played, better = moves_text(words, verdict.view, verdict.played, verdict.best)
        moves = [
            _Move("close", ALERT, played, reason_text(words, *self.fault) if self.fault else ""),
            _Move("check", GOOD, better, reason_text(words, *self.reason)),
        ]
        rect = at._replace(h=max(at.h, height_of(sheet, at.w - 20, moves, GAP) + 154))
        sheet.add(Box(rect, WELL, RADIUS, HAIRLINE))
        head, rest = rect.inset(10).cut_top(24, GAP)
        hand, rest = rest.cut_top(40, GAP)
        buttons, rest = rest.cut_bottom(TOUCH)
        self._draw_head(sheet, head)
        self._draw_hand(sheet, hand)
        stack(sheet, rest, moves, GAP)
        show = Button(f"position-{self.number}", words("Position"), self.show, "eye")
        retry = Button(f"retry-{self.number}", words("Try again"), self.retry, "again")
        Buttons([show, retry], TOUCH, 2).place(sheet, buttons)
        return rect.h

    def _draw_head(self, sheet: Sheet, head: Rect) -> None:
        words, verdict = sheet.words, self.verdict
        badge, rest = head.cut_left(head.h, GAP)
        cost, rest = rest.cut_right(50, 2)
        title = verdict_title(words, verdict.number, verdict.grade)
        draw_badge(sheet, badge, self.number)
        sheet.label(rest, title, STRONG)
        sheet.label(cost, swing(words, -verdict.loss), STRONG, ALERT, "right")
        sheet.read(
            head, f"{title}. {cost_text(words, verdict.chance, verdict.loss)}", "heading", f"costly-{self.number}"
        )

    def _draw_hand(self, sheet: Sheet, line: Rect) -> None:
        hand = self.verdict.view.hand
        cards = in_order(hand, self.sort)
        slots = line._replace(w=min(line.w, 34 * len(cards))).columns(len(cards), 3)
        for card, slot in zip(cards, slots, strict=True):
            sheet.card("tile", slot, card)
        sheet.read(line, sheet.words("You held {cards}.", cards=cards_name(sheet.words, hand)), "image")


class _Accounts(NamedTuple):
    accounts: Sequence[_Account]

    def place(self, sheet: Sheet, at: Rect) -> float:
        width = at.columns(len(self.accounts), 12)[0].w
        tallest = max(height_of(sheet, width, [account]) for account in self.accounts) if width >= 240 else 0
        return Beside(self.accounts, 240).place(sheet, at._replace(h=tallest))
