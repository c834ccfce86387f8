import io

import pytest

from game.cli import main
from game.play.challenge.code import decode
from game.play.challenge.message import code_in
from tests.play.challenging import MESSAGES

FIRST_MOVES = "1\n" * 60


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("LANGUAGE", "en")

    def run(who, *flags, typed=FIRST_MOVES, status=0):
        monkeypatch.setenv("LESENKA_DATA", str(tmp_path / who))
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(typed.encode()), encoding="utf-8"))
        assert main(["text", *flags]) == status
        printed = capsys.readouterr()
        return printed.err if status else printed.out

    return run


def last_message(printed):
    return "\n".join(printed.splitlines()[-2:])


def test_a_challenge_and_its_answer_go_between_two_terminals(run, tmp_path):
    assert "no finished game" in run("anna", "--challenge", status=1)
    run("anna", "--deal", "11", "--deck", "36")
    sent = last_message(run("anna", "--challenge", "--name", "Anna"))
    (file := tmp_path / "message.txt").write_text(sent, "utf-16")
    begun = run("boris", "--challenge", str(file), "--name", "Boris", typed="2\n")
    assert begun.startswith("Anna challenges you. To beat: ") and "#challenge=" not in begun
    played = run("boris")
    answer = decode(code_in(played))
    points = [answer.score(game).points for game in answer.games]
    assert f"To beat: {points[0]} point" in begun and "To answer, send this:" in played
    for _ in range(2):
        told = run("anna", "--challenge", last_message(played))
        assert f"Boris: place {answer.score(answer.answer).place}, {points[1]} points, accuracy " in told
        assert "parted in turn 1." in told and "#challenge=" not in told
        assert {0: "You 1\xa0:\xa00 Boris.", 1: "You 0\xa0:\xa01 Boris.", None: "1 draw."}[answer.winner()] in told
    assert last_message(run("boris", "--challenge", sent)) == last_message(played)


@pytest.mark.parametrize(
    ("text", "why"), [(MESSAGES[0][:-1], "cut short or damaged"), ("no-such.txt", "cannot read"), ("-", "no challenge")]
)
def test_a_bad_challenge_is_refused(run, text, why):
    assert why in run("anna", "--challenge", text, status=1)


def test_a_challenge_takes_no_other_table(run):
    with pytest.raises(SystemExit, match="2"):
        run("anna", "--challenge", MESSAGES[0], "--deck", "52")


def test_a_challenge_that_is_pasted_as_a_move_is_pointed_to_the_option(run):
    assert "lesenka text --challenge" in run("anna", "--deal", "7", typed=MESSAGES[0])
