import json
import os
import shutil

import pytest

from game.cli import main
from game.play.memory import MemoryStorage
from game.play.profile import Profile
from tests.play.playing import SAMPLES, past_deals, snapshots


@pytest.fixture(autouse=True)
def data(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LESENKA_DATA", str(tmp_path / "data"))
    return shutil.copytree(SAMPLES / "saved-1", tmp_path / "data")


def contents(export):
    (profile := Profile(MemoryStorage())).import_(export)
    return snapshots(profile), past_deals(profile)


def test_to_a_file_and_to_standard_output(tmp_path, capsys):
    assert main(["export", "-"]) == 0
    printed = capsys.readouterr().out
    assert main(["export"]) == 0
    assert (tmp_path / "lesenka-export.json").read_text("ascii") == printed
    games, deals = contents(printed.encode())
    assert (games, deals) == contents((SAMPLES / "export-1.json").read_bytes()) and (len(games), len(deals)) == (1, 3)


def test_a_file_is_replaced_only_by_force(tmp_path, capsys):
    (tmp_path / "old").write_bytes(b"precious")
    assert main(["export", "old"]) == 1
    assert "--force" in capsys.readouterr().err and (tmp_path / "old").read_bytes() == b"precious"
    assert main(["export", "old", "--force"]) == 0
    assert json.loads((tmp_path / "old").read_bytes())["game"] == "Lesenka"


@pytest.mark.parametrize(("name", "message"), [("no/such/file", "cannot write"), ("data", "not a file")])
def test_a_bad_place_gets_one_line(name, message, capsys):
    assert main(["export", name, "--force"]) == 1
    assert message in capsys.readouterr().err


def test_what_is_left_out_is_told(data, capsys):
    (data / "match-1.json").write_bytes(b'{"format": 3}')
    assert main(["export"]) == 0
    assert "newer Lesenka" in capsys.readouterr().err


@pytest.mark.skipif(os.name == "nt", reason="links and modes are those of POSIX")
def test_force_keeps_a_link_and_a_private_mode(tmp_path):
    (private := tmp_path / "private").touch(0o600)
    (link := tmp_path / "link").symlink_to(private)
    assert main(["export", "link", "--force"]) == 0
    assert link.is_symlink() and private.stat().st_mode & 0o777 == 0o600 and json.loads(private.read_bytes())
