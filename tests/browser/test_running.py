"""The page once the game is up: at rest, and after a crash."""

from playwright.sync_api import expect

DEAL = "deal=7&deck=36&speed=instant"
WATCH = """
window.seen = { frames: 0, redraws: 0 };
window.nextFrame = requestAnimationFrame.bind(window);
window.requestAnimationFrame = (callback) => (seen.frames++, nextFrame(callback));
const { putImageData } = CanvasRenderingContext2D.prototype;
CanvasRenderingContext2D.prototype.putImageData = function (...picture) {
  seen.redraws++;
  putImageData.apply(this, picture);
};
window.quietFor = async (frames) => {
  const before = JSON.stringify(seen);
  while (frames--) await new Promise(nextFrame);
  return JSON.stringify(seen) === before;
};
"""
BREAK_THE_PAINTER = """
from game.render.painter import Painter
Painter._lay = lambda *arguments: 1 / 0
"""


def test_waiting_for_the_player_the_game_asks_for_no_frames(new_page, site_url, wait_for_state):
    page = new_page()
    page.add_init_script(WATCH)
    page.goto(f"{site_url}?{DEAL}")
    wait_for_state(page, "turn")
    assert any(page.evaluate("quietFor(30)") for _ in range(120)), "the game never comes to rest"
    assert page.evaluate("quietFor(120)")
    redraws = page.evaluate("seen.redraws")
    page.keyboard.press("h")
    page.wait_for_function("before => seen.redraws > before", arg=redraws)


def test_a_crash_in_mid_turn_is_explained_and_retry_resumes_the_deal(open_game, play_deal, wait_for_state, table_of):
    page = open_game(DEAL)
    play_deal(page, moves=2)
    page.reload()
    wait_for_state(page, "turn")
    position = table_of(page)
    page.evaluate("script => lesenkaPython.runPython(script)", BREAK_THE_PAINTER)
    page.keyboard.press("h")
    wait_for_state(page, "error")
    expect(page.get_by_role("alert")).to_contain_text("Something went wrong")
    report = page.get_by_role("textbox", name="Report").input_value()
    assert "ZeroDivisionError" in report and "game/render/painter.py" in report
    with page.expect_navigation():
        page.keyboard.press("Enter")
    wait_for_state(page, "turn")
    assert table_of(page) == position
    page.errors.clear()
