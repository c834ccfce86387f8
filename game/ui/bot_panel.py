"""Asking for a bot's file: to give it a seat, and when it has no move at the table."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.play.bots import Bots, BotTrouble
from game.play.match import Match
from game.play.seats import Seat
from game.play.setup import DEFAULT_LEVEL, Player
from game.text.bot_trouble import stand_in_label, trouble_text

from .kit import Block, Button, Field, ListButton, Panel, Paragraph, note
from .kit.theme import ALERT, BODY, IVORY
from .shell import Shell

_PATH_LIMIT = 1000


def bots_of(shell: Shell) -> Bots:
    shell.bots = shell.bots or Bots()
    return shell.bots


def seats_with_bots(shell: Shell, match: Match, leave: Callable[[], object]) -> list[Seat]:
    bots = bots_of(shell)

    def complain(seat: int, trouble: BotTrouble) -> None:
        name, level, _ = match.setup.players[seat]
        if not isinstance(shell.top, BotPanel):
            shell.open(
                BotPanel(shell, name, halt=Halt(trouble, level or "", partial(bots.stand_in, match, seat), leave))
            )

    return bots.seats(match, complain)


def bot_button(shell: Shell, player: Player, seat_bot: Callable[[Player], object]) -> ListButton:
    """Among the choices for the seat that `player` has."""

    def seat(name: str) -> None:
        seat_bot(Player(name, player.level or DEFAULT_LEVEL))

    def ask() -> None:
        shell.open(BotPanel(shell, player.name if player.is_bot else "", seat))

    words = shell.words
    blurb = words("A Python file, as for the arena. These games stay out of the statistics.")
    return ListButton("level-bot", words("Your own bot"), ask, blurb, "open", on=player.is_bot or None)


class Halt(NamedTuple):
    """A game that waits for a bot which has no move."""

    trouble: BotTrouble
    level: str  # that can take over
    stand_in: Callable[[], object]
    leave: Callable[[], object]


class BotPanel(Panel[Shell]):
    width = 480

    def __init__(
        self, shell: Shell, name: str, seat: Callable[[str], object] | None = None, halt: Halt | None = None
    ) -> None:
        """`seat` hears the name of a newly chosen bot. In a game that has come to a `halt`, the seat keeps its name."""
        super().__init__(shell)
        self._bots, self._name, self._seat, self._halt = bots_of(shell), name, seat, halt
        self._typed, self._problem, self._is_fault = self._bots.paths.get(name, ""), "", False
        if halt:
            self._complain(halt.trouble)

    def title(self) -> str:
        return self.words("Your own bot")

    def blocks(self) -> Sequence[Block]:
        words, blocks = self.words, list[Block]()
        if self._problem:
            blocks.append(Paragraph(self._problem, BODY, ALERT if self._is_fault else IVORY))
        if self._bots.can_run:
            label = words("Its file: type the path, or drop the file on this window")
            trust = words("It runs with your rights, so choose only a file that you trust.")
            blocks += [Field("bot-file", label, self._typed, self._type, _PATH_LIMIT), note(trust)]
        return blocks

    def footer(self) -> Sequence[Button]:
        words, halt = self.words, self._halt
        if not halt:
            return [Button("done", words("Done"), self._take_file, "check", "primary")]
        stand_in = Button("stand-in", stand_in_label(words, halt.level), partial(self._close, halt.stand_in))
        if not self._bots.can_run:
            return [stand_in._replace(style="primary")]
        label = words("Load it again") if self._name in self._bots.paths else words("Load it")
        return [stand_in, Button("load", label, self._take_file, "again", "primary")]

    def home(self) -> str:
        return super().home() if self._typed or not self._bots.can_run else "bot-file"

    def tap_outside(self) -> None:
        if not self._halt:
            self.back()

    def back(self) -> None:
        """A table can't go on without an answer, so it is left too."""
        self._close(self._halt.leave) if self._halt else super().back()

    def _close(self, then: Callable[[], object]) -> None:
        self.shell.close(self)
        then()

    def _type(self, text: str) -> None:
        self._typed, self.focus = text, "bot-file"

    def _take_file(self) -> None:
        self.focus = "bot-file"
        if not self._typed.strip():
            return
        try:
            name = self._bots.add(self._typed, self._name if self._halt else "")
        except BotTrouble as trouble:
            self._complain(trouble)
        else:
            self._close(lambda: self._seat and self._seat(name))

    def _complain(self, trouble: BotTrouble) -> None:
        self._problem = trouble_text(self.words, self._name, trouble.kind, trouble.detail)
        self._is_fault = trouble.kind not in {"unnamed", "unable"}
        self.shell.device.announce(self._problem)
