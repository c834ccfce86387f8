"""A player's data and other people's text, through the real screens."""

import json

from playwright.sync_api import expect

from game.host.desktop_storage import DesktopStorage
from game.play.profile import Profile
from game.rules.record import read
from tests.play.playing import SAMPLES, snapshots

DEAL = "deal=7&deck=36&speed=instant"
REFUSE = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }"
MARKUP = "<img src=x onerror=>"


def press(page, *controls):
    for control in controls:
        page.locator(f"[data-id={control}]").press("Enter")


def listen(page):
    """From now on, all that is announced collects in `said`. The page itself keeps only the last few lines."""
    page.evaluate("""() => {
      const { announce } = lesenkaHost;
      window.said = "";
      lesenkaHost.announce = (text) => announce(text, (said += text));
    }""")


def exported(page, *way_to_settings):
    press(page, *way_to_settings, "settings", "data")
    with page.expect_download() as download:
        press(page, "export")
    return download.value.path().read_bytes()


def test_an_export_goes_from_the_desktop_to_the_browser_and_back(open_game, wait_for_state, tmp_path):
    page = open_game()
    press(page, "settings", "data")
    with page.expect_file_chooser() as chooser:
        press(page, "import")
    chooser.value.set_files(SAMPLES / "export-1.json")
    page.wait_for_function("localStorage['lesenka:news']")
    page.reload()
    wait_for_state(page, "turn")  # of the match that the file held

    original, returned = (Profile(DesktopStorage(tmp_path / name)) for name in ("original", "returned"))
    original.import_((SAMPLES / "export-1.json").read_bytes())
    returned.import_(exported(page, "menu"))
    assert (returned.settings, returned.statistics()) == (original.settings, original.statistics())
    assert snapshots(returned)[0].continues(snapshots(original)[0])


def test_with_no_room_to_save_play_goes_on_and_an_export_keeps_it(open_game, play_deal, wait_for_state, tmp_path):
    page = open_game(DEAL)
    listen(page)
    page.evaluate(f"() => {{ {REFUSE} }}")
    assert play_deal(page, moves=2) == 2
    wait_for_state(page, "turn")
    assert page.evaluate("said").count("no room left to save") == 1
    elsewhere = Profile(DesktopStorage(tmp_path))
    elsewhere.import_(exported(page, "menu"))
    assert len(snapshots(elsewhere)[0].deal.moves) >= 4


def test_bad_parameters_are_named_and_messages_from_other_pages_are_ignored(open_game, table_of):
    page = open_game(f"players={MARKUP}&level={'x' * 200}&lang=%00")
    expect(page.get_by_role("log")).to_contain_text("not valid (players, level, lang)")
    position = table_of(page)
    page.evaluate("""async () => {
      for (const data of [null, "h", "x".repeat(1e7), { source: "lesenka", type: "finished" }]) postMessage(data, "*");
      await new Promise((heard) => addEventListener("message", ({ data }) => data?.type && heard()));
    }""")
    assert (table_of(page), page.locator("img").count()) == (position, 0)


def test_a_name_stays_text_in_the_page_and_in_the_record(open_game, play_deal):
    page = open_game("deck=36&speed=instant")
    page.evaluate("() => { lesenkaPage.finished = (told) => (window.told = told) }")
    listen(page)
    press(page, "table", "seat-2")
    page.get_by_role("textbox", name="Name").fill(MARKUP)
    press(page, "done", "play")
    play_deal(page)
    told = json.loads(page.wait_for_function("window.told").json_value())
    assert told["names"][1] == read(told["record"]).names[1] == MARKUP
    assert MARKUP in page.evaluate("said") and page.locator("img").count() == 0
