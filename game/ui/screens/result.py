"""The end of a deal: each bank is turned over and counted, and the winner named."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from game.play.match import new_number
from game.rules.cards import Cards, cards_in, points
from game.rules.scoring import winners
from game.text.cards import cards_name, points_name
from game.text.narration import outcome
from game.ui.blocks import Block, Heading, note
from game.ui.buttons import Button
from game.ui.controls import State
from game.ui.geometry import Rect
from game.ui.items import Box, CardItem, Item, Picture, Text
from game.ui.panel import Panel
from game.ui.sheet import Sheet
from game.ui.table.beats import PACE
from game.ui.table.motion import Flight
from game.ui.theme import GOLD, HAIRLINE, IVORY, MUTED, RADIUS, SMALL, STRONG, TITLE, WELL

from .confetti import SECONDS, confetti
from .games import new_game, sit_down
from .score_sheet import score_sheet

if TYPE_CHECKING:
    from game.ui.table.table import Table

_TURNING = 0.3  # seconds for one card
_COUNTING = 1.4  # for the richest bank


class _Bank(NamedTuple):
    name: str
    portrait: str
    melds: Sequence[Cards]
    has_won: bool
    elapsed: Callable[[], float]
    between: float  # seconds from one card to the next

    def place(self, sheet: Sheet, at: Rect) -> float:
        words, score = sheet.words, points(sum(self.melds))
        portrait, rest = at._replace(h=44).moved(0, 6).inset(8, 0).cut_left(44, 10)
        total, rest = rest.cut_right(50, 4)
        cards = self._spread(Rect(rest.x, rest.y + 22, rest.w, 0))
        rect = at._replace(h=max([58, *(slot.bottom - at.y + 8 for slot in cards.values())]))
        sheet.add(Box(rect, WELL, RADIUS, GOLD if self.has_won else HAIRLINE, 2 if self.has_won else 1))
        sheet.add(Picture(portrait, "portrait", self.portrait))
        name = sheet.label(rest._replace(w=rest.w - 24, h=20), self.name, STRONG, GOLD if self.has_won else IVORY)
        if self.has_won:
            sheet.icon(Rect(name.right + 4, name.y, 20, 20), "trophy", GOLD, 17)
        if not cards:
            sheet.label(rest._replace(y=rest.y + 22, h=20), words("Nothing banked"), SMALL, MUTED)
        melds = "; ".join(cards_name(words, meld) for meld in self.melds)
        sheet.read(rect, f"{self.name}: {points_name(words, score)}. {melds}".strip())

        flights = []
        for number, (card, slot) in enumerate(cards.items()):
            back, face = (CardItem(slot, sheet.art(look, slot, card)) for look in ("back", "tile"))
            flights.append(Flight(back, face, number * self.between, _TURNING))
        sheet.live(lambda: self._counted(sheet, flights, total))
        return rect.h

    def _spread(self, at: Rect) -> dict[int, Rect]:
        found, x, y = {}, at.x, at.y
        for meld in self.melds:
            w = min(22, at.w / meld.bit_count())
            if x > at.x and x + w * meld.bit_count() > at.right:
                x, y = at.x, y + 31
            for card in cards_in(meld):
                found[card] = Rect(x, y, w - 1, 28)
                x += w
            x += 7
        return found

    def _counted(self, sheet: Sheet, flights: list[Flight], total: Rect) -> list[Item]:
        now, font = self.elapsed(), TITLE.sized(28)
        score = str(sum(points(1 << it.target.art.card) for it in flights if now >= it.start + _TURNING / 2))
        rect, _ = total.cut_right(sheet.measure(score, font))
        return [*(flight.at(now) for flight in flights), Text(rect, score, font, GOLD if self.has_won else IVORY)]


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
    def state(self) -> State:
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
        if not self._verdict_given and self._elapsed() >= self._counting + _TURNING:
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

    def draw(self, sheet: Sheet) -> None:
        super().draw(sheet)
        sheet.live(lambda: confetti(self.shell.viewport.whole, self._celebrating()))

    def blocks(self) -> Sequence[Block]:
        words, match, view, table = self.words, self._match, self._view, self._table
        scores = view.scores()
        best = winners(scores) if any(scores) and (self._verdict_given or not self._counting) else ()
        scored = [self._scored(seat) for seat in range(len(scores))]
        between = self._counting / max(1, *(sum(melds).bit_count() for melds in scored))
        blocks: list[Block] = [
            _Bank(name, player.level or "person", scored[seat], seat in best, self._elapsed, between)
            for seat, (name, player) in enumerate(zip(table.names, table.players, strict=True))
        ]
        if match.deal_count != 1:
            blocks += [Heading(table.caption()), score_sheet(words, match, table.names)]
        facts = [words("Deal {number}", number=match.number)] if match.number else []
        facts += [words("with hints or undos")] if match.assisted else []
        if facts:
            blocks.append(note(" · ".join(facts), "centre"))
        return blocks

    def _scored(self, seat: int) -> list[Cards]:
        view = self._view
        threes = [three.cards for three in view.threes if three.owner == seat and view.options.threes_score]
        return [*view.banked_by(seat), *threes]

    def footer(self) -> Sequence[Button]:
        words = self.words
        label = words("Play again") if self._match.match_over else words("Next deal")
        return [
            Button("leave", words("Start screen"), self._table.back, "home"),
            Button("review", words("Review"), self._review, "chart"),
            Button("again", label, self._again, "again", "primary"),
        ]

    def _review(self) -> None:
        from .review import open_review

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
