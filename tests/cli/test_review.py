import json
from pathlib import Path

import pytest

from game.cli import main
from game.rules.record import read, write

BLUNDER = Path(__file__).parents[1] / "samples" / "blunder.txt"
RECORD = read(BLUNDER.read_bytes())


def printed(capsys, *arguments):
    assert main([*map(str, arguments)]) == 0
    return capsys.readouterr().out


def test_the_json_has_an_entry_for_each_move_of_the_seat(capsys):
    moves = json.loads(printed(capsys, "review", BLUNDER, "--seat", 1, "--json"))["moves"]
    made = [(index, str(move)) for index, (seat, move) in enumerate(RECORD.positions()[-1].history, 1) if seat == 0]
    assert [(entry["index"], entry["played"]) for entry in moves] == made
    assert all(list(entry) == ["index", "played", "best", "loss", "grade", "reason"] for entry in moves)
    assert all(entry["reason"] and 0 <= entry["loss"] <= 1 for entry in moves)
    worst = max(moves, key=lambda entry: entry["loss"])
    assert (worst["index"], worst["grade"], worst["best"]) == (13, "blunder", "take 10c 10h 10s with 10d")
    assert worst["reason"].startswith("That passes up 40 points.")


@pytest.mark.parametrize(("language", "line"), [("en", "Blunder on turn 4."), ("ru", "Зевок, ход 4.")])
def test_without_json_it_tells_the_costly_moves(capsys, language, line):
    assert f"\n\n{line}" in printed(capsys, "review", BLUNDER, "--seat", 1, "--lang", language)


def test_a_record_without_moves_has_no_entries(capsys, tmp_path):
    (path := tmp_path / "deal.txt").write_text("Lesenka 1\nDeal: 7\n", encoding="utf-8")
    assert json.loads(printed(capsys, "review", path, "--seat", 2, "--json"))["moves"] == []


def test_the_hints_second_line_is_its_reason(capsys, tmp_path):
    (path := tmp_path / "deal.txt").write_text(write(RECORD._replace(moves=RECORD.moves[:12])), encoding="utf-8")
    assert printed(capsys, "hint", path, "--level", "greedy").splitlines() == [
        "take 10c 10h 10s with 10d",
        "Your bank grows to 40, and nobody can take that away.",
    ]


@pytest.mark.parametrize(
    ("path", "seat", "cause"), [(BLUNDER, "4", "has 3 seats"), ("missing.txt", "1", "cannot read")]
)
def test_a_bad_file_gets_one_message(capsys, path, seat, cause):
    assert main(["review", str(path), "--seat", seat]) == 1
    out, error = capsys.readouterr()
    assert not out and cause in error and error.count("\n") == 1


@pytest.mark.parametrize("seat", [[], ["--seat", "0"], ["--seat", "5"], ["--seat", "me"]])
def test_a_missing_or_impossible_seat_is_bad_usage(seat):
    with pytest.raises(SystemExit, match="2"):
        main(["review", str(BLUNDER), *seat])


def test_the_accuracy_is_in_the_json_and_in_the_words(capsys):
    review = json.loads(printed(capsys, "review", BLUNDER, "--seat", 1, "--json"))
    assert {"seat", "luck", "mistakes", "rivals"} < set(review) and "take-threes" in review["habits"]
    assert 0 < review["accuracy"] < 100 and 0 < review["agreed"] < review["choices"] <= len(review["moves"])
    assert review["mistakes"] == pytest.approx(-sum(entry["loss"] for entry in review["moves"]))
    told = "Accuracy: {accuracy} of 100. You chose as the master did in {agreed} of {choices} choices."
    assert told.format(**review) in printed(capsys, "review", BLUNDER, "--seat", 1)
