import subprocess
import sys

import pytest

from game import ASSETS, __version__
from game.cli import COMMANDS, main


@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_help(command, capsys):
    with pytest.raises(SystemExit, match="0"):
        main([*command.split(), "--help"])
    assert capsys.readouterr().out.startswith(f"usage: lesenka {command}")


def test_main_py_is_the_command():
    told = subprocess.check_output([sys.executable, ASSETS.parent / "main.py", "--version"], text=True)
    assert told == f"lesenka {__version__}\n"
