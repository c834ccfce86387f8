"""storage.js in Chromium. Most tests drive it from this process, through the game's own BrowserStorage."""

import pytest

from build.kills.stops import Script, reload_page, storage_of
from game import ASSETS
from game.host.browser_storage import BrowserStorage
from game.host.desktop_storage import DesktopStorage
from game.play.profile import Profile
from game.store.notices import Notice
from tests.play.playing import SAMPLES, advance, finished, matches, past_deals, snapshots, started
from tests.store.storage_contract import check_contract, read_history

SCRIPT = (ASSETS / "web" / "storage.js").read_text("utf-8")
PAGE = f'<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><script>{SCRIPT}</script>'.encode()
FRAMED = b'<!doctype html><link rel="icon" href="data:,"><iframe sandbox="allow-scripts" src="bare.html"></iframe>'
DELIVERED = "!Object.keys(localStorage).some(key => key.startsWith('lesenka:outbox:'))"
SIZE = "JSON.parse(lesenkaStorage.call('historySize')).value"
NO_ANSWER = "indexedDB.open = () => ({})"
LATE = """const open = indexedDB.open.bind(indexedDB);
indexedDB.open = (...names) => {
  const request = open(...names), late = {};
  request.onsuccess = () => (window.answer = () => Object.assign(late, { result: request.result }).onsuccess());
  return late;
}"""
HURRY = "const wait = setTimeout; setTimeout = (action) => wait(action, 50);"
FILL = """() => {
  for (let size = 1 << 22, key = 0; size; key++) {
    try { localStorage.setItem(`${key}`, "x".repeat(size)); } catch { size >>= 1; }
  }
}"""
MAKE_ROOM = "Object.keys(localStorage).filter(key => /^[0-9]/.test(key)).forEach(key => localStorage.removeItem(key))"
RESTORE = """async ({ localStorage: slots, indexedDB: history }) => {
  Object.assign(localStorage, slots);
  const request = indexedDB.open("lesenka", 1);
  request.onupgradeneeded = () => {
    const store = request.result.createObjectStore("history", { autoIncrement: true });
    for (const text of history) store.add(text);
  };
  await new Promise((done) => (request.onsuccess = done));
}"""
ENTRIES = """() => new Promise((done) => {
  indexedDB.open("lesenka").onsuccess = ({ target }) => {
    target.result.transaction("history").objectStore("history").count().onsuccess = (it) => done(it.target.result);
  };
})"""


def loaded(frame):
    return Profile(storage_of(frame))


@pytest.fixture
def page(new_page, serve):
    page = new_page()
    page.goto(serve({"bare.html": PAGE, "framed.html": FRAMED}).url + "bare.html")
    return page


def second_tab(page):
    tab = page.context.new_page()
    tab.goto(page.url)
    return tab


class Settled:
    """Chromium hands one tab's localStorage to another a moment later. This waits for it after each call."""

    isQuiet = False

    def __init__(self, tab, other):
        self._script, self._tab, self._other = Script(tab), tab, other

    def call(self, name, *texts):
        news, size = self._tab.evaluate("localStorage['lesenka:news']"), self._tab.evaluate(SIZE)
        answer = self._script.call(name, *texts)
        if name == "appendHistory" and (grown := self._tab.evaluate(SIZE)) > size:
            self._tab.wait_for_function("news => (localStorage['lesenka:news'] ?? null) !== news", arg=news, polling=5)
            self._other.wait_for_function(f"{SIZE} >= {grown}", polling=5)
        everything = "JSON.stringify(Object.entries(localStorage).sort())"
        self._other.wait_for_function(f"all => {everything} === all", arg=self._tab.evaluate(everything), polling=5)
        return answer


def two_tabs(page):
    tab = second_tab(page)
    return BrowserStorage(Settled(page, tab)), BrowserStorage(Settled(tab, page))


def test_the_contract_leaves_other_games_alone(page):
    page.evaluate("localStorage.setItem('a', 'theirs')")
    check_contract(*two_tabs(page))
    assert page.evaluate("localStorage.getItem('a')") == "theirs"


def test_two_tabs_in_one_match_keep_both_lines(page):
    first, second = map(Profile, two_tabs(page))
    ours = started(first, moves=0)
    (theirs,) = matches(second)
    theirs.play(theirs.view(theirs.mover).legal()[-1], None)
    second.save(theirs)
    advance(ours, first, 1)
    assert first.take_notices() == [Notice.CHANGED_ELSEWHERE]
    assert set(snapshots(second)) == {ours.snapshot(), theirs.snapshot()}


def test_a_deal_outlives_a_page_that_closes_before_indexeddb_answers(page):
    page.evaluate(f"() => {{ {NO_ANSWER}; {HURRY} }}")
    finished(Profile(storage_of(page)))
    assert not page.evaluate(DELIVERED)
    page.reload()
    assert loaded(page).statistics().fair.deals == 1
    page.wait_for_function(DELIVERED)
    page.reload()
    assert loaded(page).statistics().fair.deals == 1


