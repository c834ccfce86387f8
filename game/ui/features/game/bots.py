"""A player's own bots at the table."""

from collections.abc import Callable
from functools import partial

from game.play.bots import BotTrouble
from game.play.match import Match
from game.play.seats import Seat
from game.ui.bots import BotPanel, Halt, bots_of
from game.ui.shell import Shell


def seats_with_bots(shell: Shell, match: Match, leave: Callable[[], object]) -> list[Seat]:
    bots = bots_of(shell)

    def complain(seat: int, trouble: BotTrouble) -> None:
        name, level = match.setup.players[seat]
        if not isinstance(shell.top, BotPanel):
            halt = Halt(trouble, level or "", partial(bots.stand_in, match, seat), leave)
            shell.open(BotPanel(shell, name, halt=halt))

    return bots.seats(match, complain)
