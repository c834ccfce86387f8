"""Asking for a bot's file: to give it a seat, and when it has no move at the table."""

from collections.abc import Callable, Sequence
from functools import partial

from game.play.bots import Bots, BotTrouble
from game.play.setup import DEFAULT_LEVEL, Player
from game.text.bots import trouble_text

from .kit import Block, Button, Field, ListButton, Panel, Paragraph, note
from .kit.theme import ALERT, BODY
from .shell import Shell

_PATH_LIMIT = 1000


def bots_of(shell: Shell) -> Bots:
    shell.bots = shell.bots or Bots()
    return shell.bots


def bot_button(shell: Shell, player: Player, seat_bot: Callable[[Player], object]) -> ListButton:
    """Among the choices for the seat that `player` has."""

    def ask() -> None:
        shell.open(_NewBotPanel(shell, player, seat_bot))

    words = shell.words
    blurb = words("A Python file, as for the arena. These games stay out of the statistics.")
    return ListButton("level-bot", words("Your own bot"), ask, blurb, "open", on=player.is_bot or None)


class BotFilePanel(Panel[Shell]):
    width = 480

    def __init__(self, shell: Shell, name: str, trouble: BotTrouble | None = None) -> None:
        super().__init__(shell)
        self.bots, self._name, self._trouble = bots_of(shell), name, trouble
        self._typed = self.bots.paths.get(name, "")

    def title(self) -> str:
        return self.words("Your own bot")

    def blocks(self) -> Sequence[Block]:
        words, blocks = self.words, list[Block]()
        if self._trouble:
            blocks.append(Paragraph(self.trouble_text(), BODY, ALERT))
        if self.bots.can_run:
            label = words("Its file: type the path, or drop the file on this window")
            trust = words("It runs with your rights, so choose only a file that you trust.")
            blocks += [Field("bot-file", label, self._typed, self._type, _PATH_LIMIT), note(trust)]
        return blocks

    def trouble_text(self) -> str:
        trouble = self._trouble
        return trouble_text(self.words, self._name, trouble.kind, trouble.detail) if trouble else ""

    def home(self) -> str:
        return super().home() if self._typed or not self.bots.can_run else "bot-file"

    def take_file(self, then: Callable[[str], object] = lambda name: None, name: str = "") -> None:
        if not self._typed.strip():
            self.focus = "bot-file"
            return
        try:
            name = self.bots.add(self._typed, name)
        except BotTrouble as trouble:
            self._trouble, self.focus = trouble, "bot-file"
            self.shell.device.announce(self.trouble_text())
        else:
            self.shell.close(self)
            then(name)

    def _type(self, text: str) -> None:
        self._typed, self.focus = text, "bot-file"


class _NewBotPanel(BotFilePanel):
    def __init__(self, shell: Shell, player: Player, seat_bot: Callable[[Player], object]) -> None:
        super().__init__(shell, player.name if player.is_bot else "")
        self._seat = lambda name: seat_bot(Player(name, player.level or DEFAULT_LEVEL))

    def footer(self) -> Sequence[Button]:
        return [Button("done", self.words("Done"), partial(self.take_file, self._seat), "check", "primary")]
