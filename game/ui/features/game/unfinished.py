"""The list of unfinished games."""

import time
from collections.abc import Callable, Sequence
from datetime import date
from functools import partial

from game.play import clock, daily
from game.play.snapshot import Snapshot
from game.play.titles import caption, title
from game.text import Words
from game.text.dates import day_name
from game.ui.dialog import Dialog
from game.ui.kit import Block, Button, Buttons, ListButton, Panel, Paragraph, note
from game.ui.players import names_of, portrait_of
from game.ui.routes import Continue
from game.ui.shell import Shell
from game.ui.summaries import describe, score_line

_PAGE = 30  # games shown at a time


class UnfinishedPanel(Panel[Shell]):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._listed = _PAGE
        self.follow_store()

    def follow_store(self) -> None:
        self._games = [it for it in self.shell.profile.unfinished if it.game.begun]

    def title(self) -> str:
        return self.words("Unfinished games")

    def blocks(self) -> Sequence[Block]:
        words = self.words
        blocks: list[Block] = [
            _entry(self.shell, f"game-{at}", game, _when(words, saved))
            for at, (game, saved, _) in enumerate(self._games[: self._listed], 1)
        ]
        if len(self._games) > self._listed:
            blocks.append(Buttons([Button("more", words("Earlier games"), self._show_more, "plus")]))
        return blocks or [note(words("Every game is finished."), "centre")]

    def _show_more(self) -> None:
        self.focus, self._listed = f"game-{self._listed + 1}", self._listed + _PAGE


def ask_about_oldest(shell: Shell, oldest: Snapshot, start: Callable[[], object]) -> None:
    def give_up() -> None:
        shell.lobby.give_up(oldest)
        start()

    words = shell.words
    question = words("You have a hundred or more. Give up the oldest? A deal that you have begun counts as a loss.")
    footer = [Button("give-up", words("Give up"), give_up), Button("keep", words("Keep it"), start, style="primary")]
    shell.open(
        Dialog(shell, words("Unfinished games"), [Paragraph(question), _entry(shell, "oldest", oldest, "")], footer)
    )


def _entry(shell: Shell, id: str, game: Snapshot, when: str) -> ListButton:
    words, (options, players, *_) = shell.words, game.setup
    table = words("{deck} cards, {players} players", deck=options.deck, players=options.players)
    facts = [when, title(words, game) or caption(words, game), table, describe(words, game.setup)]
    rival = next(seat for seat in range(len(players)) if seat not in game.setup.people[:1])
    label, blurb = score_line(names_of(words, players), game.totals), "\u00a0· ".join(filter(None, facts))
    return ListButton(id, label, partial(shell.go, Continue(game)), blurb, portrait=portrait_of(players, rival))


def _when(words: Words, milliseconds: int) -> str:
    local = time.localtime(min(milliseconds // 1000, clock.seconds()))
    day, hour = date(*local[:3]), time.strftime("%H:%M", local)
    recent = {0: words("Today at {time}", time=hour), 1: words("Yesterday at {time}", time=hour)}
    return recent.get((daily.today() - day).days) or day_name(words, day)
