import subprocess
import sys
from pathlib import Path

import pytest

from game import ASSETS
from game.cli import main
from game.host import desktop
from game.rules.record import read
from tests.driver import Driver, MemoryHost

RECORD = Path(__file__).parents[1] / "records" / "classic-36.txt"


@pytest.fixture
def windows(monkeypatch):
    """The apps that the command opened."""
    opened = []
    host = MemoryHost("", "", "", (800, 600), 1, "en", None)
    host.run = opened.append
    monkeypatch.setattr(desktop, "DesktopHost", lambda parameters: host)
    return opened


def test_a_file_opens_as_a_replay(windows):
    assert main([str(RECORD), "--speed", "fast"]) == 0
    assert windows[0].shell.top.replay.record == read(RECORD.read_bytes())


@pytest.mark.parametrize(("name", "told"), [("bad.txt", "Line 3: "), ("missing.txt", "cannot read")])
def test_a_bad_file_opens_no_window(windows, tmp_path, capsys, name, told):
    (tmp_path / "bad.txt").write_bytes(b"Lesenka 1\nDeal: 7\nend")
    assert (main([str(tmp_path / name)]), windows) == (1, [])
    assert told in capsys.readouterr().err


@pytest.mark.parametrize("driver", ["no-such-driver", pytest.param(None, marks=pytest.mark.linux_desktop)])
def test_with_no_display_one_line_points_to_the_terminal(tmp_path, monkeypatch, driver):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER"):
        monkeypatch.delenv(name, raising=False)
    if driver:
        monkeypatch.setenv("SDL_VIDEODRIVER", driver)
    monkeypatch.setenv("LESENKA_DATA", str(tmp_path))
    done = subprocess.run([sys.executable, ASSETS.parent / "main.py"], capture_output=True, text=True, timeout=60)
    [line] = done.stderr.splitlines()
    assert done.returncode == 1 and "`lesenka text`" in line


def test_a_mistyped_command_is_not_taken_for_a_file(capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["repaly"])
    assert "invalid choice" in capsys.readouterr().err


def test_a_saved_challenge_opens_and_a_damaged_one_opens_no_window(windows, tmp_path, capsys):
    message = Driver("deal=7&deck=36&speed=instant", paints=False).play().press("challenge").host.clipboard
    (file := tmp_path / "challenge.txt").write_text(message[: message.index("#challenge=") + 30], "utf-8")
    assert (main([str(file)]), windows) == (1, []) and "challenge" in capsys.readouterr().err
    file.write_text(message, "utf-8")
    assert main([str(file)]) == 0 and windows[0].shell.top.title() == "Challenge"
