"""The rules page in a browser, and the ways to it."""

import re

import pytest
from playwright.sync_api import expect

from game.text import languages
from game.web.page import rules_file


@pytest.mark.parametrize("language", languages())
def test_it_fits_the_smallest_phone_and_two_sides_of_a_sheet(new_page, site_url, audit, language):
    page = new_page(viewport=(320, 568), touch=True)
    page.goto(site_url + rules_file(language))
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    audit(page)
    page.click("#hold-back a")
    expect(page.locator("#rule-7 h2")).to_be_in_viewport()
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 2


def test_the_cover_and_the_panel_lead_to_it_in_the_players_language_and_play_leads_back(
    new_page, site_url, wait_for_state
):
    page = new_page(locale="de")
    held = []
    page.route("**/game-*.bin", lambda route: held.append(route))

    def opened_by(selector):
        with page.expect_popup() as popup:
            page.click(selector)
        popup.value.wait_for_url("**/rules*")
        return popup.value

    page.goto(site_url)
    assert opened_by("#cover-link").url == f"{site_url}rules-de.html"
    held.pop().continue_()
    page.unroute("**/game-*.bin")
    for control in ("settings", "language-ru", "close", "learning", "rules"):
        page.click(f"[data-id={control}]")
    assert page.title() == "Лесенка"
    rules = opened_by("[data-id=rules-page]")
    assert rules.url == f"{site_url}rules-ru.html"
    rules.click("header .play")
    wait_for_state(rules, "turn")


def test_in_a_frame_that_may_open_no_tab_it_takes_the_games_place(new_page, serve, site_files):
    frame = '<link rel="icon" href="data:,"><iframe src="index.html" sandbox="allow-scripts" height="600"></iframe>'
    page = new_page()
    page.goto(serve(site_files | {"blog.html": frame.encode()}).url + "blog.html")
    game = page.frame_locator("iframe")
    expect(game.get_by_role("alert")).to_contain_text("allow-same-origin")  # a game that fails still has its rules
    game.locator("#cover-link").click()
    expect(game.locator("#rule-1")).to_be_visible()
    page.errors.clear()


def test_where_no_script_runs_the_cover_says_so_and_the_rules_can_be_read(new_page, site_url):
    page = new_page(java_script_enabled=False)
    page.goto(site_url)
    expect(page.locator("#cover p[lang=en]")).to_have_text("This game needs JavaScript.")
    expect(page.locator("#cover-progress")).to_be_hidden()
    page.click("#cover-link")
    expect(page.locator("#rule-11")).to_be_visible()
