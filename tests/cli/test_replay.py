import io
import json

import pytest

from game.cli import main
from tests.rules.tables import RECORDS

SHORT = next(path for path in RECORDS if path.stem == "two-plays-and-out")


def in_any_order(line):
    position = json.loads(line)
    position["hands"] = [sorted(hand) for hand in position["hands"]]
    position["threes"] = sorted((three["owner"], sorted(three["cards"])) for three in position["threes"])
    position["legal"].sort()
    return position


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: path.stem)
def test_the_sample_records_give_their_positions(path, capsys):
    assert main(["replay", str(path), "--json"]) == 0
    expected = path.with_suffix(".jsonl").read_text("utf-8").splitlines()
    assert list(map(in_any_order, capsys.readouterr().out.splitlines())) == list(map(in_any_order, expected))


def test_the_story_from_standard_input_keeps_names_as_text(capsys, monkeypatch):
    text = SHORT.read_text("utf-8").replace("Rules", "Names: Аня, \x1b]0;x\x07{0}, <b>Bo</b>\nRules")
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(text.encode("utf-16")), encoding="utf-8"))
    assert main(["replay", "-"]) == 0
    story = capsys.readouterr().out
    assert story.startswith("<b>Bo</b> deals.\nАня: king of clubs, ")
    assert "Аня draws the 6 of clubs.\nАня discards the king of hearts.\n]0;x{0} draws" in story
    assert "<b>Bo</b> wins" in story and "80 points" in story
    assert "\x1b" not in story


def test_the_story_in_russian(capsys):
    assert main(["replay", str(SHORT), "--lang", "ru"]) == 0
    assert "короля червей" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (None, "cannot read"),
        (b"\x89PNG\r\n", "not a record"),
        (b"Lesenka 1\nDeal: 5\nend", "Line 3: "),
        (b" " * 70_000, "64 KiB"),
    ],
    ids=["missing", "a picture", "illegal", "long"],
)
def test_a_bad_file_gets_one_line(content, message, tmp_path, capsys):
    if content:
        (tmp_path / "deal.txt").write_bytes(content)
    assert main(["replay", str(tmp_path / "deal.txt"), "--json"]) == 1
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert message in err and "deal.txt" in err
