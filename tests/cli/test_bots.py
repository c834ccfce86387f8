"""A player's own bot at the table, in the terminal and in the window. Each runs in a real process."""

import io
import multiprocessing
import pickle
from functools import partial

import pygame
import pytest

from game.arena import process
from game.arena.process import BotProcess
from game.cli import main
from game.host import desktop
from game.host.desktop_input import DesktopInput
from game.host.desktop_storage import DesktopStorage
from game.play.bots import Bots, BotTrouble
from game.play.match import Match
from game.play.memory import MemoryStorage
from game.play.profile import Profile
from game.play.setup import Player, Setup
from game.rules.deals import deal
from game.rules.options import Options
from game.text import languages
from game.ui.kit.intents import Key
from tests.driver import PATIENCE, Driver, MemoryHost
from tests.play.playing import matches, past_deals, started
from tests.ui.looks import faults

DEAL = ("--deal", "7", "--deck", "36", "--level", "beginner")  # the person moves first
LAST = "def choose(view):\n    return view.legal()[-1]\n"
HANGS = "def choose(view):\n    while True: pass\n"
TELLS = f"open(__file__ + '.ran', 'w').close()\n{LAST}"
TABLE = Setup(players=(Player(), Player("mine.py", "amateur"), Player("", "amateur")))


@pytest.fixture
def bot(tmp_path):
    def write(source, name="mine.py"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(source, "utf-8")
        return str(tmp_path / name)

    yield write
    assert not multiprocessing.active_children()


@pytest.fixture
def text(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("LESENKA_DATA", str(tmp_path / "data"))
    monkeypatch.setenv("LANGUAGE", "en")

    def run(lines, *flags):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        assert main(["text", *flags]) == 0
        return capsys.readouterr().out

    return run


@pytest.fixture
def window(monkeypatch):
    """window(play, *flags) runs the command, and hands `play` a Driver for its app."""

    def run(play, *flags, storage=None):
        def drive(app):
            game = Driver.__new__(Driver)
            game.host, game.app, game.shell, game.now = app._host, app, app.shell, 0.0
            play(game.settle())

        def host(parameters):
            query = "&".join(f"{name}={value}" for name, value in parameters.items())
            made = MemoryHost(query, "", "", (800, 600), 1, "en", storage)
            made.run = drive
            return made

        monkeypatch.setattr(desktop, "DesktopHost", host)
        assert main(["--speed", "instant", *flags]) == 0

    return run


def moves_of(record, seat):
    """Each with the moves that were legal."""
    pairs = zip(record.positions(), record.moves, strict=False)
    return [(move, state.legal()) for state, move in pairs if state.mover == seat]


def told(game):
    return " ".join(control.label for control in game.controls.values())


# The terminal


def test_a_bot_plays_its_seat_and_the_deal_stays_out_of_the_statistics(bot, text):
    printed = text(["1"] * 60, *DEAL, "--bot", bot(LAST))
    profile = Profile(DesktopStorage())
    [past] = past_deals(profile)
    assert "You, mine.py, " in printed and "Rating" not in printed
    assert len(made := moves_of(past.record, 1)) > 3 and all(move == legal[-1] for move, legal in made)
    assert profile.statistics().rows == () and not profile.settings.setup.has_bots


def test_a_bot_gets_its_own_view_and_nothing_else(bot, text, tmp_path):
    spy = """import gc, pickle, sys
def choose(view):
    states = [it for it in gc.get_objects() if type(it).__name__ in ("State", "Match", "Record")]
    with open(__file__ + ".seen", "wb") as file:
        pickle.dump((view, len(states), sys.argv), file)
    return view.legal()[0]
"""
    text(["1"], *DEAL, "--bot", path := bot(spy))
    view, states, arguments = pickle.loads((tmp_path / "mine.py.seen").read_bytes())
    [match] = matches(Profile(DesktopStorage()))
    assert view in [state.view(1) for state in match.record().positions()]
    assert (view.seat, view.secrets, states, arguments) == (1, None, 0, [path])


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("def choose(view:\n", "mine.py could not be loaded: SyntaxError"),
        ("", "mine.py has no function choose(view)."),
        ("def choose(view):\n    return 1 / 0\n", "mine.py has crashed: ZeroDivisionError: division by zero (line 2)"),
        ("def choose(view):\n    return input()\n", "mine.py has crashed: EOFError"),
        ("def choose(view):\n    return '{x}'\n", "mine.py returned '{x}', which is not one of view.legal()."),
        ("from game.rules.moves import END\ndef choose(view):\n    return END\n", "that the rules forbid: end."),
        ("import os\ndef choose(view):\n    os._exit(3)\n", "mine.py has quit without a move."),
        (HANGS, "mine.py made no move in 0.2 s, and was stopped."),
    ],
)
def test_a_failure_is_told_and_the_level_takes_over(bot, text, monkeypatch, source, message):
    if source == HANGS:
        monkeypatch.setattr(process, "BotProcess", partial(BotProcess, seconds=0.2))
    assert text(["1"] * 60, *DEAL, "--bot", bot(source)).count(message) == 1
    assert [deal.game.setup.is_solo for deal in past_deals(Profile(DesktopStorage()))] == [False]


