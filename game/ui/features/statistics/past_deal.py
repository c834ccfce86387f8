"""A finished deal from the history: its line in a list, and its banks."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial

from game.play.challenge.friends import Friends, can_challenge
from game.rules.scoring import winners
from game.store.history import PastDeal
from game.text import Words
from game.text.dates import day_name
from game.text.narration import outcome
from game.ui.kit import Block, Button, Buttons, ListButton, Panel, note
from game.ui.players import names_of, portrait_of
from game.ui.results.banks import banks
from game.ui.results.sending import Sending
from game.ui.routes import ShowReplay, ShowReview
from game.ui.shell import Shell
from game.ui.summaries import deal_facts


def past_deal_button(words: Words, id: str, deal: PastDeal, face: str, press: Callable[[], object]) -> ListButton:
    best = winners(deal.scores)
    scores = "\u00a0:\u00a0".join(map(str, deal.scores))
    portrait = portrait_of(deal.players, next((seat for seat in best if seat == deal.seat), best[0]), face)
    label, blurb = f"{_outcome(words, deal)} · {scores}", " · ".join(_facts(words, deal))
    return ListButton(id, label, press, blurb, portrait=portrait)


class PastDealPanel(Panel[Shell]):
    def __init__(self, shell: Shell, deal: PastDeal) -> None:
        super().__init__(shell)
        self._deal, self._record = deal, deal.record
        challenge = partial(Friends(shell.profile).challenge_to, deal.setup, [self._record], deal.assisted)
        self._sending = Sending(shell, challenge) if can_challenge(deal.setup) else None

    def title(self) -> str:
        return _outcome(self.words, self._deal)

    def blocks(self) -> Sequence[Block]:
        words, deal, record = self.words, self._deal, self._record
        number = [words("Deal {number}", number=record.number)] if record.number and not deal.mode.is_dated else []
        sending = self._sending
        challenge: list[Block] = [sending.signature, Buttons([sending.button()])] if sending else []
        return [
            *banks(
                record.positions()[-1].view(None), names_of(words, deal.players), deal.players, self.shell.settings.face
            ),
            note(" · ".join([*number, *_facts(words, deal)]), "centre"),
            *challenge,
        ]

    def footer(self) -> Sequence[Button]:
        words, deal, go = self.words, self._deal, self.shell.go
        seat, counted = next(iter(deal.setup.people), 0), None if deal.seat is None else deal.id
        review = ShowReview(self._record, seat, names_of(words, deal.players), deal.players, counted)
        return [
            Button("replay", words("Replay"), partial(go, ShowReplay(self._record, deal.players)), "eye"),
            Button("review", words("Review"), partial(go, review), "chart", "primary"),
        ]


def _outcome(words: Words, deal: PastDeal) -> str:
    return outcome(words, deal.scores, names_of(words, deal.players), deal.seat)


def _facts(words: Words, deal: PastDeal) -> list[str]:
    bots = [words("with a bot")] if deal.setup.has_bots else []
    return [day_name(words, date.fromisoformat(deal.day)), *deal_facts(words, None, deal.mode, deal.assisted), *bots]
