import io
import sys

import pytest

from game.cli import main
from game.host.desktop_storage import DesktopStorage
from game.play.profile import Profile
from game.rules.record import SIZE_LIMIT
from tests.play.playing import SAMPLES, past_deals

SAMPLE = str(SAMPLES / "export-1.json")


@pytest.fixture(autouse=True)
def data(tmp_path, monkeypatch):
    monkeypatch.setenv("LESENKA_DATA", str(tmp_path / "data"))
    return tmp_path / "data"


def test_twice_adds_once(capsys):
    assert main(["import", SAMPLE]) == 0
    assert "3 added, 0 already here\nUnfinished games: 1 " in capsys.readouterr().out
    assert main(["import", SAMPLE]) == 0
    assert "0 added, 3 already here\nUnfinished games: 0 " in capsys.readouterr().out
    assert len(past_deals(Profile(DesktopStorage()))) == 3


def test_chosen_settings_stay_unless_asked(capsys):
    Profile(DesktopStorage()).change(language="de")
    assert main(["import", SAMPLE]) == 0
    assert "--replace-settings" in capsys.readouterr().out and Profile(DesktopStorage()).settings.language == "de"
    assert main(["import", SAMPLE, "--replace-settings"]) == 0
    assert Profile(DesktopStorage()).settings.language == "ru"


def test_another_kind_of_file_gets_one_line_and_changes_nothing(data, capsys):
    assert main(["import", __file__]) == 1
    assert capsys.readouterr().err.count("\n") == 1 and not data.exists()


def test_a_folder_that_refuses_is_a_failure(data, capsys):
    data.touch()
    assert main(["import", SAMPLE]) == 1
    out, err = capsys.readouterr()
    assert not out and "cannot read or write" in err


@pytest.mark.parametrize("is_piped", [False, True])
def test_our_own_export_is_read_past_the_limit_of_a_record(is_piped, tmp_path, monkeypatch, capsys):
    large = (SAMPLES / "export-1.json").read_bytes().replace(b'"history":', b" " * SIZE_LIMIT + b'"history":')
    if is_piped:
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(large), encoding="utf-8"))
    else:
        (tmp_path / "large.json").write_bytes(large)
    assert main(["import", "-" if is_piped else str(tmp_path / "large.json")]) == 0
    assert "3 added" in capsys.readouterr().out
