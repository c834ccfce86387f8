"""The list of unfinished games."""

import time
from collections.abc import Sequence
from datetime import date
from functools import partial

from game.play import daily
from game.play.match import Match
from game.play.modes import CHALLENGE, LADDER
from game.text import Words
from game.text.dates import day_name
from game.ui.kit import Block, Button, Buttons, ListButton, Panel, note
from game.ui.players import names_of, portrait_of
from game.ui.routes import PlayMatch
from game.ui.shell import Shell
from game.ui.summaries import describe, running_totals, score_line

_PAGE = 30  # games shown at a time; only imports bring more


class UnfinishedPanel(Panel[Shell]):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._listed = _PAGE
        self.follow_store()

    def follow_store(self) -> None:
        profile = self.shell.profile
        self._games = [(match, profile.saved_at(match)) for match in profile.matches if match.begun]

    def title(self) -> str:
        return self.words("Unfinished games")

    def blocks(self) -> Sequence[Block]:
        words = self.words
        blocks: list[Block] = [self._entry(at, *game) for at, game in enumerate(self._games[: self._listed], 1)]
        if len(self._games) > self._listed:
            blocks.append(Buttons([Button("more", words("Earlier games"), self._show_more, "plus")]))
        return blocks or [note(words("Every game is finished."), "centre")]

    def _entry(self, number: int, match: Match, saved: int) -> ListButton:
        words, players, options = self.words, match.setup.players, match.setup.options
        label = score_line(names_of(words, players), running_totals(match, match.view(None).scores()))
        table = words("{deck} cards, {players} players", deck=options.deck, players=options.players)
        facts = [_when(words, saved), _which_deal(words, match), table, describe(words, match.setup)]
        rival = next(seat for seat in range(len(players)) if seat not in match.people[:1])
        resume = partial(self.shell.go, PlayMatch(match))
        blurb = "\u00a0· ".join(filter(None, facts))
        return ListButton(f"game-{number}", label, resume, blurb, portrait=portrait_of(players, rival))

    def _show_more(self) -> None:
        self.focus, self._listed = f"game-{self._listed + 1}", self._listed + _PAGE


def _when(words: Words, seconds: int) -> str:
    local = time.localtime(seconds)
    day, hour = date(*local[:3]), time.strftime("%H:%M", local)
    recent = {0: words("Today at {time}", time=hour), 1: words("Yesterday at {time}", time=hour)}
    return recent.get((daily.today() - day).days) or day_name(words, day)


def _which_deal(words: Words, match: Match) -> str:
    if match.mode.is_dated:
        return words("Deal of the day")
    if match.mode is CHALLENGE:
        return words("Challenge")
    if match.mode is LADDER:
        return words("Rung {number}", number=match.origin.partition("+")[0])
    if match.deal_count == 1:
        return words("Deal {number}", number=match.number) if match.mode.is_numbered else ""
    return words("Deal {number}", number=match.deal_index + 1)
