"""After one visit the site needs no network, and an update is all or nothing."""

import pytest

from game.web import bundle, site

DEAL = "?deal=7&deck=36&speed=instant"
UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  while (registration.installing || registration.waiting || registration.active.state !== "activated") {
    await new Promise((resume) => setTimeout(resume, 50));
  }
}"""


@pytest.fixture
def visit(new_page, serve, site_files, wait_for_state):
    server = serve(site_files)
    page = new_page(service_workers="allow")
    page.goto(server.url + DEAL)
    wait_for_state(page, "turn")
    page.wait_for_function("navigator.serviceWorker.controller")
    return page, server


def test_after_one_visit_a_deal_plays_offline(visit, play_deal):
    page, server = visit
    server.files.clear()
    page.context.set_offline(True)
    page.reload()
    assert play_deal(page) > 3


def test_the_site_can_be_installed(visit):
    page, _ = visit
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["manifest"]["display"] == "kStandalone"
    assert {icon["sizes"] for icon in manifest["manifest"]["icons"]} == {"192x192", "512x512"}


def test_an_update_is_never_mixed_and_keeps_the_saved_deal(
    visit, site_files, monkeypatch, play_deal, wait_for_state, table_of
):
    page, server = visit
    files = bundle.gather() | {"assets/new.txt": b""}
    monkeypatch.setattr(bundle, "gather", lambda: files)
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
    ]
    for server.files in half_uploaded:
        page.evaluate(UPDATE)
        assert load() == (False, False)
        page.evaluate(UPDATE)  # that load looks for an update too: let it end before the files change
    page.errors.clear()  # the worker reports each refused update

    server.files = new
    page.evaluate(UPDATE)  # as the first load after publishing does
    assert load() == (True, True)