@pytest.mark.parametrize(
    "fault",
    [NO_ANSWER, "indexedDB.open = () => { throw new DOMException('', 'SecurityError') }", "delete window.indexedDB"],
    ids=["silent", "refusing", "missing"],
)
def test_without_indexeddb_the_history_stays_in_localstorage(fault, page):
    page.add_init_script(f"{fault}; {HURRY}")
    page.reload()
    finished(profile := loaded(page))
    assert profile.take_notices() == [] and not page.evaluate(DELIVERED)
    page.reload()
    assert loaded(page).statistics().fair.deals == 1


def test_what_indexeddb_hands_over_too_late_for_the_start_is_news(page):
    finished(loaded(page))
    page.wait_for_function(DELIVERED)
    page.reload()
    page.evaluate(f"() => {{ {LATE}; {HURRY} }}")
    profile = loaded(page)
    assert past_deals(profile) == [] and not profile.has_news()
    page.wait_for_function("'answer' in window")
    page.evaluate("answer()")
    page.wait_for_function("!lesenkaStorage.isQuiet")
    assert profile.has_news() and profile.statistics().fair.deals == 1


def test_thousands_of_small_entries_are_joined_with_every_line_in_its_place(page):
    lines = [f'{{"id": "line-{number}", "pad": "{"x" * (number % 90)}"}}' for number in range(3000)]
    page.evaluate(RESTORE, {"localStorage": {}, "indexedDB": lines[:-1]})
    storage = storage_of(page)
    storage.append_history(lines[-1:])
    page.wait_for_function(DELIVERED)
    assert read_history(storage) == lines and page.evaluate(ENTRIES) < len(lines) / 4
    page.reload()
    assert read_history(storage_of(page)) == lines


def test_a_sandboxed_frame_plays_on_and_exports(page):
    page.goto(page.url.replace("bare", "framed"))
    profile = loaded(page.frames[1])
    finished(profile)
    assert (profile.take_notices(), profile.statistics().fair.deals) == ([Notice.DENIED], 1)
    assert profile.export().count(b'"finished"') == 1


def test_a_page_from_disk_saves(new_page, tmp_path):
    (tmp_path / "bare.html").write_bytes(PAGE)
    page = new_page()
    page.goto((tmp_path / "bare.html").as_uri())
    finished(profile := loaded(page))
    match = started(profile, 2)
    page.reload()
    profile = loaded(page)
    assert (snapshots(profile), profile.statistics().fair.deals, profile.take_notices()) == ([match.snapshot()], 1, [])


def test_full_storage_gives_a_notice_and_keeps_the_last_save(page):
    profile = loaded(page)
    match = started(profile)
    before = match.snapshot()
    page.evaluate(FILL)
    advance(match, profile, 20)
    assert profile.take_notices() == [Notice.FULL]
    page.reload()
    (kept,) = snapshots(loaded(page))
    assert kept.continues(before) and kept != match.snapshot()


def test_a_late_refusal_by_indexeddb_is_told(page):
    storage = storage_of(page)
    page.evaluate(FILL)
    page.evaluate("() => { IDBObjectStore.prototype.add = () => { throw new DOMException('', 'QuotaExceededError') } }")
    storage.append_history(["x" * 100_000, "too much for the outbox"])
    page.wait_for_function("!lesenkaStorage.isQuiet")
    assert Profile(storage).take_notices() == [Notice.FULL]


def test_from_the_desktop_to_a_wiped_browser_and_back(page, tmp_path):
    loaded(page).import_((SAMPLES / "export-1.json").read_bytes())
    page.reload()
    browser = loaded(page)
    advance(matches(browser)[0], browser, 3)
    page.wait_for_function(DELIVERED)
    Profile(DesktopStorage(tmp_path)).import_(browser.export())
    desktop = Profile(DesktopStorage(tmp_path))
    assert (snapshots(desktop), desktop.settings) == (snapshots(browser), browser.settings)
    assert desktop.statistics() == browser.statistics() and desktop.statistics().fair.deals == 2

    page.context.new_cdp_session(page).send(
        "Storage.clearDataForOrigin", {"origin": page.evaluate("origin"), "storageTypes": "all"}
    )
    page.reload()
    wiped = loaded(page)
    assert (wiped.unfinished, past_deals(wiped)) == ([], [])
    wiped.import_(desktop.export())
    page.reload()
    again = loaded(page)
    assert (snapshots(again), again.statistics()) == (snapshots(desktop), desktop.statistics())


def test_the_real_game_resumes_after_reloads_at_random_moments(new_page, site_url):
    page = new_page(viewport=(640, 480))
    counts = reload_page(3, page, site_url)
    assert counts["resumed at the last move"] >= 2 and counts["moves"] > 0
