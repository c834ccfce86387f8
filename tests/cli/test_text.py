import io
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.cli import main
from game.host.desktop_storage import DesktopStorage
from game.play.profile import Profile
from game.rules.cards import cards_named
from game.rules.deals import deal
from game.rules.moves import Three
from game.rules.options import Options
from game.store.notices import Notice
from game.terminal.commands import NotUnderstood, commands, read_choice, read_command
from game.terminal.console import Console
from game.text import Words, languages
from game.text.notices import notice_text
from tests.play.playing import matches, past_deals, snapshots

EN = Words("en")
# The person moves first and holds no meld, whatever the computer players go on to do.
DEAL = ("--deal", "7", "--deck", "36", "--level", "beginner")
FIRST_MOVES = ["1"] * 60
VIEW = (
    deal(1, Options())
    .view(0)
    ._replace(
        mover=0,
        hand=cards_named("7h 8h Ks 2c"),
        row=cards_named("9h"),
        threes=(Three(1, cards_named("Kc Kd Kh")),),
    )
)


@pytest.fixture
def play(tmp_path, monkeypatch, capsys):
    """Runs the command with these lines as its input, and returns what it printed."""
    monkeypatch.setenv("LESENKA_DATA", str(tmp_path / "data"))
    monkeypatch.setenv("LANGUAGE", "en")

    def play(lines, *flags):
        data = lines if isinstance(lines, bytes) else "".join(f"{line}\n" for line in lines).encode()
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(data), encoding="ascii", newline="\n"))
        assert main(["text", *flags]) == 0
        printed = capsys.readouterr()
        assert printed.err == ""
        return printed.out

    return play


def profile():
    return Profile(DesktopStorage())


def hands(printed):
    return re.findall("^You hold .*", printed, re.MULTILINE)


@pytest.mark.parametrize(("code", "ending"), [("en", "The deal is over"), ("ru", "окончена"), ("de", "Runde ist aus")])
def test_a_whole_deal_is_played_and_filed(play, code, ending):
    printed = play(FIRST_MOVES, *DEAL, "--lang", code)
    assert ending in printed
    [past] = past_deals(profile())
    assert not past.assisted and not matches(profile())
    assert re.findall(r": (\d+) \w+\.", printed.splitlines()[-2]) == list(map(str, past.scores))
    assert all(line.isprintable() and line for line in printed.splitlines())


def test_the_language_comes_from_the_settings_or_else_the_system(play, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "tlh:ru_RU.UTF-8")
    assert "Ваш ход" in play([], *DEAL)
    profile().change(language="de")
    assert "Dein Zug" in play([])


@pytest.mark.parametrize("leaving", [[], ["quit"], ["QUI"]])
def test_leaving_saves_and_the_next_start_resumes(play, leaving):
    before = play(["1", "1", *leaving], *DEAL)
    assert "The game is saved" in before
    for flags in [(), DEAL]:
        after = play([], *flags)
        assert "Back to your unfinished game" in after
        assert hands(after) == hands(before)[-1:]
    (first,) = snapshots(profile())
    assert hands(play(["2"], *DEAL, "--new"))[0] == hands(before)[0]
    assert snapshots(profile())[1:] == [first]


def test_a_match_adds_up_its_deals(play):
    printed = play([*FIRST_MOVES, ""] * 3, *DEAL, "--match", "round")
    assert re.findall(r"Deal (\d) of 3", printed) == ["1", "2", "3"]
    totals = [sum(scores) for scores in zip(*(past.scores for past in past_deals(profile())), strict=True)]
    assert re.findall(r"\d+", printed.splitlines()[-3]) == list(map(str, totals))
    assert printed.splitlines()[-1].startswith("The match is over.")


def test_a_match_resumes_between_deals(play):
    play(FIRST_MOVES, *DEAL, "--target", "1000")
    printed = play(["undo", ""])
    assert "only in your turn" in printed and "Deal 2 of the match." in printed


def test_commands_answer_without_moving(play):
    answers = {
        "help": "undo: go back",
        "hand": "You hold 6 cards",
        "row": "The reserve has",
        "threes": "No threes lie open",
        "score": "You: 0 points, 6 cards in hand",
        "again": "You draw",
        "rules 7": "7. Melding is a duty",
        "rules 12": "1 to 11",
        "rules": "Why these rules?",
        "undo": "nothing to undo",
        "finish": "may still score",
        "": "1. Discard",
        "99": "no such move",
        "end": "Rule 8",
        "banana": "neither a move nor a command",
        "1" * 10**6: "too long",
    }
    _, *replies = play(answers, *DEAL).split("Your move:")
    assert len(replies) == len(answers) + 1
    for expected, reply in zip(answers.values(), replies, strict=False):
        assert expected in reply
    assert not matches(profile())[0].begun


def test_a_hint_names_a_listed_move_and_marks_the_deal(play):
    printed = play(["hint"], *DEAL)
    assert re.search(r"Try move (.*)\.\n", printed)[1] in printed.splitlines()
    assert matches(profile())[0].assisted


def test_the_ranking_gives_every_listed_move_a_chance_and_marks_the_deal(play):
    printed = play(["rank"], *DEAL)
    ranked = re.findall(r"^(\d+\. .*)\. (\d+)%\.", printed, re.MULTILINE)
    assert sorted(move for move, _ in ranked) == re.findall(r"^\d+\. [^.\n]*$", printed, re.MULTILINE) != []
    assert ranked == sorted(ranked, key=lambda it: -int(it[1]))
    assert matches(profile())[0].assisted


def test_undo_brings_the_hand_back(play):
    printed = play(["1", "undo"], *DEAL)
    first, second, third = hands(printed)
    assert first == third != second
    assert "counts as assisted" in printed and matches(profile())[0].assisted


