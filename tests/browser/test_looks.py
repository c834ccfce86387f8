"""The chosen looks, in the page."""

from playwright.sync_api import expect


def test_the_page_takes_the_felts_colour_and_keeps_it(open_game):
    page = open_game(viewport=(390, 844), touch=True)
    for name in ("Settings", "Make it yours", "Felt: Night"):
        page.get_by_role("button", name=name).tap()
    for _ in range(2):
        expect(page.locator("meta[name=theme-color]")).to_have_attribute("content", "rgb(18, 35, 70)", timeout=60_000)
        expect(page.locator("body")).to_have_css("background-color", "rgb(18, 35, 70)")
        page.reload()
