"""The statistics: the rating, figures for the chosen table and level, bests and the recent deals."""

from collections.abc import Sequence
from functools import partial

from game.play.career.statistics import MIXED, Row, Statistics, Totals
from game.play.saved.entries import PastDeal
from game.rules.record import RecordError
from game.text import Words
from game.text.career import best_name
from game.text.names import house_rule_name, level_name
from game.text.narration import error_text
from game.text.review import percent
from game.ui.dialog import Dialog, closing
from game.ui.kit import Beside, Block, Button, Buttons, Choice, Heading, ListButton, Panel, Paragraph, note
from game.ui.kit.theme import TOUCH
from game.ui.players import own_portrait
from game.ui.routes import Show
from game.ui.shell import Shell

from .figures import Figure, Figures
from .past_deal import open_past_deal, past_deal_button
from .rating import RatingCard

_FEW, _MORE = 5, 20  # recent deals shown at first, and on request


class StatisticsPanel(Panel[Shell]):
    width = 600

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._row: Row | None = None  # the table and level that the figures are narrowed to
        self._assisted = False
        self._listed = _FEW
        self._chronicle = shell.profile.chronicle
        shell.finish_waiting()

    def title(self) -> str:
        return self.words("Statistics")

    def blocks(self) -> Sequence[Block]:
        words, career, recent = self.words, self._chronicle.career, self._chronicle.latest[:_MORE]
        if not self._chronicle.is_ready:
            return [note(words("Adding up your deals…"), "centre")]
        everything, shown = career.statistics(), career.statistics(*self._row[:2] if self._row else ())
        if everything.rows:
            choices = Beside(self._choices(everything, shown), least=240)
            blocks = [self._rating(), choices, self._figures(shown), *self._bests(everything)]
        else:
            blocks = [Paragraph(words("Finish a deal against the computer, and your results will gather here."))]
        buttons = [Button("open-record", words("Open a record"), partial(self.shell.go, Show.RECORD_FIELD), "open")]
        buttons.append(Button("friends", words("Friends"), partial(self.shell.go, Show.FRIENDS), "people"))
        if recent:
            blocks.append(Heading(words("Recent deals")))
        for number, deal in enumerate(recent[: self._listed], 1):
            blocks.append(
                past_deal_button(words, f"deal-{number}", deal, self.shell.settings.face, partial(self._open, deal))
            )
        if len(recent) > self._listed:
            buttons.insert(0, Button("more", words("Earlier deals"), self._show_more, "plus"))
        return [*blocks, Buttons(buttons)]

    def _rating(self) -> Block:
        words, shell, career = self.words, self.shell, self._chronicle.career
        if career.rating:
            height = 150 if shell.viewport.is_low else 176
            return RatingCard(career.rating, career.chart, own_portrait(shell.settings.face), height)
        if any(deal.is_rated and not deal.stamp for deal in self._chronicle.latest):
            return note(words("Working out your rating…"), "centre")
        return Paragraph(words("Finish a deal without a hint, and you get a rating beside the four rivals."))

    def _bests(self, everything: Statistics) -> list[Block]:
        """The best bank stands among the figures."""
        words, bests = self.words, self._chronicle.career.bests
        figures = [Figure(str(best or "–"), best_name(words, kind)) for kind, best in bests.items() if kind != "bank"]
        return [Heading(words("Personal bests")), Figures(figures)] if everything.fair.deals else []

    def _choices(self, everything: Statistics, shown: Statistics) -> list[Block]:
        words = self.words
        choose = partial(self._choose_table, everything)
        blocks: list[Block] = [Buttons([Button("tables", _row_name(words, self._row), choose, "people")], TOUCH)]
        if shown.assisted.deals:
            kinds = {
                "fair": f"{words('Unaided')}: {shown.fair.deals}",
                "assisted": f"{words('Assisted')}: {shown.assisted.deals}",
            }
            chosen = "assisted" if self._assisted or not shown.fair.deals else "fair"
            blocks.append(Choice("kind", words("Deals"), kinds, chosen, self._choose_kind, captioned=False))
        return blocks

    def _figures(self, shown: Statistics) -> Block:
        words, totals = (
            self.words,
            shown.assisted if (self._assisted and shown.assisted.deals) or not shown.fair.deals else shown.fair,
        )
        return Figures(
            [
                Figure(str(totals.deals), words("Deals")),
                Figure(percent(words, totals.win_rate), words("Wins")),
                Figure(str(totals.best_bank), words("Best bank")),
            ]
        )

    def _choose_kind(self, kind: str) -> None:
        self._assisted = kind == "assisted"

    def _choose_table(self, whole: Statistics) -> None:
        words, chosen, rows = self.words, self._row and self._row[:2], []
        for number, row in enumerate([None, *whole.rows]):
            press, brief = closing(self.shell, self._narrow, row), _in_brief(words, *(row[2:] if row else whole[:2]))
            rows.append(
                ListButton(f"table-{number}", _row_name(words, row), press, brief, on=(row and row[:2]) == chosen)
            )
        self.shell.open(Dialog(self.shell, words("By table and level"), rows))

    def _narrow(self, row: Row | None) -> None:
        self._row = row

    def _open(self, deal: PastDeal) -> None:
        try:
            open_past_deal(self.shell, deal)
        except RecordError as error:  # only a line that was written by hand breaks the rules
            self.shell.say(error_text(self.words, error))

    def _show_more(self) -> None:
        self._listed, self.focus = _MORE, f"deal-{_FEW + 1}"

    def home(self) -> str:
        return "tables"


def _row_name(words: Words, row: Row | None) -> str:
    if row is None:
        return words("All tables and levels")
    table = words("{deck} cards, {players} players", deck=row.options.deck, players=row.options.players)
    level = words("Mixed levels") if row.level == MIXED else level_name(words, row.level)
    return " · ".join([level, table, *(house_rule_name(words, rule) for rule in row.options.house_rules)])


def _in_brief(words: Words, fair: Totals, assisted: Totals) -> str:
    deals = words.n("{n} deal", "{n} deals", fair.deals)
    parts = [words("{deals}, {share} won", deals=deals, share=percent(words, fair.win_rate))] if fair.deals else []
    parts += [words("assisted: {count}", count=assisted.deals)] if assisted.deals else []
    return " · ".join(parts)
