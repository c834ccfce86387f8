"""The site that an installed copy builds, on an imitation of each host."""

import gzip
import subprocess
import sys
import zipfile

import httpx
import pytest
from playwright.sync_api import expect

from tests.browser.hosts import CloudflarePages, GitHubPages, Itch, Netlify

DEAL = "?deal={}&deck=36&speed=instant"
HOSTS = [Itch, GitHubPages, Netlify, CloudflarePages]
IS_NEW = "lesenkaPython.FS.analyzePath('/lesenka/assets/new.txt').exists"


@pytest.fixture(scope="module")
def releases(install, tmp_path_factory):
    """The itch zip's files, which are the site's, before and after a change to the game."""
    folder = tmp_path_factory.mktemp("hosts")
    target, outside = install("wheel", folder)

    def build():
        subprocess.run([sys.executable, target / "main.py", "build", "--out", "out"], check=True, **outside)
        with zipfile.ZipFile(folder / "out" / "lesenka-itch.zip") as upload:
            return {name: upload.read(name) for name in upload.namelist()}

    first = build()
    (target / "assets" / "new.txt").touch()
    return first, build()


@pytest.fixture
def visit(new_page, serve):
    """visit(host, address) opens the game as a player on that host does, always in one profile, and gives its frame."""
    page = new_page(service_workers="allow")
    project = serve({})

    def open_at(host, address):
        page.goto("about:blank")
        if host is not Itch:
            page.goto(address)
            return page.main_frame
        project.files["index.html"] = Itch.FRAME.format(f"{address}&v=1700000000").encode()
        page.goto(project.url)  # another origin, but not another site: a test profile gives those frames no storage
        page.focus("iframe")
        return page.frames[1]

    return open_at


@pytest.mark.parametrize("host", HOSTS)
def test_a_first_visit_a_return_an_update_and_offline_play(
    host, releases, serve, visit, play_deal, wait_for_state, table_of, wait_for_copy, clear_http_cache
):
    server = serve({}, host)
    address = host.publish(server, releases[0])

    def come_back():
        frame = visit(host, address + DEAL.format(8))
        wait_for_state(frame, "turn")
        return frame

    game = visit(host, address + DEAL.format(7))
    assert play_deal(game) > 3
    wait_for_copy(game)

    game = come_back()
    play_deal(game, moves=2)
    wait_for_state(game, "turn")
    game = come_back()
    position = table_of(game)
    assert not game.evaluate(IS_NEW)
    wait_for_copy(game)

    address = host.publish(server, releases[1])
    wait_for_copy(come_back())
    game = come_back()
    assert game.evaluate(IS_NEW)
    assert table_of(game) == position
    wait_for_copy(game)

    server.files = {}
    clear_http_cache(game.page)
    game.page.context.set_offline(True)
    game.evaluate("document.body.dataset.state = 'loading'; location.reload()")
    wait_for_state(game, "turn")
    assert game.evaluate(IS_NEW)
    assert table_of(game) == position
    if host is Itch:
        game.page.focus("iframe")
    assert play_deal(game, moves=2) == 2


@pytest.mark.parametrize("host", HOSTS)
def test_a_file_that_the_upload_lacks_is_named_and_retry_recovers(host, site_files, serve, visit, wait_for_state):
    lost = next(name for name in site_files if name.startswith("game-"))
    server = serve({}, host)
    # Without 404.html, Cloudflare answers for the lost file with the game's page.
    address = host.publish(server, {name: data for name, data in site_files.items() if name != "404.html"})
    path = next(path for path in server.files if path.endswith(lost))
    del server.files[path]
    game = visit(host, f"{address}?lang=en")
    expect(game.get_by_role("alert")).to_have_text(f"The server did not send {lost}.")
    server.files[path] = site_files[lost]
    with game.expect_navigation():
        game.get_by_role("button", name="Retry").click()
    wait_for_state(game, "menu")
    game.page.errors.clear()


def test_the_imitation_of_itch_has_the_habit_that_rules_out_gzip(serve):
    server = serve({}, Itch)
    address = Itch.publish(server, {"a.bin": gzip.compress(b"unpacked on the way")})
    assert httpx.get(address.replace("index.html", "a.bin"), trust_env=False).content == b"unpacked on the way"