def test_a_settled_deal_can_be_finished_at_once(play):
    printed = play(["", "finish", "1"] * 60, *DEAL, "--name", "Ann", "--name", "Bo", "--name", "Cy")
    _, offered, rest = printed.partition("Type finish to end the deal now.")
    assert offered and "The deal is over." in rest and " discards " not in rest
    assert len(past_deals(profile())) == 1


def test_people_who_share_a_terminal_see_a_hand_only_after_passing(play, monkeypatch):
    monkeypatch.setattr(Console, "clear", lambda console: console.say("CLEARED"))
    printed = play(["hand", *["", "1", "1"] * 40], *DEAL, "--name", "Ann", "--name", "Bo")
    assert "only in your turn" in printed and "The deal is over" in printed
    screens = printed.split("CLEARED")
    assert len(screens) > 6
    for screen in screens:
        public, *_ = re.split(r"Pass to (?:Ann|Bo), then press Enter\.", screen)
        assert "You" not in public and " draws " not in screen
        assert len(set(re.findall(r"Pass to (\w+)", screen))) <= 1


def test_names_and_input_cannot_carry_escapes(play):
    printed = play(b"\x1b[2J\n\xff\xfe\x00\n\x9b1m\n", *DEAL, "--name", "\x1b]0;{x}\x07\u202eA\nB")
    assert "]0;{x}A B" in printed
    assert printed.replace("\n", "").isprintable()


def test_input_with_any_line_ends(play):
    clean = play(["1", "row"], *DEAL)
    assert play(b"\xef\xbb\xbf 1 \r\nROW\r\n", *DEAL, "--new") == clean
    assert play(b"1\rrow\r", *DEAL, "--new") == clean


def test_play_goes_on_where_nothing_can_be_saved(play, tmp_path):
    (tmp_path / "data").write_text("a file in the folder's place", encoding="utf-8")
    printed = play(["1"], *DEAL)
    assert "not allowed to save" in printed and "The game is saved" not in printed and len(hands(printed)) == 2


def test_every_notice_has_its_own_sentence():
    assert len({notice_text(EN, notice.value) for notice in Notice}) == len(Notice)


@pytest.mark.parametrize(
    "flags",
    ["--deal 0", "--lang xx", "--rules fast", "--target 0", "--players 3 --name a --name b --name c --name d"],
)
def test_bad_usage(play, flags):
    with pytest.raises(SystemExit) as leaving:
        play([], *flags.split())
    assert leaving.value.code == 2 and not matches(profile())


@pytest.mark.parametrize(
    ("line", "move"),
    [
        ("1.", "meld 7h 8h 9h"),
        ("9♥ 8♥ 7♥", "meld 7h 8h 9h"),
        ("7ч, 8ч, 9ч", "meld 7h 8h 9h"),
        ("2C", "discard 2c"),
        ("Discard Кп", "discard Ks"),
        ("take Ks", "take Kc Kd Kh with Ks"),
        ("Kc Kd Kh Ks", "take Kc Kd Kh with Ks"),
        ("take Kc Kd Kh with Ks", "take Kc Kd Kh with Ks"),
    ],
)
def test_typed_moves(line, move):
    assert str(read_choice(EN, line, VIEW)) == move


@pytest.mark.parametrize(
    ("line", "cause"),
    [("Ks", "fits moves 2 and 6"), ("As", "Rule 8"), ("7h 8h", "Rule 4"), ("take 2c", "Rule 6"), ("Th", "Latin T")],
)
def test_a_refused_move_says_why(line, cause):
    with pytest.raises(NotUnderstood, match=cause):
        read_choice(EN, line, VIEW)


@given(
    st.text(max_size=20)
    | st.lists(st.sampled_from(["take", "with", "meld", "end", "Ks", "7h", ",", "0"])).map(" ".join)
)
def test_any_line_is_a_legal_move_or_a_printable_refusal(line):
    try:
        assert read_choice(EN, line, VIEW) in VIEW.legal()
    except NotUnderstood as why:
        assert str(why).isprintable()


@pytest.mark.parametrize("code", languages())
def test_three_letters_pick_each_command_in_english_and_in_the_language(code):
    words = Words(code)
    for name, (word, _) in commands(words).items():
        assert [read_command(words, typed) for typed in (name, word, word[:3].upper())] == [(name, "")] * 3


@pytest.mark.parametrize(
    ("code", "word", "name"), [("ru", "ряд", "row"), ("ru", "тройки", "threes"), ("de", "Reihe", "row")]
)
def test_released_command_words_still_work(code, word, name):
    assert [read_command(Words(code), typed) for typed in (word, word[:3])] == [(name, "")] * 2


def test_a_deal_at_another_table_is_another_game_and_seen_cards_are_assisted(play):
    play(["1", "1"], *DEAL)
    assert "Back to your unfinished game" not in play(FIRST_MOVES, *DEAL, "--level", "amateur")
    ((unfinished,), (past,)) = matches(profile()), past_deals(profile())
    assert (unfinished.setup.players[1].level, past.game.setup.players[1].level, past.assisted) == (
        "beginner",
        "amateur",
        True,
    )


def test_plain_lines_are_the_default_and_a_command_switches(play):
    assert "♣" not in play([], *DEAL)
    printed = play(["table", "tab"], *DEAL)
    assert printed.count("Hand: ") == 1 and len(hands(printed)) == 2


def test_a_whole_deal_is_played_in_the_compact_view(play):
    printed = play(FIRST_MOVES, *DEAL, "--compact")
    assert "The deal is over" in printed and "Hand: " in printed and not hands(printed)
