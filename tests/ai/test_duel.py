import subprocess

import pytest

from build import duel
from game.ai.levels import choose
from game.arena.entrants import ask
from game.web import PROJECT


@pytest.fixture
def commit(tmp_path, monkeypatch):
    """A repository of today's players, so that the test needs no history."""
    git = ["git", f"--git-dir={tmp_path / 'git'}", f"--work-tree={PROJECT}"]
    for arguments in (["init", "-q"], ["add", "game/ai", "assets/ai"]):
        subprocess.run([*git, *arguments], cwd=PROJECT, check=True)
    monkeypatch.setenv("GIT_DIR", str(tmp_path / "git"))
    return subprocess.run([*git, "write-tree"], check=True, capture_output=True, text=True).stdout.strip()


def test_the_unpacked_master_plays_by_its_own_weights(commit, tmp_path, positions):
    views = [state.view(state.mover) for state in positions(1)[:12]]
    moves = {}
    for name in ("same", "blank"):
        duel.unpack(commit, tmp_path / name)
        if name == "blank":
            weights = tmp_path / name / "earlier_ai/assets/master.bin"
            data = weights.read_bytes()
            weights.write_bytes(data[: 1 + 2 * data[0]].ljust(len(data), b"\0"))
        moves[name] = [ask(str(tmp_path / name / "earlier.py"), view, 0, None) for view in views]
    assert moves["blank"] != moves["same"] == [choose("master", view, 0) for view in views]


def test_an_unknown_commit_is_refused(tmp_path):
    with pytest.raises(SystemExit, match="no game/ai at 'nowhere'"):
        duel.unpack("nowhere", tmp_path)
