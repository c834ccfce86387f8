"""The ways into what the game starts without. Each imports its screen only when it is used."""

from game.ui.shell import Shell


def open_tutorial(shell: Shell) -> None:
    """A game that is on the table waits beneath it."""
    from game.ui.tutorial.table import Tutorial

    shell.change(tutorial_offered=True)
    shell.show(*(screen for screen in shell.stack if not screen.is_dialog), Tutorial(shell))


def open_daily(shell: Shell) -> None:
    from .daily import DailyPanel

    shell.open(DailyPanel(shell))


def open_puzzles(shell: Shell) -> None:
    from game.ui.puzzles.panel import PuzzlesPanel

    shell.open(PuzzlesPanel(shell))


def open_statistics(shell: Shell) -> None:
    from game.ui.statistics.panel import StatisticsPanel

    shell.open(StatisticsPanel(shell))
