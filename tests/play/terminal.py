"""`lesenka text` itself, on a storage in memory."""

import argparse
import io
import sys
from contextlib import redirect_stdout

import pytest

from game.cli import text
from game.play.referee import Referee
from game.terminal import sitting


class Keyboard(io.StringIO):
    """`typing` gets the deal's referee and gives the next line, or None to close the terminal."""

    def __init__(self, typing):
        super().__init__()
        self.typing, self.referee = typing, None

    def readline(self, limit=-1):
        line = self.typing(self.referee)
        return "" if line is None else f"{line}\n"


def run_terminal(storage, typing, *arguments, seats=None):
    """Returns what it printed, and the referee of its last deal."""
    keyboard, printed, parser = Keyboard(typing), io.StringIO(), argparse.ArgumentParser()

    def referee(match, save, own_seats):
        keyboard.referee = Referee(match, save, seats(match) if seats else own_seats)
        return keyboard.referee

    text.add_arguments(parser)
    with pytest.MonkeyPatch.context() as patch, redirect_stdout(printed):
        patch.setattr(text, "DesktopStorage", storage.reopened)
        patch.setattr(sitting, "Referee", referee)
        patch.setattr(sys, "stdin", keyboard)
        text.run(parser.parse_args(["--lang", "en", *arguments]))
    return printed.getvalue(), keyboard.referee


def lines(*typed):
    left = iter(typed)
    return lambda referee: next(left, None)
