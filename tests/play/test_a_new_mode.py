"""A trial mode needs one package, its screens and a line in one list. Everything else follows from those."""

import sys

import pytest

import game.play
import game.ui.features
from game.play.lobby import Lobby
from game.play.match import Match
from game.play.memory import MemoryStorage
from game.play.modes import MODES, Mode
from game.play.profile import Profile
from game.play.setup import Setup
from game.play.snapshot import Origin
from game.rules.options import Options
from tests.driver import Driver
from tests.play.playing import advance
from tests.play.terminal import lines, run_terminal

PACKAGE = """
from game.play.saved.keepsake import Keepsake
from game.store.slots import Book

BEST = Book("sprint", 0, lambda document: document["best"], lambda best: {"best": best})
KEEPSAKE = Keepsake("sprint", BEST, max, lambda best: best, lambda words, n: f"Sprint: {n} better")
title = caption = lambda words, game: f"Sprint {game.origin.stage}"
tell = lambda words, profile, outcome: [outcome]

def finish(profile, match, accuracy):
    profile.write(BEST, lambda best: max(best, accuracy or 0))
    return f"Sprinted at {accuracy}"
"""
SCREENS = """
from game.ui.kit import Paragraph
from game.ui.results.parts import Later

def add_to_result(shell, match, ending, parts):
    return parts._replace(above=[Later(lambda: Paragraph(ending.report.outcome)), *parts.above])
"""


@pytest.fixture
def storage(tmp_path, monkeypatch):
    """With a sprint begun."""
    for package, source in ((game.play, PACKAGE), (game.ui.features, SCREENS)):
        (folder := tmp_path / package.__name__ / "sprint").mkdir(parents=True)
        (folder / "mode.py").write_text(source, "utf-8")
        monkeypatch.setattr(package, "__path__", [*package.__path__, str(folder.parent)])
    monkeypatch.setitem(MODES, "sprint", Mode("sprint", has_package=True))
    profile = Profile(storage := MemoryStorage())
    advance(Lobby(profile).start(Match(Setup(Options(36)), 7, "sprint", Origin(stage=3))).match, profile, 3)
    yield storage
    for name in [name for name in sys.modules if ".sprint" in name]:
        del sys.modules[name]


def test_it_is_saved_named_finished_and_exported_in_the_window(storage):
    driver = Driver("speed=instant", storage=storage.reopened(), paints=False)
    assert "Sprint 3" in driver.host.page.title
    assert "Sprinted at" in " ".join(driver.play().texts)
    kept = Profile(MemoryStorage()).import_(Profile(storage).export()).kept
    assert [count > 0 for keepsake, count in kept if keepsake.part == "sprint"] == [True]


def test_and_in_the_terminal(storage):
    printed, _ = run_terminal(storage, lines(*["1"] * 99))
    assert "Sprinted at" in printed and "sprint" in storage.texts and not Profile(storage).games.shelved()
