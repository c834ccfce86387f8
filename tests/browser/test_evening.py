"""The rating, the tally, the calendar and a bot's seat, in a real page."""

from datetime import date, timedelta

from playwright.sync_api import expect

from game.play.career.rating import rating_of
from game.play.memory import MemoryStorage
from game.play.profile import Profile
from tests.browser.test_data import PHONE, choose, press, tap
from tests.cli.test_bots import TABLE
from tests.play.playing import finished, started
from tests.ui.test_evening import whole_accuracy

SLOW = 90_000


def control(page, id):
    return page.locator(f'[data-id="{id}"]')


def test_imported_deals_are_rated_here_and_a_bots_seat_runs_nothing(open_game, wait_for_state, play_deal, audit):
    theirs = Profile(MemoryStorage())
    rating = rating_of([whole_accuracy(finished(theirs, number)) for number in (3, 5)])
    started(theirs, 7, 4, setup=TABLE)
    page = open_game("speed=instant", **PHONE)
    tap(page, "settings", "data")
    choose(page, theirs.export())
    expect(page.get_by_role("dialog")).to_contain_text("2", timeout=SLOW)
    press(page, "close", "close", "statistics")
    expect(control(page, "rating")).to_contain_text(f"Rating: {rating.points}. ", timeout=SLOW)
    audit(page)

    press(page, "close", "continue")
    while wait_for_state(page, "turn", "menu") == "turn" or not control(page, "stand-in").count():
        if page.evaluate("document.body.dataset.state") == "turn":
            play_deal(page, 1)
    expect(page.get_by_role("dialog")).to_contain_text("bots play only on the desktop")
    audit(page)
    press(page, "stand-in")
    play_deal(page)


def test_the_tally_outlasts_a_reload(open_game, wait_for_state, play_deal, audit):
    page = open_game("deal=7&deck=36&level=beginner&speed=instant", **PHONE)
    play_deal(page)
    press(page, "again")
    wait_for_state(page, "turn")
    play_deal(page)
    expect(control(page, "tally")).to_contain_text("Wins in 2 deals at this table. You: ", timeout=SLOW)
    told = control(page, "tally").text_content()
    audit(page)
    page.reload()
    wait_for_state(page, "over")
    expect(control(page, "tally")).to_have_text(told, timeout=SLOW)


def test_a_missed_day_is_played_from_the_calendar(open_game, wait_for_state, play_deal, audit):
    page, missed = open_game("speed=instant", **PHONE), date.today().replace(day=1) - timedelta(2)
    tap(page, "daily", "calendar", "earlier", f"day-{missed}")
    audit(page)
    tap(page, "play")
    play_deal(page)
    page.reload()
    wait_for_state(page, "over")
    press(page, "calendar")
    expect(control(page, f"day-{missed}")).to_contain_text("played later", timeout=SLOW)
    press(page, "close", "leave", "daily")
    expect(page.get_by_role("dialog")).to_contain_text("Start a streak")
