"""A player's own bots at the table, and what to do when one has no move."""

from collections.abc import Callable, Sequence
from functools import partial

from game.play.bots import BotTrouble
from game.play.match import Match
from game.play.seats import Seat
from game.text.bots import stand_in_label
from game.ui.bots import BotFilePanel, bots_of
from game.ui.kit import Button
from game.ui.shell import Shell


def seats_with_bots(shell: Shell, match: Match, leave: Callable[[], object]) -> list[Seat]:
    def complain(seat: int, trouble: BotTrouble) -> None:
        if not isinstance(shell.top, _TroublePanel):
            shell.open(panel := _TroublePanel(shell, match, seat, trouble, leave))
            shell.device.announce(panel.trouble_text())

    return bots_of(shell).seats(match, complain)


class _TroublePanel(BotFilePanel):
    def __init__(self, shell: Shell, match: Match, seat: int, trouble: BotTrouble, leave: Callable[[], object]) -> None:
        self._match, self._seat, self._leave, self._player = match, seat, leave, match.setup.players[seat]
        super().__init__(shell, self._player.name, trouble)

    def footer(self) -> Sequence[Button]:
        words, name = self.words, self._player.name
        stand_in = Button("stand-in", stand_in_label(words, self._player.level or ""), self._stand_in)
        if not self.bots.can_run:
            return [stand_in._replace(style="primary")]
        label = words("Load it again") if name in self.bots.paths else words("Load it")
        return [stand_in, Button("load", label, partial(self.take_file, name=name), "again", "primary")]

    def tap_outside(self) -> None:
        """The table can't go on without an answer."""

    def back(self) -> None:
        super().back()
        self._leave()

    def _stand_in(self) -> None:
        self.bots.stand_in(self._match, self._seat)
        self.shell.close(self)
