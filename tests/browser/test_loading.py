"""The cover: what a visitor sees while the game arrives, and when it can't."""

import functools
import http.server
import threading

import pytest
from playwright.sync_api import expect

from game.text import Words, languages
from game.text.rulebook import summary
from game.web import bundle, site
from game.web.server import Handler

PARTS = ["python", "pyodide", "library", "pygame", "game"]


class Faulty(Handler):
    """Does `server.fault` to the file whose name starts with `server.victim`, after its first half."""

    def send_file(self, data):
        fault = self.server.fault if self.name.startswith(self.server.victim) else None
        if fault is None:
            super().send_file(data)
        elif fault == "404":
            self.send_error(404)
        elif fault == "damage":
            super().send_file(data[:-8] + bytes(8))
        else:
            self.send_response(200)
            self.end_headers()
            self.wfile.write(data[: len(data) // 2])
            if fault == "stall":
                self.server.release.wait(120)
                self.wfile.write(data[len(data) // 2 :])


@pytest.fixture
def faulty(serve, site_files):
    server = serve(site_files, Faulty)
    server.release = threading.Event()
    yield server
    server.release.set()


@pytest.mark.parametrize("language", languages())
def test_the_title_and_rules_show_in_the_visitors_language_before_python_has_come(new_page, faulty, language):
    faulty.victim, faulty.fault = "python-", "stall"
    page = new_page(viewport=(320, 568), locale=f"{language}-CH")
    page.goto(faulty.url)
    words = Words(language)
    expect(page.get_by_role("heading")).to_have_text(words("Lesenka"))
    expect(page.get_by_role("listitem")).to_have_text(summary(words))
    assert page.get_attribute("html", "lang") == language
    assert page.get_attribute("body", "data-state") == "loading"
    assert page.evaluate("cover.scrollWidth") == 320


def test_progress_follows_the_bytes(new_page, faulty, site_files, wait_for_state, axe_source):
    faulty.victim, faulty.fault = "python-", "stall"
    sizes = {name.split("-")[0]: len(data) for name, data in site_files.items() if name.endswith(".bin")}
    share = round(85 * (1 - sizes["python"] / 2 / sum(sizes.values())))
    page = new_page(locale="en-US")
    page.goto(f"{faulty.url}?lang=ru")
    expect(page.get_by_role("progressbar")).to_have_attribute("aria-valuenow", str(share))
    expect(page.get_by_role("heading")).to_have_text("Лесенка")
    page.evaluate(axe_source)
    assert page.evaluate("axe.run('#cover')")["violations"] == []
    faulty.release.set()
    wait_for_state(page, "menu")
    assert page.get_attribute("#cover-progress", "aria-valuenow") == "100"
    expect(page.locator("#cover")).to_be_hidden()


@pytest.mark.parametrize("fault", ["404", "cut", "damage", "stall"])
def test_each_file_that_fails_is_named_and_retry_recovers(new_page, faulty, site_files, wait_for_state, fault):
    said = {"404": "did not send", "stall": "has stopped"}.get(fault, "did not arrive whole")
    page = new_page()
    if fault == "stall":
        page.clock.install()
    for part in PARTS:
        faulty.victim, faulty.fault = f"{part}-", fault
        page.goto(faulty.url)
        while fault == "stall" and page.get_attribute("body", "data-state") == "loading":
            page.clock.run_for(10_000)
        wait_for_state(page, "error")
        message = page.get_by_role("alert").inner_text()
        assert next(name for name in site_files if name.startswith(f"{part}-")) in message
        assert said in message
    faulty.fault = None
    with page.expect_navigation():
        page.get_by_role("button", name="Retry").click()
    wait_for_state(page, "menu")
    page.errors.clear()


@pytest.mark.parametrize(
    ("feature", "said"), [("WebAssembly", "needs WebAssembly"), ("DecompressionStream", "too old")]
)
def test_a_browser_that_cannot_run_the_game_is_told_so(new_page, site_url, feature, said):
    page = new_page()
    page.add_init_script(f"delete window.{feature}")
    page.goto(site_url)
    expect(page.get_by_role("alert")).to_contain_text(said)
    page.errors.clear()


def test_the_sites_page_opened_from_disk_says_what_to_do(new_page, built):
    page = new_page()
    page.goto((built / "site" / "index.html").as_uri())
    expect(page.get_by_role("alert")).to_contain_text("open lesenka.html")
    page.errors.clear()


def test_a_crash_at_start_gives_a_report_to_copy(new_page, serve, monkeypatch, wait_for_state, axe_source):
    files = bundle.gather() | {"main.py": b"raise ValueError('<b>no table</b>')"}
    monkeypatch.setattr(bundle, "gather", lambda: files)
    page = new_page(permissions=["clipboard-read"])
    page.goto(serve(site.build().site).url)
    wait_for_state(page, "error")
    expect(page.get_by_role("alert")).to_contain_text("Something went wrong")
    page.get_by_role("button", name="Copy the report").click()
    assert "ValueError: <b>no table</b>" in page.evaluate("navigator.clipboard.readText()")
    page.evaluate(axe_source)
    assert page.evaluate("axe.run()")["violations"] == []
    page.errors.clear()


def test_a_deal_plays_from_a_folder_of_the_plainest_host(new_page, built, play_deal):
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=built)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        page = new_page()
        page.goto(f"http://127.0.0.1:{server.server_port}/site?deal=7&deck=36&speed=instant")
        try:
            assert play_deal(page) > 3
        finally:
            server.shutdown()


def test_a_deal_plays_from_the_single_file_with_no_network(new_page, built, tmp_path, play_deal):
    file = tmp_path / "присланная игра (1).html"
    file.write_bytes((built / "lesenka.html").read_bytes())
    page = new_page(offline=True)
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(f"{file.as_uri()}?deal=7&deck=36&speed=instant")
    assert play_deal(page) > 3
    assert len(requests) == 1
    assert page.evaluate("lesenkaPage.address") == ""
