"""Starting, resuming and giving up games. A new game is kept beside the unfinished ones."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from game.play import daily
from game.play.links import Request
from game.play.match import Match, new_number
from game.play.setup import Setup
from game.text import Words
from game.ui.kit.blocks import Block, Paragraph
from game.ui.kit.buttons import Button
from game.ui.kit.inputs import ListButton
from game.ui.kit.panel import Panel
from game.ui.shell import Shell

from .setup import describe


def sit_down(shell: Shell, match: Match, deals: bool = False) -> None:
    from game.ui.table.table import Table  # its own panels lead back here

    shell.profile.save(match)
    shell.switch_to(Table(shell, match, deals))


def new_game(shell: Shell, setup: Setup) -> None:
    for match in shell.profile.matches:
        if not match.begun and match.kind == "free":
            shell.profile.abandon(match)
    start(shell, Match(setup, new_number()))


def start(shell: Shell, match: Match) -> None:
    shell.device.forget_request()
    sit_down(shell, match, deals=True)


def resume(shell: Shell, match: Match) -> None:
    shell.device.forget_request()
    sit_down(shell, match)


def play_daily(shell: Shell, day: date) -> None:
    if saved := shell.profile.find("daily", daily.number_of(day), daily.SETUP.options):
        resume(shell, saved)
    else:
        start(shell, daily.daily_match(day, own_name(shell)))


def follow(shell: Shell, request: Request) -> None:
    """Open the replay or the deal that a link names. A link to today's deal counts as the deal of the day."""
    setup, today = request.setup(shell.settings.setup), daily.today()
    is_daily = request.deal == daily.number_of(today) and request.setup(Setup()) == daily.SETUP
    if request.replay:
        from game.ui.replay.board import open_replay

        open_replay(shell, request.replay)
    elif is_daily and today not in shell.profile.daily_results:
        play_daily(shell, today)
    elif request.deal:
        saved = shell.profile.find("link", request.deal, setup.options)
        sit_down(shell, saved or Match(setup, request.deal, "link"), deals=not saved)


def own_name(shell: Shell) -> str:
    return next((player.name for player in shell.settings.setup.players if not player.level), "")


def confirm_giving_up(shell: Shell, match: Match) -> None:
    shell.open(_GiveUp(shell, match))


def summary(words: Words, match: Match) -> str:
    options = match.setup.options
    table = words("{deck} cards, {players} players", deck=options.deck, players=options.players)
    return f"{table} · {describe(words, match.setup)}"


class GamesPanel(Panel):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._matches = shell.profile.matches

    def title(self) -> str:
        return self.words("Unfinished games")

    def blocks(self) -> Sequence[Block]:
        return [
            ListButton(
                f"game-{number}",
                self._name(match),
                partial(resume, self.shell, match),
                summary(self.words, match),
                "play",
            )
            for number, match in enumerate(self._matches, 1)
        ]

    def _name(self, match: Match) -> str:
        words = self.words
        name = words("Deal of the day") if match.kind == "daily" else words("Deal {number}", number=match.number or "?")
        return words("{deal}, move {number}", deal=name, number=len(match.view(None).history) + 1)


class _GiveUp(Panel):
    width = 400

    def __init__(self, shell: Shell, match: Match) -> None:
        super().__init__(shell)
        self._match = match

    def title(self) -> str:
        return self.words("Give up this game?")

    def blocks(self) -> Sequence[Block]:
        return [
            Paragraph(self.words("It will be gone for good. Deals that you have finished stay in your statistics."))
        ]

    def footer(self) -> Sequence[Button]:
        return [
            Button("give-up", self.words("Give up"), self._give_up),
            Button("keep", self.words("Keep playing"), self.back, style="primary"),
        ]

    def _give_up(self) -> None:
        self.shell.profile.abandon(self._match)
        self.shell.device.forget_request()
        self.shell.show(self.shell.stack[0])
