"""Climbing a rung on a phone, and finding it again after a restart and on another device."""

from playwright.sync_api import expect

from tests.browser.conftest import SEEDED
from tests.browser.test_data import PHONE, choose, exported, press, tap


def control(page, id):
    return page.locator(f"[data-id={id}]")


def test_a_climbed_rung_is_there_after_a_restart_and_after_an_import(
    open_game, play_deal, wait_for_state, table_of, audit
):
    page = open_game("speed=instant", **PHONE)
    tap(page, "ladder", "rung-1", "play")
    play_deal(page, moves=2)
    wait_for_state(page, "turn")
    hand = [name for name in table_of(page) if " of " in name]
    page.reload()
    wait_for_state(page, "turn")
    assert [name for name in table_of(page) if " of " in name] == hand != []
    page.evaluate(SEEDED, 100)

    for _ in range(36):  # after a lost try, the same button deals another
        play_deal(page)
        if page.get_by_role("button", name="Climb on").count():
            break
        press(page, "again")
        wait_for_state(page, "turn")
    page.reload()
    wait_for_state(page, "over")
    expect(page.get_by_text("Win the match. Star won")).to_be_attached()
    audit(page)
    tap(page, "again")
    expect(control(page, "rung-2")).to_be_focused()
    audit(page)

    page.reload()
    wait_for_state(page, "menu")
    expect(control(page, "ladder")).to_have_accessible_name("The Ladder. Rung 2 of 12. 1 of 36 stars")

    other = open_game("speed=instant", **PHONE)
    expect(control(other, "ladder")).to_have_accessible_name("The Ladder. 12 rungs, from hares to owls")
    tap(other, "settings", "data")
    choose(other, exported(page, "settings", "data"))
    other.wait_for_function("localStorage['lesenka:slot:ladder']?.includes('win')")
    other.reload()
    tap(other, "ladder", "rung-2", "play")
    wait_for_state(other, "turn")
    expect(other.get_by_text("Rung 2, deal 1 of 3")).to_be_attached()
