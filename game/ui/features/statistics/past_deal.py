"""A finished deal from the history: its line in a list, and its banks."""

from collections.abc import Callable, Sequence
from functools import partial

from game.play.challenge.friends import Friends
from game.play.saved.entries import PastDeal
from game.rules.scoring import winners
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
    portrait = portrait_of(
        deal.game.setup.players, next((seat for seat in best if seat == deal.game.setup.sole_person), best[0]), face
    )
    label, blurb = f"{_outcome(words, deal)} · {scores}", " · ".join(_facts(words, deal))
    return ListButton(id, label, press, blurb, portrait=portrait)


class PastDealPanel(Panel[Shell]):
    def __init__(self, shell: Shell, deal: PastDeal) -> None:
        super().__init__(shell)
        self._deal, self._record = deal, deal.record
        challenge = partial(
            Friends(shell.profile).challenge_to, deal.game.setup._replace(match="single"), [self._record], deal.assisted
        )
        self._sending = Sending(shell, challenge) if deal.game.setup.is_solo and not deal.given_up else None

    def title(self) -> str:
        return _outcome(self.words, self._deal)

    def blocks(self) -> Sequence[Block]:
        words, deal, record = self.words, self._deal, self._record
        sending = self._sending
        challenge: list[Block] = [sending.signature, Buttons([sending.button()])] if sending else []
        return [
            *banks(
                record.positions()[-1].view(None),
                names_of(words, deal.game.setup.players),
                deal.game.setup.players,
                self.shell.settings.face,
            ),
            note(" · ".join(_facts(words, deal)), "centre"),
            *challenge,
        ]

    def footer(self) -> Sequence[Button]:
        words, deal, go = self.words, self._deal, self.shell.go
        players = deal.game.setup.players
        review = ShowReview(self._record, next(iter(deal.game.setup.people), 0), names_of(words, players), players)
        return [
            Button("replay", words("Replay"), partial(go, ShowReplay(self._record, players)), "eye"),
            Button("review", words("Review"), partial(go, review), "chart", "primary"),
        ]


def _outcome(words: Words, deal: PastDeal) -> str:
    if deal.given_up:
        return words("Given up")
    return outcome(words, deal.scores, names_of(words, deal.game.setup.players), deal.game.setup.sole_person)


def _facts(words: Words, deal: PastDeal) -> list[str]:
    bots = [words("with a bot")] if deal.game.setup.has_bots else []
    return [*dict.fromkeys([day_name(words, deal.day), *deal_facts(words, deal.game), *bots])]
