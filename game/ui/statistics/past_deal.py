"""A finished deal from the history: its line in a list, and its banks."""

from collections.abc import Callable, Sequence
from datetime import date

from game.rules.scoring import winners
from game.store.history import PastDeal
from game.text import Words
from game.text.dates import day_name
from game.text.names import seat_names
from game.text.narration import outcome
from game.ui.kit.blocks import Block, note
from game.ui.kit.buttons import Button
from game.ui.kit.inputs import ListButton
from game.ui.kit.panel import Panel
from game.ui.portraits import portrait_of
from game.ui.screens.banks import banks
from game.ui.shell import Shell


def past_deal_entry(words: Words, id: str, deal: PastDeal, press: Callable[[], object]) -> ListButton:
    best = winners(deal.scores)
    scores = "\u00a0:\u00a0".join(map(str, deal.scores))
    portrait = portrait_of(deal.players, next((seat for seat in best if seat == deal.seat), best[0]))
    label, blurb = f"{_outcome(words, deal)} · {scores}", " · ".join(_facts(words, deal))
    return ListButton(id, label, press, blurb, portrait=portrait)


class PastDealPanel(Panel):
    def __init__(self, shell: Shell, deal: PastDeal) -> None:
        super().__init__(shell)
        self._deal, self._record = deal, deal.record

    def title(self) -> str:
        return _outcome(self.words, self._deal)

    def blocks(self) -> Sequence[Block]:
        words, deal, record = self.words, self._deal, self._record
        number = [words("Deal {number}", number=record.number)] if record.number and deal.kind != "daily" else []
        return [
            *banks(record.positions()[-1].view(None), _names(words, deal), deal.players),
            note(" · ".join([*number, *_facts(words, deal)]), "centre"),
        ]

    def footer(self) -> Sequence[Button]:
        words = self.words
        return [
            Button("replay", words("Replay"), self._replay, "eye"),
            Button("review", words("Review"), self._review, "chart", "primary"),
        ]

    def _replay(self) -> None:
        from game.ui.replay.board import open_replay

        open_replay(self.shell, self._record, self._deal.players)

    def _review(self) -> None:
        from game.ui.review.panel import open_review

        deal = self._deal
        seat, counted = next(iter(deal.setup.people), 0), None if deal.seat is None else deal.id
        open_review(self.shell, self._record, seat, _names(self.words, deal), counted, players=deal.players)


def _names(words: Words, deal: PastDeal) -> tuple[str, ...]:
    return seat_names(words, deal.players, deal.seat)


def _outcome(words: Words, deal: PastDeal) -> str:
    return outcome(words, deal.scores, _names(words, deal), deal.seat)


def _facts(words: Words, deal: PastDeal) -> list[str]:
    facts = [day_name(words, date.fromisoformat(deal.day))]
    facts += [words("Deal of the day")] if deal.kind == "daily" else []
    return facts + ([words("assisted")] if deal.assisted else [])
