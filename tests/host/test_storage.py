"""The desktop's storage, on real files. tests/browser/test_storage.py asks the same of the browser's."""

import errno
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path

import pytest

from game.host import desktop_files
from game.host.desktop_storage import DesktopStorage
from game.play.memory import MemoryStorage
from game.play.profile import Profile
from game.store.notices import Notice
from tests.play.playing import (
    SAMPLES,
    advance,
    finished,
    matches,
    past_deals,
    snapshots,
    started,
)
from tests.store.storage_contract import check_contract, read_history

ROOT = Path(__file__).parent.parent.parent


def test_the_contract(tmp_path):
    folder = tmp_path / "новая папка" / "data"
    check_contract(DesktopStorage(folder), DesktopStorage(folder))
    check_contract(memory := MemoryStorage(), memory.reopened())


def test_the_folder_is_chosen_by_the_environment_and_made_only_for_a_write(tmp_path, monkeypatch):
    monkeypatch.setenv("LESENKA_DATA", str(tmp_path / "data"))
    profile = Profile(DesktopStorage())
    assert (matches(profile), past_deals(profile), list(tmp_path.iterdir())) == ([], [], [])
    profile.change(sound=False)
    assert (tmp_path / "data" / "settings.json").exists()
    monkeypatch.delenv("LESENKA_DATA")
    assert DesktopStorage().folder.name == "lesenka"


def test_a_folder_that_cannot_be_made_gives_a_notice(tmp_path):
    (tmp_path / "file").touch()
    profile = Profile(DesktopStorage(tmp_path / "file" / "data"))
    finished(profile)
    assert (profile.statistics().fair.deals, profile.take_notices()) == (1, [Notice.DENIED])


@pytest.mark.parametrize(("code", "notice"), [(errno.ENOSPC, Notice.FULL), (errno.EROFS, Notice.DENIED)])
def test_a_write_that_fails_leaves_the_last_save_and_no_litter(code, notice, tmp_path, monkeypatch):
    def failing(descriptor):
        os.ftruncate(descriptor, 10)
        raise OSError(code, os.strerror(code))

    profile = Profile(DesktopStorage(tmp_path))
    before, files = started(profile).snapshot(), sorted(tmp_path.glob("*.*"))
    with monkeypatch.context() as disk:
        disk.setattr(os, "fsync", failing)
        match = advance(matches(profile)[0], profile, 5)
    assert (profile.take_notices(), sorted(tmp_path.glob("*.*"))) == ([notice], files)
    assert snapshots(Profile(DesktopStorage(tmp_path))) == [before]
    finished(profile, 2)
    after = Profile(DesktopStorage(tmp_path))
    assert (after.statistics().fair.deals, snapshots(after), after.take_notices()) == (1, [match.snapshot()], [])


def test_a_line_is_given_only_once_it_is_whole(tmp_path):
    (tmp_path / "history").mkdir()
    storage, file = DesktopStorage(tmp_path), tmp_path / "history" / "a.jsonl"
    file.write_bytes(b'{"a": 1}\n{"b": {}')
    assert read_history(storage) == ['{"a": 1}']
    file.write_bytes(b'{"a": 1}\n{"b": {}}\n')
    assert read_history(DesktopStorage(tmp_path)) == ['{"a": 1}', '{"b": {}}']


def test_an_unreadable_file_hides_no_other(tmp_path):
    (tmp_path / "history" / "0.jsonl").mkdir(parents=True)
    (tmp_path / "history" / "0.jsonl" / "inside").touch()
    finished(Profile(DesktopStorage(tmp_path)))
    assert Profile(DesktopStorage(tmp_path)).statistics().fair.deals == 1


@pytest.mark.parametrize("line_end", [b"\r\n", b"\r"])
def test_files_that_an_editor_has_saved_again(line_end, tmp_path):
    original, folder = (shutil.copytree(SAMPLES / "saved-1", tmp_path / name) for name in "ab")
    before = Profile(DesktopStorage(original)).export()
    for path in folder.rglob("*.json*"):
        path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().rstrip().replace(b"\n", line_end))
    assert Profile(DesktopStorage(folder)).export() == before


def test_damaged_bytes_are_set_aside_as_they_are(tmp_path):
    Profile(DesktopStorage(tmp_path)).change(speed="fast")
    (tmp_path / "settings.json").write_bytes(junk := bytes(range(256)))
    assert Profile(DesktopStorage(tmp_path)).settings.speed == "fast"
    assert [path.read_bytes() for path in tmp_path.glob("damaged-*")] == [junk]


def test_only_old_leftovers_of_a_kill_are_swept(tmp_path):
    for name in ("old.partial", "fresh.partial"):
        (tmp_path / name).touch()
    os.utime(tmp_path / "old.partial", (0, 0))
    DesktopStorage(tmp_path).write("settings", "{}")
    assert [path.name for path in tmp_path.glob("*.partial")] == ["fresh.partial"]


WINDOW = """
import sys
from game.host.desktop_storage import DesktopStorage
from game.play.profile import Profile
from tests.play.playing import finished, started
profile = Profile(DesktopStorage())
for number in range(1, 9):
    finished(profile, number)
    profile.statistics(), profile.unfinished
started(profile, int(sys.argv[1]))
print(profile.take_notices())
"""


def test_two_programs_at_once_keep_every_deal(tmp_path):
    environment = os.environ | {"LESENKA_DATA": str(tmp_path)}
    windows = [
        subprocess.Popen([sys.executable, "-c", WINDOW, number], cwd=ROOT, env=environment, stdout=subprocess.PIPE)
        for number in ("101", "102")
    ]
    assert [window.communicate()[0].strip() for window in windows] == [b"[]", b"[]"]
    profile = Profile(DesktopStorage(tmp_path))
    assert (sorted(match.number for match in matches(profile)), profile.statistics().fair.deals) == ([101, 102], 16)


def scattered(folder, files=100):
    """A history with a file for each line, as so many runs would leave it."""
    (folder / "history").mkdir()
    lines = [f'{{"line": {number}}}' for number in range(files)]
    for number, line in enumerate(lines):
        (folder / "history" / f"2026-01-01-{number:08}.jsonl").write_bytes(f"{line}\n".encode())
    return set(lines)


def test_windows_that_take_in_old_files_at_once_each_read_every_line(tmp_path):
    lines = sorted(scattered(tmp_path))
    with ThreadPoolExecutor(3) as windows:
        found = list(windows.map(lambda _: sorted(read_history(DesktopStorage(tmp_path))), range(3)))
    assert [*found, sorted(read_history(DesktopStorage(tmp_path)))] == [lines] * 4


def test_a_passing_lock_is_waited_out(tmp_path, monkeypatch):
    def locked_at_first(method, calls):
        def call(*arguments, **keywords):
            if next(calls) % 3 < 2:
                raise PermissionError
            return method(*arguments, **keywords)

        return call

    storage = DesktopStorage(tmp_path)
    storage.write("a", "first")
    monkeypatch.setattr(desktop_files, "WAITS", (0, 0))
    for name in ("replace", "unlink"):
        monkeypatch.setattr(Path, name, locked_at_first(getattr(Path, name), count()))
    storage.write("a", "second")
    storage.rename("a", "b")
    monkeypatch.setattr(Path, "open", locked_at_first(Path.open, count()))
    assert storage.read("b") == "second"
    storage.remove("b")
    assert storage.slots() == []
