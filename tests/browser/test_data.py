"""A player's data and other people's text, through the real screens. The data screens get only real touches."""

import json
from datetime import date, datetime, timedelta

import pytest
from playwright.sync_api import expect

from game.host.desktop_storage import DesktopStorage
from game.play import daily
from game.play.memory import MemoryStorage
from game.play.profile import Profile
from game.rules.record import read
from game.ui.kit.presses import PAUSE
from tests.browser.test_storage import FILL, MAKE_ROOM, RESTORE
from tests.play.playing import SAMPLES, advance, matches, past_deals, snapshots
from tests.store.released import FACTS, RELEASE, SECOND, facts, second_facts
from tests.store.test_released import WHOLE

DEAL = "deal=7&deck=36&speed=instant"
REFUSE = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }"
MARKUP = "<img src=x onerror=>"
PHONE = {"viewport": (390, 844), "touch": True}


def press(page, *controls):
    for control in controls:
        page.locator(f"[data-id={control}]").press("Enter")


def tap(page, *controls):
    for control in controls:
        (target := page.locator(f"[data-id={control}]")).wait_for()
        page.wait_for_timeout(PAUSE * 1000 + 100)  # a press that comes sooner may be taken for a slip
        target.tap()


def choose(page, data):
    with page.expect_file_chooser() as chooser:
        tap(page, "import")
    chooser.value.set_files({"name": "export.json", "mimeType": "application/json", "buffer": data})


def as_profile(export):
    (profile := Profile(MemoryStorage())).import_(export)
    return profile


def listen(page):
    """From now on, all that is announced collects in `said`. The page itself keeps only the last few lines."""
    page.evaluate("""() => {
      const { announce } = lesenkaHost;
      window.said = "";
      lesenkaHost.announce = (text) => announce(text, (said += text));
    }""")


def exported(page, *way_to_data):
    tap(page, *way_to_data)
    with page.expect_download() as download:
        tap(page, "export")
    return download.value.path().read_bytes()


def test_an_export_goes_from_the_desktop_to_the_browser_and_back(open_game, wait_for_state, tmp_path):
    page = open_game(**PHONE)
    tap(page, "settings", "data")
    choose(page, (SAMPLES / "export-1.json").read_bytes())
    page.wait_for_function("localStorage['lesenka:slot:settings']?.includes('ru')")
    page.wait_for_function("localStorage['lesenka:news']")
    page.reload()
    wait_for_state(page, "turn")  # of the match that the file held

    original, returned = (Profile(DesktopStorage(tmp_path / name)) for name in ("original", "returned"))
    original.import_((SAMPLES / "export-1.json").read_bytes())
    returned.import_(exported(page, "menu", "settings", "data"))
    assert (returned.settings, returned.statistics()) == (original.settings, original.statistics())
    assert snapshots(returned)[0].continues(snapshots(original)[0])


def test_with_no_room_to_save_play_goes_on_and_an_export_keeps_it(open_game, play_deal, wait_for_state, tmp_path):
    page = open_game(DEAL, **PHONE)
    listen(page)
    page.evaluate(f"() => {{ {REFUSE} }}")
    assert play_deal(page, moves=2) == 2
    wait_for_state(page, "turn")
    assert page.evaluate("said").count("no room left to save") == 1
    elsewhere = Profile(DesktopStorage(tmp_path))
    elsewhere.import_(exported(page, "menu", "settings", "data"))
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


def test_after_an_import_a_finger_takes_the_settings_exports_and_finds_the_table_moved_on(open_game, play_deal):
    page = open_game(DEAL, **PHONE)
    play_deal(page, moves=1)
    page.keyboard.press("s")  # a setting of its own
    away = as_profile(exported(page, "menu", "settings", "data"))
    advance(matches(away)[0], away)
    away.change(four_colour=True)
    choose(page, away.export())
    tap(page, "take-settings")
    expect(page.locator("[data-id=take-settings]")).to_have_count(0)
    returned = as_profile(exported(page))
    assert (returned.settings, returned.unfinished) == (away.settings, [])
    assert [deal._replace(stamp=None) for deal in past_deals(returned)] == past_deals(away) != []
    tap(page, "close", "close")
    expect(page.locator("[data-id=again]")).to_be_visible()


