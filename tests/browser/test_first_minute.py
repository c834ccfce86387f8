"""A newcomer on a phone, from Play to the Ladder."""

from playwright.sync_api import expect

from tests.browser.test_data import PHONE


def test_a_newcomer_is_taught_at_the_table_and_led_on_to_the_ladder(open_game, play_deal, wait_for_state, audit):
    page = open_game("speed=instant", **PHONE)
    page.get_by_role("button", name="Play", exact=True).tap()
    wait_for_state(page, "turn")
    expect(page.locator("[data-id=message]")).to_contain_text("To score, collect four")
    play_deal(page)
    wait_for_state(page, "over")
    audit(page)
    page.get_by_role("button", name="The Ladder").tap()
    expect(page.locator("[data-id=rung-1]")).to_be_focused()
