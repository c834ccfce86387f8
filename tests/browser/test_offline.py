"""After one visit the site needs no network, and an update is all or nothing."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from game.web import bundle, pins, site
from game.web.server import Handler
from tests.browser.hosts import GitHubPages

DEAL = "?deal=7&deck=36&speed=instant"
RELEASED = Path(__file__).with_name("first_release")


@pytest.fixture
def visit(new_page, serve, site_files, wait_for_state):
    server = serve(site_files)
    page = new_page(service_workers="allow")
    page.goto(server.url + DEAL)
    wait_for_state(page, "turn")
    page.wait_for_function("navigator.serviceWorker.controller")
    return page, server


def test_after_one_visit_a_deal_plays_offline_and_the_rules_open(visit, play_deal):
    page, server = visit
    server.files.clear()
    page.context.set_offline(True)
    page.reload()
    assert play_deal(page) > 3
    for address, name in [("rules-ru.html#rule-7", "Лесенка"), ("rules", "Lesenka")]:  # Cloudflare drops ".html"
        page.goto(server.url + address)
        expect(page.locator("h1")).to_have_text(name)


def test_the_site_can_be_installed(visit):
    page, _ = visit
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["manifest"]["display"] == "kStandalone"
    assert {icon["sizes"] for icon in manifest["manifest"]["icons"]} == {"192x192", "512x512"}


def test_an_update_is_never_mixed_and_keeps_the_saved_deal(
    visit, site_files, monkeypatch, play_deal, wait_for_state, table_of, wait_for_copy
):
    page, server = visit
    files = bundle.gather() | {"assets/new.txt": b""}
    monkeypatch.setattr(bundle, "gather", lambda has_relay: files)
    new = site.build().site
    (changed,) = new.keys() - site_files.keys()

    def load():
        """Whether the page and the game are new. Either way, the deal is where it was left."""
        page.reload()
        wait_for_state(page, "turn")
        assert table_of(page) == position
        new_page = page.evaluate("lesenkaBuild.files.game.name") == changed
        new_game = page.evaluate("lesenkaPython.FS.analyzePath('/lesenka/assets/new.txt').exists")
        return new_page, new_game

    play_deal(page, moves=2)
    page.reload()
    wait_for_state(page, "turn")
    position = table_of(page)
    half_uploaded = [
        site_files | {name: new[name] for name in ("sw.js", "index.html")},
        new | {changed: new[changed][:-100]},
        new | {"index.html": site_files["index.html"]},
        new | {"rules.html": site_files["rules.html"]},
    ]
    for server.files in half_uploaded:
        wait_for_copy(page)
        assert load() == (False, False)
        wait_for_copy(page)  # that load looks for an update too: let it end before the files change
    page.errors.clear()  # the worker reports each refused update

    server.files = new
    wait_for_copy(page)  # as the first load after publishing does
    assert load() == (True, True)


def test_a_bad_file_in_the_offline_copy_is_fetched_again(visit, wait_for_state):
    page, _ = visit
    page.evaluate("""async () => {
      const cache = await caches.open((await caches.keys())[0]);
      await cache.put(lesenkaBuild.files.game.name, new Response("rot"));
    }""")
    page.reload()
    wait_for_state(page, "turn")


class Moved(GitHubPages):
    """Once `server.home` is set, the old folder redirects there."""

    def route(self):
        if self.server.home and self.name.startswith(self.folder):
            self.redirect(301, self.server.home + self.path.partition("?")[0].removeprefix(f"/{self.folder}"))
        else:
            super().route()


@pytest.fixture
def before_a_move(new_page, serve, site_files, play_deal, wait_for_state, wait_for_copy):
    server = serve({}, Moved)
    server.home = None
    address = Moved.publish(server, site_files) + DEAL
    page = new_page(service_workers="allow")
    page.goto(address)
    play_deal(page, moves=2)
    wait_for_copy(page)
    page.goto(address)
    wait_for_state(page, "turn")
    wait_for_copy(page)
    return page, server, address


def test_a_player_follows_a_site_to_its_new_folder_with_the_saved_deal(
    before_a_move, site_files, wait_for_state, table_of, clear_http_cache
):
    page, server, address = before_a_move
    position = table_of(page)
    server.files = {f"games/new/{name}": data for name, data in site_files.items()}
    server.home = "/games/new/"
    page.goto(address)
    wait_for_state(page, "turn")
    page.evaluate("async () => { while ((await caches.keys()).length) await new Promise(go => setTimeout(go, 50)) }")
    clear_http_cache(page)
    page.goto(address)
    wait_for_state(page, "turn")
    assert page.url.startswith(f"{server.url}games/new/")
    assert table_of(page) == position
    page.close()
    page.errors.clear()  # the browser logs that it won't update the worker through a redirect


def test_after_a_move_to_another_origin_the_saves_stay_in_reach_and_a_link_leads_on(
    before_a_move, serve, site_files, wait_for_state, table_of, audit
):
    page, server, address = before_a_move
    position = table_of(page)
    asked = []
    new_home = serve(site_files, type("Heard", (Handler,), {"log_request": lambda self, *_: asked.append(self.path)}))
    server.home = new_home.url
    page.goto(address)
    expect(page.locator("#moved")).to_contain_text("export it here")
    expect(page.locator("#moved")).to_be_visible()
    audit(page)
    assert asked == []
    page.get_by_role("link", name="Open the new address").click()
    page.wait_for_url(f"{new_home.url}*")
    wait_for_state(page, "turn")
    page.goto(address)
    wait_for_state(page, "turn")
    assert table_of(page) == position
    page.close()  # the browser reports each redirect that the page refuses to follow, for as long as it is open
    page.errors.clear()
    page.foreign.clear()


def test_the_first_releases_offline_copy_gives_way_and_its_saves_open(
    new_page, serve, site_files, wait_for_state, wait_for_copy
):
    """Its own worker and what it stored after one deal and two moves of the next, with a stand-in for its game."""
    old = {"index.html": b'<html><link rel="icon" href="data:,">first</html>', f"game-{'0' * 12}.bin": b"\x1f\x8b"}
    release = {"version": "first", "files": {name: pins.digest(data) for name, data in old.items()}}
    old["sw.js"] = (RELEASED / "sw.js").read_bytes().replace(b"__RELEASE__", json.dumps(release).encode())
    server = serve(old)
    stored = json.loads((RELEASED / "storage.json").read_bytes()) | {"origin": server.url.rstrip("/")}
    page = new_page(service_workers="allow", storage_state={"cookies": [], "origins": [stored]})
    page.goto(server.url)
    page.evaluate("navigator.serviceWorker.register('sw.js', { updateViaCache: 'none' }).then(() => {})")
    wait_for_copy(page)

    server.files = site_files
    page.reload()
    assert page.inner_text("body") == "first"
    wait_for_copy(page)
    server.files = {}
    page.context.set_offline(True)
    page.goto(f"{server.url}?speed=instant")
    wait_for_state(page, "turn")
    hand = page.locator("[data-id^=card-]").evaluate_all("cards => cards.map(card => card.dataset.id)")
    assert set(hand) == {f"card-{number}" for number in (9, 18, 32, 38, 43, 47)}  # as that release showed it