@pytest.mark.parametrize(
    ("release", "state", "way_out", "facts_of", "expected"),
    [(RELEASE, "turn", "menu", facts, FACTS["browser"]), (SECOND, "over", "leave", second_facts, WHOLE)],
    ids=["first", "second"],
)
def test_the_browser_storage_of_an_earlier_release_opens_whole(
    release, state, way_out, facts_of, expected, new_page, serve, site_files, wait_for_state
):
    page, url = new_page(**PHONE), serve(site_files | {"empty.html": b'<link rel="icon" href="data:,">'}).url
    page.goto(f"{url}empty.html")
    page.evaluate(RESTORE, json.loads((release / "browser.json").read_bytes()))
    page.goto(url)
    wait_for_state(page, state)
    assert facts_of(as_profile(exported(page, way_out, "settings", "data"))) == expected


def test_a_second_tab_follows_with_no_input_and_a_reload_keeps_the_result(open_game, play_deal, wait_for_state):
    watcher = open_game(DEAL, **PHONE)
    wait_for_state(watcher, "turn")
    player = watcher.context.new_page()
    player.goto(watcher.url)
    play_deal(player)
    wait_for_state(watcher, "over")
    player.close()
    watcher.reload()
    wait_for_state(watcher, "over")
    tap(watcher, "leave", "statistics")
    expect(watcher.locator("[data-id=deal-1]")).to_be_visible()
    expect(watcher.locator("[data-id=deal-2]")).to_have_count(0)


def test_two_tabs_with_two_games_each_reload_to_their_own(open_game, play_deal, wait_for_state):
    def hand(tab):
        wait_for_state(tab, "turn")
        return tab.locator("[data-id^=card-]").evaluate_all("cards => cards.map(card => card.dataset.id).sort()")

    first = open_game("speed=instant")
    press(first, "play")
    play_deal(first, moves=2)
    second = first.context.new_page()
    second.goto(first.url)
    assert hand(second) == hand(first)  # a new tab has no game of its own
    press(second, "menu", "leave", "play")
    play_deal(second, moves=2)
    hands = [hand(first), hand(second)]
    for tab in (first, second):
        tab.reload()
    assert [hand(first), hand(second)] == hands != hands[::-1]


def test_a_daily_deal_that_ends_while_localstorage_is_full_counts(open_game, play_deal, wait_for_state):
    page = open_game("speed=instant", **PHONE)
    page.evaluate("() => { lesenkaPage.finished = (told) => (window.told = told) }")
    press(page, "daily", "play")
    play_deal(page, moves=1)
    wait_for_state(page, "turn")
    page.evaluate(FILL)
    listen(page)
    play_deal(page)
    assert "no room left to save" in page.evaluate("said")
    told = json.loads(page.wait_for_function("window.told").json_value())
    page.evaluate(MAKE_ROOM)
    page.reload()
    expect(page.locator("[data-id=daily]")).to_have_accessible_name("Daily deal. 1 day in a row")
    profile = as_profile(exported(page, "settings", "data"))
    assert list(profile.daily_result(daily.today()).scores) == told["scores"]
    assert (len(past_deals(profile)), profile.unfinished) == (1, [])


def test_the_daily_panel_turns_over_at_midnight(open_game):
    page = open_game(**PHONE)
    tap(page, "daily")
    tomorrow = date.today() + timedelta(1)
    page.clock.set_fixed_time(datetime(tomorrow.year, tomorrow.month, tomorrow.day, 0, 1).astimezone())
    expect(page.locator("#controls")).to_contain_text(f"{tomorrow.day} {tomorrow:%B %Y}")


def test_an_embed_posts_a_deal_once_and_comes_back_to_the_game_that_followed(
    new_page, serve, site_files, play_deal, wait_for_state
):
    host = f"""<!doctype html><link rel="icon" href="data:,">
        <iframe src="index.html?{DEAL}" width=700 height=600></iframe>
        <script>window.heard = []; addEventListener("message", ({{ data }}) => heard.push(data));</script>"""
    page = new_page()

    def load(state):
        page.goto(f"{url}host.html")
        page.wait_for_function("heard.length")
        wait_for_state(frame := page.frames[1], state)
        frame.evaluate("focus()")
        return frame

    url = serve(site_files | {"host.html": host.encode()}).url
    play_deal(load("turn"))
    ready, finished = page.wait_for_function("heard[1] && heard").json_value()
    assert (ready["type"], finished["type"], finished["id"][-4:]) == ("ready", "finished", "-1-7")
    frame = load("over")
    page.wait_for_timeout(PAUSE * 1000 + 100)
    frame.locator("[data-id=again]").click()
    wait_for_state(frame, "turn")
    assert len(page.evaluate("heard")) == 1
    cards = frame.locator("[data-id^=card-]").evaluate_all("cards => cards.map(card => card.dataset.id).sort()")
    assert cards == load("turn").locator("[data-id^=card-]").evaluate_all(
        "cards => cards.map(card => card.dataset.id).sort()"
    )
