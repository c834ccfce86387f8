"""All the moves on offer, with those that have no button above the hand."""

from collections.abc import Sequence
from functools import partial

from game.ui.kit import Block, Panel
from game.ui.shell import Shell

from .offers import Offer, OfferLine


class MovesPanel(Panel[Shell]):
    width = 380

    def __init__(self, shell: Shell, offers: Sequence[Offer]) -> None:
        super().__init__(shell)
        self._offers = offers

    def title(self) -> str:
        return self.words("Choose a move")

    def blocks(self) -> Sequence[Block]:
        return [OfferLine(offer._replace(press=partial(self._choose, offer))) for offer in self._offers]

    def home(self) -> str:
        return self._offers[0].id

    def _choose(self, offer: Offer) -> None:
        self.back()
        offer.press()
