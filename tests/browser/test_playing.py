"""Whole deals, by each way of playing."""

import json
import re
import subprocess
import sys
from itertools import combinations
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.test_input import told
from tests.browser.test_storage import RESTORE
from tests.ui.tour import DEAL, QUERY, TOUR, VETERANS_TOUR, veteran

PHONE = {"viewport": (390, 844), "touch": True, "scale": 3}
MOVES = "[data-id^=move-]:not([aria-disabled])"
CARDS = "[data-id^=card-]"
RESTED = "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"
BOTH_WAYS = pytest.mark.parametrize("guided", [True, False], ids=["guided", "find it yourself"])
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
    places = page.get_by_role("dialog").inner_text()
    shown = [score for name in result["names"] for score in re.findall(rf"{name}: (\d+) points?\.", places)]
    assert end["over"] and any(end["scores"])
    assert end["scores"] == result["scores"] == [int(score) for score in shown]
    assert f"Deck: {deck}" in result["record"] and len(shown) == players


def test_a_match_plays_by_touch_alone_on_a_phone(open_game, wait_for_state):
    page = open_game("speed=instant", **PHONE)
    page.evaluate(HEAR_RESULTS)
    for id in ("table", "deck-36", "match-round", "play"):
        page.tap(f"[data-id={id}]")
    for deal in range(3):
        play_by_pointer(page, wait_for_state, lambda button: button.tap())
        if deal < 2:
            page.get_by_role("button", name="Next deal").tap()
    totals = [sum(scores) for scores in zip(*(it["scores"] for it in page.evaluate("results")), strict=True)]
    expect(page.get_by_role("heading", level=1)).to_contain_text("Match:")
    page.get_by_role("button", name="Score sheet").tap()
    expect(page.get_by_text("Total.")).to_contain_text("You: {}, Zaika: {}, Pushok: {}".format(*totals))


def reopened(page, guided, wait_for_state):
    """The same page, for somebody who has chosen this way of playing."""
    page.evaluate(
        f"localStorage['lesenka:slot:settings'] = JSON.stringify({json.dumps({'format': 1, 'guided': guided})})"
    )
    page.reload()
    wait_for_state(page, "menu", "turn")
    return page


@BOTH_WAYS
def test_a_deal_plays_by_keyboard_alone_with_no_hint(open_game, wait_for_state, guided):
    page = reopened(open_game("deal=21&deck=36&speed=instant"), guided, wait_for_state)
    draws = 0
    while wait_for_state(page, "turn", "over") == "turn":
        if focused(page) == "draw":
            draws += 1
            page.keyboard.press("Enter")
            continue
        assert focused(page).startswith("card-")
        if not guided:  # try each card, and then each three, until its first button is a move that the rules allow
            keys = "123456"[: page.locator(CARDS).count()]
            for picks in (*keys, *combinations(keys, 3)):
                for key in (*picks, "Enter"):
                    page.keyboard.press(key)
                if not page.locator(f"{CARDS}[aria-pressed=true]").count():
                    break
                page.keyboard.press("Escape")
            else:
                pytest.fail("no card leads to a move")
            continue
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
    assert focused(page) == "again" and bool(draws) != guided


@BOTH_WAYS
def test_a_deal_plays_by_accessible_names_alone_and_is_narrated(open_game, wait_for_state, audit, guided):
    page = reopened(open_game("deal=21&deck=36&speed=instant"), guided, wait_for_state)
    draw, random = page.get_by_role("button", name="Draw a card", disabled=False), Random(0)
    plays = page.get_by_role("button", name=re.compile("^(Lay|Bank|Take|Discard|End the turn)"), disabled=False)
    while wait_for_state(page, "turn", "over") == "turn":
        if draw.count():
            if random.random() < 0.3:
                audit(page)
            draw.dispatch_event("click")
            continue
        if not plays.count() or told(page)[-1].startswith("Rule"):
            is_bound = told(page)[-1].startswith(("Rule 7", "Rule 4"))  # only a meld, all picked, will do
            while (picked := page.get_by_role("button", pressed=True)).count():
                picked.first.dispatch_event("click")
            for _ in range(3 if is_bound and not guided else 1):
                cards = page.get_by_role("button", name=re.compile(r"^\w+ of \w+$"), pressed=False)
                card = cards.nth(random.randrange(cards.count()))
                name = card.inner_text()
                card.dispatch_event("click")  # as a screen reader does: no pointer, and no place
                expect(page.get_by_role("button", name=name, exact=True, pressed=True)).to_be_focused()
            if guided:
                expect(page.get_by_role("log")).to_contain_text(f"Discard the {name.lower()}")
        plays.first.dispatch_event("click")
    expect(page.get_by_role("log")).to_contain_text("The deal is over.")
    outcome = page.get_by_role("dialog", name=re.compile("win|draw")).get_by_role("heading", level=1).inner_text()
    expect(page.get_by_role("log")).to_contain_text(f"The deal is over. {outcome}")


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


def test_nor_on_those_that_only_a_long_past_brings(new_page, serve, site_files, wait_for_state, audit):
    page, url = new_page((320, 568), True), serve(site_files | {"empty.html": b'<link rel="icon" href="data:,">'}).url
    storage, fragment = veteran()
    slots = {f"lesenka:slot:{name}": text for name, text in storage.texts.items()}
    page.goto(f"{url}empty.html")
    page.evaluate(RESTORE, {"localStorage": slots, "indexedDB": storage.lines.all})
    page.goto(f"{url}?speed=instant#{fragment}")
    for step in VETERANS_TOUR:
        page.locator(f"[data-id={step}]").wait_for()
        audit(page)
        page.locator(f"[data-id={step}]").dispatch_event("click")
    wait_for_state(page, "turn")
