"""Whole deals, by each way of playing."""

import json
import re
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.ui.tour import DEAL, QUERY, TOUR

PHONE = {"viewport": (390, 844), "touch": True, "scale": 3}
MOVES = "[data-id^=move-]:not([aria-disabled])"
CARDS = "[data-id^=card-]"
# For a third of a second after a move, the game takes a tap on a button for the second half of a double tap.
RESTED = """async () => {
  const start = await new Promise(requestAnimationFrame);
  for (let frames = 0, time = start; frames < 8 || time - start < 450; frames++) {
    time = await new Promise(requestAnimationFrame);
  }
}"""
HEAR_RESULTS = "() => { window.results = []; lesenkaPage.finished = json => results.push(JSON.parse(json)) }"


def play_by_pointer(page, wait_for_state, press):
    while wait_for_state(page, "turn", "over") == "turn":
        if not page.locator(MOVES).count():
            press(page.locator(CARDS).first)
        press(page.locator(MOVES).first)
        page.evaluate(RESTED)


def focused(page):
    return page.evaluate("document.activeElement.dataset.id") or ""


@pytest.mark.parametrize("players", [3, 4])
@pytest.mark.parametrize("deck", [36, 52])
def test_a_deal_played_by_clicks_replays_to_the_same_scores_on_the_desktop(open_game, wait_for_state, deck, players):
    page = open_game(f"deal=21&deck={deck}&players={players}&speed=instant")
    page.evaluate(HEAR_RESULTS)
    play_by_pointer(page, wait_for_state, lambda button: button.click())
    [result] = page.evaluate("results")
    command = [sys.executable, "main.py", "replay", "-", "--json"]
    end = json.loads(subprocess.check_output(command, input=result["record"], encoding="utf-8").splitlines()[-1])
    shown = re.findall(r": (\d+) points?\.", page.get_by_role("dialog").inner_text())
    assert end["over"] and any(end["scores"])
    assert end["scores"] == result["scores"] == [int(score) for score in shown]
    assert f"Deck: {deck}" in result["record"] and len(shown) == players


def test_a_match_plays_by_touch_alone_on_a_phone(open_game, wait_for_state):
    page = open_game("speed=instant", **PHONE)
    page.evaluate(HEAR_RESULTS)
    for id in ("deck-36", "table", "match-round", "play"):
        page.tap(f"[data-id={id}]")
    for deal in range(3):
        play_by_pointer(page, wait_for_state, lambda button: button.tap())
        if deal < 2:
            page.get_by_role("button", name="Next deal").tap()
    totals = [sum(scores) for scores in zip(*(it["scores"] for it in page.evaluate("results")), strict=True)]
    expect(page.get_by_role("heading", level=1)).to_contain_text("Match:")
    expect(page.get_by_text("Total.")).to_contain_text("You: {}, Misha: {}, Potap: {}".format(*totals))


def test_a_deal_plays_by_keyboard_alone_with_no_hint(open_game, wait_for_state):
    page = open_game("deck=36&speed=instant")
    page.keyboard.press("Enter")
    while wait_for_state(page, "turn", "over") == "turn":
        assert focused(page).startswith("card-")
        if not page.locator(MOVES).count():
            if focused(page) != page.locator(CARDS).last.get_attribute("data-id"):
                page.keyboard.press("ArrowRight")
            assert focused(page).startswith("card-")
            page.keyboard.press("Space")
        for _ in range(12):
            if focused(page).startswith("move-"):
                break
            page.keyboard.press("Tab")
        assert focused(page).startswith("move-")
        page.keyboard.press("Enter")
    assert focused(page) == "again"


def test_a_deal_plays_by_accessible_names_alone_and_is_narrated(open_game, wait_for_state):
    page = open_game("deal=21&deck=36&speed=instant")
    plays = page.get_by_role("button", name=re.compile("^(Lay|Bank|Take|Discard|End the turn)"), disabled=False)
    while wait_for_state(page, "turn", "over") == "turn":
        if not plays.count():
            card = page.get_by_role("button", name=re.compile(r"^\w+ of \w+$"), pressed=False).first
            name = card.inner_text()
            card.dispatch_event("click")  # as a screen reader does: no pointer, and no place
            expect(page.get_by_role("button", name=name, exact=True, pressed=True)).to_be_focused()
            expect(page.get_by_role("log")).to_contain_text(f"Discard the {name.lower()}")
        plays.first.dispatch_event("click")
    expect(page.get_by_role("log")).to_contain_text("The deal is over.")
    expect(page.get_by_role("dialog", name=re.compile("win"))).to_be_visible()


def test_a_reload_in_mid_deal_resumes_it(open_game, wait_for_state, play_deal, table_of):
    page = open_game("speed=instant")
    page.get_by_role("button", name="Play", exact=True).click()
    play_deal(page, moves=3)
    wait_for_state(page, "turn")
    position = table_of(page)
    page.reload()
    wait_for_state(page, "turn")
    assert table_of(page) == position


def test_a_card_dragged_to_the_row_is_discarded(open_game, wait_for_state):
    page = open_game("deal=7&speed=instant")
    wait_for_state(page, "turn")
    name = page.locator(CARDS).first.inner_text()
    page.locator(CARDS).first.drag_to(page.locator("[data-id=row]"), steps=5)
    expect(page.get_by_role("log")).to_contain_text(f"You discard the {name.lower()}.")


@pytest.mark.parametrize("screen", [{}, {"viewport": (320, 568), "touch": True, "locale": "ru"}], ids=["desk", "phone"])
def test_axe_finds_nothing_on_any_screen(open_game, wait_for_state, play_deal, audit, screen):
    page = open_game(QUERY, **screen)
    wait_for_state(page, "turn")
    audit(page)
    for step in TOUR:
        play_deal(page) if step == DEAL else page.locator(f"[data-id={step}]").dispatch_event("click")
        audit(page)