def test_a_saved_game_runs_no_file_until_it_is_named(bot, text, tmp_path, monkeypatch):
    path, ran = bot(TELLS), tmp_path / "mine.py.ran"
    monkeypatch.chdir(tmp_path)
    text(["1"], *DEAL, "--bot", path)
    ran.unlink()
    printed = text(["1", "2", "nothing.py", "quit"])
    assert "runs its file only if you name it" in printed and "There is no such file: nothing.py" in printed
    assert not ran.exists() and str(tmp_path).encode() not in Profile(DesktopStorage()).export()
    assert "Your move" in text([f"'{path}'"]) and ran.exists()
    assert "Back to your unfinished game" in text([], "--bot", path)
    assert "Welcome" in text([], "--bot", bot(LAST, "other.py"))


def test_bad_options_are_refused(bot, text, capsys):
    assert main(["text", "--bot", "nothing.py"]) == 1 and "nothing.py: there is no such file" in capsys.readouterr().err
    with pytest.raises(SystemExit, match="2"):
        main(["text", *["--bot", bot(LAST)] * 3])
    assert "too many bots" in capsys.readouterr().err


def test_the_terminal_rates_a_deal_and_keeps_the_tally(text):
    first, second = text(["1"] * 60, *DEAL), text(["1"] * 90, "--deal", "8", *DEAL[2:])
    assert "Provisional: 29 more" in first and "at this table" not in first
    assert "Provisional: 28 more" in second and "Wins in 2 deals at this table." in second
    profile = Profile(DesktopStorage())
    assert len(past_deals(profile)) == 2
    for past in past_deals(profile):
        assert past.stamp.moves == sum(len(legal) > 1 for _, legal in moves_of(past.record, 0))
        assert f"Accuracy: {past.stamp.accuracy} of 100." in (first if past.game.deal.number == 7 else second)


# Names and processes


def test_files_of_one_name_get_different_seats(bot):
    bots, long = Bots(), "a-very-long-name-for-a-bot.py"
    names = [bots.add(bot(LAST, name)) for name in ("a/bot.py", "b/bot.py", "a/bot.py", long, "plain")]
    assert names == ["bot.py", "bot-2.py", "bot.py", "a-very-long-name-.py", "plain.py"]
    assert all(Setup(players=(Player(name, "expert"),) * 3).cleaned().has_bots for name in names)


@pytest.mark.parametrize("typed", [".", "\0", "x" * 5000, "~nobody-of-this-name/bot.py"])
def test_what_is_no_file_is_refused(typed):
    with pytest.raises(BotTrouble, match="missing"):
        Bots().add(typed)


