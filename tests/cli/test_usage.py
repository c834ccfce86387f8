import os
import subprocess
import sys

import pytest

from game import ASSETS, __version__
from game.cli import COMMANDS, main

LESENKA = [sys.executable, ASSETS.parent / "main.py"]
RECORD = ASSETS.parent / "tests" / "records" / "classic-52.txt"


@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_help(command, capsys):
    with pytest.raises(SystemExit, match="0"):
        main([*command.split(), "--help"])
    assert capsys.readouterr().out.startswith(f"usage: lesenka {command}")


def test_main_py_is_the_command():
    told = subprocess.check_output([*LESENKA, "--version"], text=True)
    assert told == f"lesenka {__version__}\n"


def in_shell(redirection, *arguments):
    command = ["sh", "-c", f'exec "$@" {redirection}', "sh", *LESENKA, *arguments]
    return subprocess.run(command, capture_output=True, text=True, timeout=60)


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs Linux's full device")  # noqa: PTH110
@pytest.mark.parametrize(("redirection", "cause"), [(">/dev/full", "No space left"), (">&-", "Bad file descriptor")])
@pytest.mark.parametrize("arguments", [["--version"], ["replay", RECORD, "--json"], ["export", "-"], ["text"]])
def test_a_full_or_closed_output_gets_one_line(tmp_path, monkeypatch, redirection, cause, arguments):
    monkeypatch.setenv("LESENKA_DATA", str(tmp_path))
    done = in_shell(f"</dev/null {redirection}", *arguments)
    [line] = done.stderr.splitlines()
    assert done.returncode == 1 and line.startswith(f"lesenka: cannot write the output: {cause}")


@pytest.mark.skipif(os.name == "nt", reason="needs a POSIX shell")
def test_closed_input_is_empty_and_closed_errors_are_no_obstacle():
    assert in_shell("<&-", "replay", "-").stderr.startswith("lesenka: standard input: ")
    assert in_shell("2>&-", "arena", "random", "--deals", "3").stdout.startswith("3 deals")


def test_a_reader_that_has_left_is_no_error():
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "wb") as pipe:
        done = subprocess.run([*LESENKA, "replay", RECORD], stdout=pipe, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (0, b"")


def test_a_very_long_word_is_no_command(capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["x" * 300])
    assert "invalid choice" in capsys.readouterr().err


@pytest.mark.parametrize("command", ["replay", "hint", "arena", "import", "export"])
def test_a_very_long_file_name_gets_one_line(tmp_path, monkeypatch, capsys, command):
    monkeypatch.setenv("LESENKA_DATA", str(tmp_path))
    assert main([command, "x" * 300]) == 1
    assert capsys.readouterr().err.count("\n") == 1


@pytest.mark.skipif(os.name == "nt", reason="Windows guesses a home folder for any name")
@pytest.mark.parametrize("arguments", [[], ["text"], ["export", "-"]])
def test_a_data_folder_in_nobodys_home_gets_one_line(monkeypatch, capsys, arguments):
    monkeypatch.setenv("LESENKA_DATA", "~nobody-here/x")
    assert main(arguments) == 1
    assert capsys.readouterr().err == "lesenka: LESENKA_DATA is '~nobody-here/x', and there is no such home folder\n"
