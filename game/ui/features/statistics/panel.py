"""The statistics: the rating, figures and a chart for the chosen table and level, bests and the recent deals."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.play.career import Career, survey
from game.play.review import rate_deals
from game.play.statistics import MIXED, Row, Statistics, Tally
from game.rules.options import Options
from game.store.history import PastDeal
from game.text import Words
from game.text.career import best_name
from game.text.names import house_rule_name, level_name
from game.text.review import percent
from game.ui.kit import Beside, Block, Button, Buttons, Choice, Heading, ListButton, Panel, Paragraph, note
from game.ui.kit.slices import WHILE_STILL, work_for
from game.ui.kit.theme import TOUCH
from game.ui.players import own_portrait
from game.ui.routes import Show
from game.ui.shell import Shell

from .figures import Figure, Figures, LeadChart
from .past_deal import PastDealPanel, past_deal_button
from .rating import RatingCard

_FEW, _MORE = 5, 20  # recent deals shown at first, and on request


class StatisticsPanel(Panel[Shell]):
    width = 600

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._all: Statistics | None = None
        self._shown: Statistics | None = None
        self._row: Row | None = None  # the table and level that the figures are narrowed to
        self._assisted = False
        self._recent: list[PastDeal] = []
        self._career = Career()
        self._listed = _FEW
        self._is_counting = False
        self._work = self._count()

    def title(self) -> str:
        return self.words("Statistics")

    def tick(self) -> bool:
        work_for(WHILE_STILL, lambda: next(self._work, False))
        return self._is_counting

    def follow_store(self) -> None:
        self._work = self._count()

    def _count(self) -> Iterator[bool]:
        """In small steps, since there may be thousands of deals. It yields False to leave a frame to the painting."""
        self._is_counting = True
        yield from self._add_up()
        # Deals that were left in a hurry, imported, or played with an earlier release.
        if (yield from rate_deals(self.shell.profile, {})):
            yield from self._add_up()
        self._is_counting = False
        self.shell.refresh()

    def _add_up(self) -> Iterator[bool]:
        yield False
        profile, row = self.shell.profile, self._row
        found: list[Statistics] = []
        tables: list[tuple[Options | None, str | None]] = [(row.options, row.level)] if row else []
        for table in [(None, None), *tables]:
            while not profile.read_statistics(*table):
                yield True
            found.append(profile.statistics(*table, read=False))
        career = yield from survey(profile.history, profile.daily_results)
        yield False
        self._recent = profile.recent(max(self._listed, _FEW + 1), read=False)
        yield False
        self._career = career
        self.focus = self.focus if self._all else ""
        self._all, shown = found[0], found[-1]
        if not shown.assisted.deals or not shown.fair.deals:
            self._assisted = bool(shown.assisted.deals)
        self._shown = shown
        self.shell.refresh()

    def blocks(self) -> Sequence[Block]:
        words = self.words
        if not self._shown or not self._all:
            return [note(words("Adding up your deals…"), "centre")]
        if self._all.rows:
            choices = Beside(self._choices(self._all, self._shown), least=240)
            blocks = [self._rating(self._all), choices, *self._figures(self._shown), *self._bests(self._all)]
        else:
            blocks = [Paragraph(words("Finish a deal against the computer, and your results will gather here."))]
        buttons = [Button("open-record", words("Open a record"), partial(self.shell.go, Show.RECORD_FIELD), "open")]
        buttons.append(Button("friends", words("Friends"), partial(self.shell.go, Show.FRIENDS), "people"))
        if self._recent:
            blocks.append(Heading(words("Recent deals")))
        for number, deal in enumerate(self._recent[: self._listed], 1):
            blocks.append(
                past_deal_button(words, f"deal-{number}", deal, self.shell.settings.face, partial(self._open, deal))
            )
        if len(self._recent) > self._listed:
            buttons.insert(0, Button("more", words("Earlier deals"), self._show_more, "plus"))
        return [*blocks, Buttons(buttons)]

    def _rating(self, everything: Statistics) -> Block:
        words, shell, career = self.words, self.shell, self._career
        if career.rating:
            height = 150 if shell.viewport.is_low else 176
            return RatingCard(career.rating, career.ratings, own_portrait(shell.settings.face), height)
        if everything.fair.deals and self._is_counting:
            return note(words("Working out your rating…"), "centre")
        return Paragraph(words("Finish a deal without a hint, and you get a rating beside the four rivals."))

    def _bests(self, everything: Statistics) -> list[Block]:
        """The best bank stands among the figures."""
        words, bests = self.words, self._career.bests
        figures = [Figure(str(best or "–"), best_name(words, kind)) for kind, best in bests.items() if kind != "bank"]
        return [Heading(words("Personal bests")), Figures(figures)] if everything.fair.deals else []

    def _choices(self, everything: Statistics, shown: Statistics) -> list[Block]:
        words = self.words
        choose = partial(self.shell.open, _TablesPanel(self.shell, everything, self._row, self._narrow))
        blocks: list[Block] = [Buttons([Button("tables", _row_name(words, self._row), choose, "people")], TOUCH)]
        if shown.assisted.deals:
            kinds = {
                "fair": f"{words('Unaided')}: {shown.fair.deals}",
                "assisted": f"{words('Assisted')}: {shown.assisted.deals}",
            }
            chosen = "assisted" if self._assisted else "fair"
            blocks.append(Choice("kind", words("Deals"), kinds, chosen, self._choose_kind, captioned=False))
        return blocks

    def _figures(self, shown: Statistics) -> list[Block]:
        words = self.words
        tally, series = (shown.assisted, shown.assisted_series) if self._assisted else (shown.fair, shown.series)
        if not tally.deals:
            return [note(words("No unaided deals yet. A hint or a late undo makes a deal assisted."))]
        loss = "–" if tally.average_loss is None else words("{share:.1f}%", share=100 * tally.average_loss)
        figures = [
            Figure(str(tally.deals), words("Deals")),
            Figure(
                percent(words, tally.win_rate or 0), words("Wins (par {par})", par=percent(words, tally.par_rate or 0))
            ),
            Figure(str(tally.best_bank), words("Best bank")),
            Figure(loss, words("Loss per move")),
        ]
        legend = words(
            "Par is an equal share of the wins. Loss is the chance of winning that a move gives up, on average."
        )
        return [Figures(figures), LeadChart(series), note(legend)]

    def _choose_kind(self, kind: str) -> None:
        self._assisted = kind == "assisted"

    def _narrow(self, row: Row | None) -> None:
        self._row, self._work = row, self._count()

    def _open(self, deal: PastDeal) -> None:
        self._work = self._count()  # a review of it will add to the figures
        self.shell.open(PastDealPanel(self.shell, deal))

    def _show_more(self) -> None:
        self._recent, self._listed, self.focus = self.shell.profile.recent(_MORE, read=False), _MORE, f"deal-{_FEW + 1}"

    def home(self) -> str:
        return "tables"


class _TablesPanel(Panel[Shell]):
    def __init__(self, shell: Shell, whole: Statistics, chosen: Row | None, choose: Callable[[Row | None], None]):
        super().__init__(shell)
        self._whole, self._chosen, self._choose = whole, chosen, choose

    def title(self) -> str:
        return self.words("By table and level")

    def blocks(self) -> Sequence[Block]:
        words, whole = self.words, self._whole
        return [
            ListButton(
                f"table-{number}",
                _row_name(words, row),
                partial(self._pick, row),
                _in_brief(words, (row or whole).fair, (row or whole).assisted),
                on=(row and row[:2]) == (self._chosen and self._chosen[:2]),
            )
            for number, row in enumerate([None, *whole.rows])
        ]

    def _pick(self, row: Row | None) -> None:
        self.back()
        self._choose(row)


def _row_name(words: Words, row: Row | None) -> str:
    if row is None:
        return words("All tables and levels")
    table = words("{deck} cards, {players} players", deck=row.options.deck, players=row.options.players)
    level = words("Mixed levels") if row.level == MIXED else level_name(words, row.level)
    return " · ".join([level, table, *(house_rule_name(words, rule) for rule in row.options.house_rules)])


def _in_brief(words: Words, fair: Tally, assisted: Tally) -> str:
    deals = words.n("{n} deal", "{n} deals", fair.deals)
    parts = [words("{deals}, {share} won", deals=deals, share=percent(words, fair.win_rate or 0))] if fair.deals else []
    parts += [words("assisted: {count}", count=assisted.deals)] if assisted.deals else []
    return " · ".join(parts)