def test_an_answer_that_an_undo_has_overtaken_is_dropped(bot):
    before, now = (state.view(state.mover) for state in (deal(1, Options()), deal(2, Options())))
    runner = BotProcess(bot("def choose(view):\n    return view.legal()[view.hand % len(view.legal())]\n"))
    runner.answer(before)
    while not (move := runner.answer(now)):
        pass
    runner.stop()
    assert move == now.legal()[now.hand % len(now.legal())]


def test_a_hung_bot_ends_by_itself_when_nobody_waits_for_it(bot):
    runner, state = BotProcess(bot(HANGS), seconds=0.1), deal(1, Options())
    runner.answer(state.view(state.mover))
    runner._process.join(60)
    assert not runner._process.is_alive()
    runner.stop()


# The window


def test_the_window_seats_a_bot_for_this_game_and_the_next(bot, window):
    def play(game):
        assert len(game.shell.profile.unfinished) == 1 and game.shell.top.match.number == 7
        game.play()
        assert "challenge" not in game.controls
        assert all(move == legal[-1] for move, legal in moves_of(past_deals(game.shell.profile)[0].record, 1))
        assert "mine.py" in game.press("again").play().controls["tally"].label

    window(play, *DEAL, "--bot", bot(LAST))


def test_the_window_answers_while_a_bot_hangs(bot, window):
    def play(game):
        table = game.shell.top
        table.play.attempt(table.play.legal()[0])
        assert all(game.frame() for _ in range(30)) and table.match.mover == 1
        game.hurry(Key("escape"), after=PATIENCE).frame()
        assert "resume" in game.controls

    window(play, *DEAL, "--bot", bot(HANGS))


def test_a_mended_bot_is_loaded_again(bot, window):
    def play(game):
        assert "mine.py has crashed: KeyError" in told(game.play(1)) and "mine.py has crashed" in game.host.spoken[-1]
        assert game.key("escape").press("continue").host.page.focus == "load"
        bot(LAST)
        assert game.key("enter").state == "turn"

    window(play, *DEAL, "--bot", bot("def choose(view):\n    return {}[1]\n"))


def test_an_imported_game_asks_for_the_file_and_takes_a_dropped_one(bot, window, tmp_path, monkeypatch):
    started(theirs := Profile(MemoryStorage()), 7, 4, setup=TABLE)
    Profile(storage := MemoryStorage()).import_(theirs.export())
    path = bot(TELLS)
    monkeypatch.chdir(tmp_path)

    def play(game):
        game.play()
        assert "only if you name it" in told(game) and not (tmp_path / "mine.py.ran").exists()
        assert "There is no such file" in told(game.type("bot-file", "nothing.py").press("load"))
        (drop := DesktopInput()).page = game.host.page
        game.send(drop.intent(pygame.event.Event(pygame.DROPFILE, file=path)))
        assert game.press("load").state == "turn" and (tmp_path / "mine.py.ran").exists()

    window(play, storage=storage)


def test_a_bot_is_seated_at_the_set_up_and_gives_its_seat_back(bot, window):
    def play(game):
        game.press("table", "seat-3", "level-bot").type("bot-file", bot(LAST)).press("done")
        assert game.shell.settings.setup.players[2] == Player("mine.py", "beginner")
        assert game.press("done", "play").play(2).state == "turn"
        game.press("menu", "leave", "table", "seat-3", "level-expert")
        assert game.shell.settings.setup.players[2] == Player("", "expert")

    window(play)


@pytest.mark.parametrize("language", languages())
def test_a_page_runs_no_bot_and_lets_the_level_take_over(language):
    started(Profile(storage := MemoryStorage()), 7, 4, setup=TABLE)
    game = Driver("speed=instant", storage=storage, size=(320, 568), language=language, paints=False).play()
    assert "bot-file" not in game.controls and faults(game) == []
    assert game.press("stand-in").play().state == "over"
    assert "level-bot" not in game.press("leave", "table", "seat-2").controls


def test_a_person_named_like_a_file_is_a_person():
    assert not Match(Setup(players=(Player("me.py"), *Setup().players[1:])), 1).setup.has_bots
