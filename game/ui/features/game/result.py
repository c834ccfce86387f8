"""The result of a deal that was played at the table."""

from collections.abc import Callable, Sequence
from functools import partial

from game.play.referee import Referee
from game.ui.kit import Block, Button
from game.ui.results.banks import Standing
from game.ui.results.panel import ResultPanel
from game.ui.results.parts import Parts
from game.ui.routes import NewGame, PlayMatch, ShowReplay, ShowReview
from game.ui.shell import Shell
from game.ui.summaries import deal_facts
from game.ui.table.table import Table

from .challenge import with_challenge
from .daily import with_daily
from .evening import with_evening
from .rung import with_rung


def show_result(
    shell: Shell, referee: Referee, table: Table, sheet: Sequence[Block], leave: Callable[[], None]
) -> None:
    """It may be shown again and again, after a reload too, so whatever it notes must count once."""
    words, match = shell.words, referee.match
    record, counted = match.record(), None if table.you is None else match.deal_id
    review = ShowReview(record, table.bottom, table.names, table.players, counted, referee.coach)

    def again() -> None:
        shell.go(NewGame(match.setup) if match.match_over else PlayMatch(*shell.lobby.next_deal(match)))

    parts = Parts(
        Button("again", words("Play again") if match.match_over else words("Next deal"), again, "again", "primary"),
        Button("leave", words("Start screen"), leave, "home"),
        more=[
            Button("review", words("Review"), partial(shell.go, review), "chart"),
            Button("replay", words("Replay"), partial(shell.go, ShowReplay(record, table.players)), "eye"),
        ],
        below=sheet,
        facts=deal_facts(words, match.number, match.mode, match.assisted),
    )
    for add in (with_daily, with_rung, with_challenge, with_evening):
        parts = add(shell, referee, parts)
    shell.open(
        ResultPanel(
            shell,
            table.view,
            table.players,
            [parts.leave, parts.again],
            above=parts.above,
            below=parts.below,
            more=parts.more,
            standing=Standing(match.totals, match.match_over) if match.deal_count != 1 else None,
            footnote=" · ".join(parts.facts),
            title=parts.title,
            has_won=parts.has_won,
        )
    )
