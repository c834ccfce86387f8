"""A hint at the table: its reason, the cards that the reason rests on, and the way to all the other moves."""

from collections.abc import Callable

from game.ai.fours import nearest_first
from game.ai.reasons import reason
from game.play.referee import Referee
from game.rules.cards import Cards, mask_of
from game.rules.moves import Move
from game.text.cards import card_name
from game.text.reasons import reason_text
from game.ui.shell import Shell

from .offers import Offer
from .ranking import RankingPanel

_MOST_SHOWN = 3  # unseen cards; more would crowd the move's own button out


class Advice:
    def __init__(self, shell: Shell, referee: Referee, choose: Callable[[Move], object]) -> None:
        self._shell, self._referee, self._choose = shell, referee, choose
        self._view, self.move = referee.view, referee.hint()
        self._why = reason(self._view, self.move)

    def text(self) -> str:
        return reason_text(self._shell.words, *self._why)

    @property
    def in_sight(self) -> Cards:
        return (self._why.points_at | self._why.other) & ~self._view.unseen()

    def offers(self) -> list[Offer]:
        """Unseen cards lie nowhere on the felt, so they are shown beside the move."""
        shell, words = self._shell, self._shell.words
        offers = [Offer("ranking", words("All moves"), words("Every move, ranked"), self._rank, tone="quiet")]
        if unseen := sorted(nearest_first(self._view, self._why.points_at & self._view.unseen())[:_MOST_SHOWN]):
            verb = words("A rival needs") if self._why.is_threat else words("You hope for")
            label = f"{verb}: {words.series(card_name(words, card) for card in unseen)}"
            offers.insert(0, Offer("needed", verb, label, lambda: shell.say(label), mask_of(unseen), tone="bare"))
        return offers

    def _rank(self) -> None:
        referee = self._referee
        self._shell.open(RankingPanel(self._shell, self._view, referee.coach, self._choose))
