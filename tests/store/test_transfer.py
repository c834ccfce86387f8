import json
import shutil
import textwrap
from datetime import date

import pytest

from game.host.desktop_storage import DesktopStorage
from game.play.memory import MemoryStorage
from game.play.profile import Profile
from game.play.saved.transfer import FILE_LIMIT, TransferError
from game.ports import StorageError
from game.rules.options import Options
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

SAMPLE = (SAMPLES / "export-1.json").read_text("ascii")
UNESCAPED = json.dumps(json.loads(SAMPLE), ensure_ascii=False, indent="\t", sort_keys=True)


def imported(data):
    profile = Profile(MemoryStorage())
    profile.import_(data)
    return profile


@pytest.mark.parametrize("source", ["export", "folder"])
def test_format_1_reads_for_ever(source, tmp_path):
    folder = shutil.copytree(SAMPLES / "saved-1", tmp_path / "data")
    profile = imported(SAMPLE.encode()) if source == "export" else Profile(DesktopStorage(folder))
    (match,) = matches(profile)
    assert (match.number, match.mover, len(match.record().moves), match.sheet) == (8, 3, 9, ((100, 41, 28, 0),))
    assert (match.setup.options, match.record().names) == (Options(36, 4, quick_end=True), ("Аня", "", "Jürgen", ""))
    assert (profile.settings.language, profile.settings.four_colour, profile.solved) == ("ru", True, {"3", "12"})
    assert profile.daily_result(date(2026, 12, 24)).scores == (64, 30, 40)
    fair, assisted, *_ = profile.statistics()
    assert (fair.deals, fair.wins, fair.best_bank, assisted.deals) == (2, 2, 100, 1)
    assert [deal.record.positions()[-1].scores() == deal.scores for deal in past_deals(profile)] == [True] * 3
    assert profile.take_notices() == []


SAVED_AGAIN = {
    "CRLF and a BOM": SAMPLE.replace("\n", "\r\n").encode("utf-8-sig"),
    "UTF-16": SAMPLE.encode("utf-16"),
    "reformatted": UNESCAPED.encode(),
    "a title and a signature": f"My games {{all}}:\n```json\n{SAMPLE}```\nSent from my phone".encode(),
    "non-breaking spaces": SAMPLE.replace(" ", "\u00a0").encode(),
    "curly quotes": SAMPLE.replace('{"', "{“").replace(' "', " “").replace('"', "”").encode("cp1252"),
    "wrapped": textwrap.fill(SAMPLE, 60, break_long_words=False, break_on_hyphens=False).encode(),
    "whole numbers with a point": json.dumps(json.loads(SAMPLE, parse_int=float)).encode(),
}


@pytest.mark.parametrize("name", SAVED_AGAIN)
def test_an_export_that_was_saved_again_reads_as_the_original(name):
    assert imported(SAVED_AGAIN[name]).export() == imported(SAMPLE.encode()).export()


def test_there_and_back_counts_nothing_twice_and_brings_the_match_forward():
    home = Profile(MemoryStorage())
    finished(home, 1)
    started(home, 2)
    away = imported(home.export())
    match = advance(matches(away)[0], away, 4)
    finished(away, 3)
    assert away.import_(home.export())[:3] == (0, 1, 0)
    assert home.import_(away.export())[:3] == (1, 1, 1)
    assert home.import_(away.export())[:3] == (0, 2, 0)
    assert snapshots(home) == snapshots(away) == [match.snapshot()]
    assert home.statistics().fair == away.statistics().fair


def test_an_old_export_does_not_bring_a_finished_match_back():
    profile = Profile(MemoryStorage())
    match = started(profile)
    old = profile.export()
    advance(match, profile)
    assert (profile.import_(old).matches, matches(profile)) == (0, [])


def test_a_match_that_was_finished_elsewhere_counts_once_if_it_is_finished_here_too():
    home = Profile(MemoryStorage())
    match = started(home)
    away = imported(home.export())
    advance(matches(away)[0], away)
    home.import_(away.export())
    advance(match, home)
    assert home.statistics().fair.deals == 1


def test_a_match_that_went_two_ways_is_kept_both_ways():
    home = Profile(MemoryStorage())
    ours = started(home, moves=0)
    (theirs,) = matches(away := imported(home.export()))
    theirs.play(theirs.view(theirs.mover).legal()[-1], None)
    away.save(theirs)
    advance(ours, home, 1)
    home.import_(away.export())
    assert set(snapshots(home)) == {ours.snapshot(), theirs.snapshot()}


def test_chosen_settings_are_replaced_only_on_request():
    profile = Profile(MemoryStorage())
    profile.change(tutorial_offered=True)
    assert profile.import_(SAMPLE.encode()).settings == "taken"
    assert profile.import_(SAMPLE.encode()).settings == "same"
    profile.change(language="de")
    assert (profile.import_(SAMPLE.encode()).settings, profile.settings.language) == ("kept", "de")
    assert (profile.import_(SAMPLE.encode(), replace_settings=True).settings, profile.settings.language) == (
        "taken",
        "ru",
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "not an export"),
        ("Lesenka 1\nDeal: 5", "not an export"),
        ('{"game": "Durak", "like": "Lesenka"}', "not an export"),
        ('{"Lesenka": ' + "[" * 100_000, "not an export"),
        (SAMPLE[:-200], "cut short or damaged at line"),
        (SAMPLE + SAMPLE, "more than one export"),
        (SAMPLE.replace('"format": 1', '"format": 3'), "newer Lesenka"),
        (SAMPLE.replace('"loss": 0.25', '"loss": NaN'), "history 4: loss"),
        (SAMPLE.replace("-11-", "-12-"), "history 2: deal"),
        (SAMPLE.replace('"fast"', '"warp"'), "settings: speed"),
        (SAMPLE.replace('"2026-12-24"', '"2026-13-24"'), "progress: daily"),
        (SAMPLE.replace('"matches": [', '"matches": [' + "{}," * 200), "matches 1: setup"),
        (SAMPLE.replace('"history": [', '"history": [' + "[]," * 1000), "history 1"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_bad_file_is_refused_with_its_cause_and_changes_nothing(text, message):
    with pytest.raises(TransferError, match=message):
        Profile(storage := MemoryStorage()).import_(text.encode())
    assert (storage.texts, storage.lines.all) == ({}, [])


def test_a_file_past_the_limit_is_refused():
    with pytest.raises(TransferError, match="at most 128 MiB"):
        imported(bytes(FILE_LIMIT + 1))


def test_an_export_that_lacks_deals_comes_with_a_notice(monkeypatch):
    def refusing(*_):
        raise StorageError("locked")

    finished(profile := Profile(storage := MemoryStorage()))
    monkeypatch.setattr(storage, "history_from", refusing)
    assert (json.loads(profile.export())["history"], profile.take_notices()) == ([], [Notice.DENIED])
