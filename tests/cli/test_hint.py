import io
from pathlib import Path

import pytest

from game.ai.levels import BOTS, choose
from game.cli import main
from game.rules.record import read, write

WHOLE = Path(__file__).parents[1] / "records" / "classic-52.txt"
RECORD = read(WHOLE.read_bytes())
PART = RECORD._replace(moves=RECORD.moves[:12], number=None)


def hint(capsys, tmp_path, record, *options):
    (path := tmp_path / "deal.txt").write_text(write(record), encoding="utf-8")
    assert main(["hint", str(path), *options]) == 0
    return capsys.readouterr().out.splitlines()[0]


@pytest.mark.parametrize("level", BOTS)
def test_the_hint_is_the_levels_move_and_continues_the_record(capsys, tmp_path, level):
    line = hint(capsys, tmp_path, PART, "--level", level, "--seed", "5")
    state = PART.positions()[-1]
    assert read(write(PART) + line).moves[-1] == choose(level, state.view(state.mover), 5)


def test_the_order_of_the_reserve_makes_no_difference(capsys, tmp_path):
    left = len(PART.positions()[-1].reserve)
    other = PART._replace(cards=PART.cards[:-left] + PART.cards[-left:][::-1])
    assert other.cards != PART.cards
    assert hint(capsys, tmp_path, other) == hint(capsys, tmp_path, PART, "--level", "master", "--seed", "0")


def test_a_record_can_come_from_standard_input(capsys, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"Lesenka 1\nDeal: 7\n"), encoding="utf-8"))
    assert main(["hint", "-"]) == 0
    assert read(f"Lesenka 1\nDeal: 7\n{capsys.readouterr().out.splitlines()[0]}").moves


@pytest.mark.parametrize(("path", "cause"), [(WHOLE, "the deal is over"), ("missing.txt", "cannot read missing.txt")])
def test_a_bad_file_gets_one_message(capsys, path, cause):
    assert main(["hint", str(path)]) == 1
    out, error = capsys.readouterr()
    assert not out and cause in error and error.count("\n") == 1


def test_an_unknown_level_is_bad_usage():
    with pytest.raises(SystemExit, match="2"):
        main(["hint", str(WHOLE), "--level", "boss"])
