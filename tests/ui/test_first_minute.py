"""The start screen, and a newcomer's way from it."""

import pytest

from game.ai.levels import choose
from game.play.match import Match
from game.play.settings import FIRST_TABLE
from game.play.setup import Setup
from game.play.teaching.untold import RULES
from game.text import Words, languages
from game.text.teaching import rule_line
from game.ui.routes import PlayMatch, Show
from tests.driver import Driver
from tests.play.playing import career, finished, started
from tests.ui.looks import faults, with_settings

LINES = {rule_line(Words(), rule): rule for rule in RULES}
DOORS = ["play", "table", "ladder", "daily", "friends", "learning"]


def buttons(driver):
    return [control.id for control in driver.controls.values() if control.focusable]


def message(driver):
    return driver.shell.top.table.shown.message


def told_in_a_deal(driver):
    told = []
    while driver.state == "turn":
        told += [LINES[message(driver)]] if message(driver) in LINES else []
        driver.play(1)
    return told


def test_the_start_screen_has_at_most_nine_controls_and_play_is_first():
    driver = Driver(paints=False)
    assert buttons(driver) == [*DOORS, "learn", "statistics", "settings"]
    finished(driver.shell.profile)
    started(driver.shell.profile, 2)
    assert buttons(Driver(storage=driver.host.storage, paints=False).press("menu", "leave")) == [
        "continue",
        *DOORS,
        "statistics",
        "settings",
    ]


def test_the_rating_is_on_the_start_screen():
    finished((driver := Driver(paints=False)).shell.profile)
    driver = Driver(storage=driver.host.storage, paints=False)
    points = career(driver.shell.profile).rating.points
    assert str(points) in driver.texts and driver.controls["statistics"].label == f"Statistics. Rating {points}"


@pytest.mark.parametrize(
    ("way", "title"),
    [
        ("learning rules", "Rules"),
        ("learning learn", "Tutorial"),
        ("learning puzzles", "Puzzles"),
        ("learning strategy", "Strategy"),
        ("settings language-de", "Einstellungen"),
        ("table deck-52 players-4", "The table"),
        ("friends paste-challenge", "Paste a challenge"),
    ],
)
def test_everything_is_within_reach(way, title):
    assert Driver(paints=False).press(*way.split()).host.page.title == title


def test_friends_pass_one_phone_and_the_usual_table_stays():
    driver = Driver("speed=instant", paints=False).press("friends", "together-2")
    assert "reveal" in driver.controls and driver.shell.stack[1].match.people == (0, 1)
    assert driver.shell.settings.usual == FIRST_TABLE


def test_the_first_play_deals_a_teaching_deal_that_names_the_goal_and_leads_to_the_ladder():
    driver = Driver("speed=instant", paints=False).press("play")
    assert (driver.state, driver.host.page.title, LINES[message(driver)]) == ("turn", "Lesenka: Teaching deal", "goal")
    assert message(driver) in driver.host.spoken
    assert driver.play().shell.top.focus == "ladder"
    assert driver.key("enter").host.page.title == "The Ladder"


def test_each_rule_is_told_once_and_a_reload_loses_none():
    driver = Driver("speed=instant", paints=False).press("play")
    driver = Driver("speed=instant", storage=driver.host.storage, paints=False)
    first = told_in_a_deal(driver)
    driver = Driver("speed=instant", storage=driver.host.storage, paints=False).press("again")
    assert driver.host.page.title == "Lesenka"
    later = [rule for _ in range(3) for rule in (told_in_a_deal(driver), driver.press("again"))[0]]
    assert first[0] == "goal" and "take" in first and later
    assert len({*first, *later}) == len(first) + len(later)


def test_find_it_yourself_is_told_no_play():
    driver = Driver("speed=instant", storage=with_settings(guided=False), paints=False).press("play").play()
    assert driver.state == "over" and not LINES.keys() & driver.host.spoken


@pytest.mark.parametrize("size", [(320, 568), (568, 320)], ids=str)
@pytest.mark.parametrize("language", languages())
def test_every_rule_fits_the_table(size, language):
    driver = Driver("speed=instant", size=size, language=language, paints=False).press("play")
    for rule in RULES:
        driver.shell.top._teacher._rule = rule
        assert faults(driver) == []
        assert rule_line(driver.shell.words, rule) in " ".join(driver.texts)


def test_a_table_that_is_chosen_stays_and_is_not_taught_at():
    driver = Driver("speed=instant", paints=False).press("table", "deck-52", "rivals-amateur", "close")
    driver = Driver("speed=instant", storage=driver.host.storage, paints=False).press("play")
    assert (driver.shell.top.match.setup, driver.host.page.title) == (Setup(), "Lesenka")


def test_a_link_that_names_a_table_sets_it_for_the_visit():
    driver = Driver("deck=52&speed=instant", paints=False).press("play")
    assert (driver.shell.top.match.setup, driver.shell.profile.settings.usual) == (Setup(), FIRST_TABLE)


def test_nobody_who_has_finished_a_deal_from_a_link_is_called_new():
    driver = Driver("deal=7&speed=instant", paints=False)
    assert "learn" in driver.controls
    driver = Driver("deal=8&speed=instant", storage=driver.play().host.storage, paints=False)
    assert driver.state == "turn" and "learn" not in driver.controls
    driver.shell.go(Show.HOME)
    assert "learn" not in driver.settle().controls


def test_the_third_win_offers_the_bears():
    driver, offered = Driver("speed=instant", paints=False), []
    for number in range(1, 30):
        match = Match(FIRST_TABLE, number)
        while not match.over:
            match.play(choose("random" if match.mover else "amateur", match.view(match.mover), 0), None)
        if match.totals[0] > max(match.totals[1:]) and len(offered) < 3:
            driver.shell.go(PlayMatch(driver.shell.lobby.start(match).match))
            offered.append("stronger" in driver.settle().controls)
    assert offered == [False, False, True]
    bears = FIRST_TABLE.with_level("amateur")
    assert driver.press("stronger").shell.top.match.setup == driver.shell.profile.settings.usual == bears
