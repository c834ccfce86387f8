"""Real taps, keys and drags that were not meant, and pages that differ from the one we wrote."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_input import DEAL, FRAMES, cards, middle, tap_at, told

SIDEWAYS = {"viewport": (844, 390), "touch": True, "patient": False}
PAUSE = 700  # milliseconds


@pytest.fixture
def at_table(open_game, wait_for_state):
    def start(**options):
        wait_for_state(page := open_game(DEAL, **options), "turn")
        return page

    return start


def test_a_double_tap_on_give_up_only_asks(at_table):
    page = at_table(**SIDEWAYS)
    page.tap("[data-id=menu]")
    page.locator("[data-id=give-up]").scroll_into_view_if_needed()
    page.wait_for_timeout(PAUSE)
    tap_at(page, middle(page.locator("[data-id=give-up]")), [0, 0.15, 0.3])
    expect(page.get_by_role("dialog", name="Give up this game?")).to_be_visible()
    page.wait_for_timeout(2 * PAUSE)
    page.tap("[data-id=give-up]")
    expect(page.locator("[data-id=play]")).to_be_visible()


@pytest.mark.parametrize("cancel", ["Escape", "right button", "blur", None])
def test_a_cancelled_drag_plays_nothing(at_table, cancel):
    page = at_table()
    page.mouse.move(*middle(cards(page).first))
    page.mouse.down()
    page.mouse.move(*middle(page.locator("[data-id=row]")), steps=3)
    if cancel == "Escape":
        page.keyboard.press(cancel)
    elif cancel == "blur":
        page.evaluate("dispatchEvent(new Event('blur'))")
    elif cancel:
        page.mouse.click(*middle(page.locator("[data-id=row]")), button="right")
    page.mouse.up()
    page.evaluate(FRAMES, 3)
    assert any(line.startswith("You discard") for line in told(page)) == (cancel is None)


def test_buttons_work_when_a_translator_has_wrapped_their_text(at_table):
    page = at_table()
    wrap = "button => { button.innerHTML = `<font style='display:block;height:100%'>${button.textContent}</font>` }"
    page.locator("[data-id=menu]").evaluate(wrap)
    page.locator("[data-id=menu] font").click()
    expect(page.get_by_role("dialog", name="Menu")).to_be_visible()


def test_the_narration_does_not_outlive_a_handover(open_game):
    page = open_game("speed=instant")
    for id in ("table", "seat-2", "level-person", "done", "play", "reveal"):
        page.click(f"[data-id={id}]")
    page.keyboard.press("c")
    assert "You hold" in told(page)[-1]
    while not page.locator("[data-id=reveal]").count():
        page.keyboard.press("h")
        page.keyboard.press("Enter")
        page.wait_for_function("document.body.dataset.state === 'turn'")
    assert told(page) == []


def test_a_canvas_that_the_browser_has_dropped_is_painted_again(at_table):
    page = at_table()
    before = page.screenshot()
    page.evaluate("canvas.getContext('2d').reset()")
    assert page.screenshot() != before
    page.evaluate("canvas.dispatchEvent(new Event('contextrestored'))")
    assert page.screenshot() == before


def framed(new_page, serve, site_url, wait_for_state, sandbox):
    html = (
        f'<body style="height:3000px"><iframe src="{site_url}" width="900" height="640" sandbox="{sandbox}"></iframe>'
    )
    page = new_page()
    page.goto(serve({"index.html": html.encode(), "favicon.ico": b""}).url)
    wait_for_state(frame := page.frames[1], "menu")
    return page, frame


def test_the_wheel_over_a_framed_games_buttons_scrolls_the_host_page(new_page, serve, site_url, wait_for_state):
    page, frame = framed(new_page, serve, site_url, wait_for_state, "allow-scripts allow-same-origin")
    frame.hover("[data-id=play]")
    page.mouse.wheel(0, 300)
    page.wait_for_function("scrollY > 0")


def test_an_export_that_a_sandbox_forbids_is_not_claimed_and_can_be_copied(new_page, serve, site_url, wait_for_state):
    page, frame = framed(new_page, serve, site_url, wait_for_state, "allow-scripts allow-same-origin")
    for id in ("settings", "data", "export"):
        frame.click(f"[data-id={id}]")
    expect(frame.get_by_role("log")).to_contain_text("does not arrive")
    assert not [line for line in told(frame) if "Saved" in line]
    frame.click("[data-id=copy-export]")
    expect(frame.get_by_role("log")).to_contain_text("Copied.")
    page.errors[:] = [error for error in page.errors if "allow-downloads" not in error]


def test_the_file_input_stays_in_the_page(open_game):
    page = open_game()
    for id in ("settings", "data"):
        page.click(f"[data-id={id}]")
    with page.expect_file_chooser() as chooser:
        page.click("[data-id=import]")
    assert chooser.value.element.evaluate("input => input.isConnected")
