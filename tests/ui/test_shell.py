"""What all screens share: Back, the focus, the language and the settings."""

from game.ui.kit.focus import on_screen
from game.ui.kit.intents import Back
from tests.driver import Driver
from tests.ui.looks import within


def test_back_closes_one_panel_at_a_time_and_the_focus_returns():
    driver = Driver().press("table", "seat-2")
    assert driver.send(Back()).host.page.focus == "seat-2"
    page = driver.send(Back()).host.page
    assert (page.title, page.focus, page.can_go_back) == ("Lesenka", "table", False)


def test_tab_reaches_every_control_and_scrolls_it_into_view():
    driver = Driver(size=(568, 320)).press("settings").key("tab")
    focusable, seen = {id for id, control in driver.controls.items() if control.focusable}, set()
    for _ in focusable:
        page = driver.key("tab").host.page
        control = driver.controls[page.focus]
        assert not control.scrolls or within(on_screen(control, page.scroll), page.scroller.rect)
        seen.add(page.focus)
    assert seen == focusable


def test_keys_scroll_through_text():
    page = Driver().press("learning", "rules").key("end").host.page
    assert page.scroll == page.scroller.reach > 0


def test_the_language_follows_the_system_and_changes_in_play():
    driver = Driver("deal=7&speed=instant", language="de-AT")
    view = driver.shell.top.table.view
    assert driver.host.page.language == "de"
    driver.press("menu", "settings", "language-ru", "close", "resume")
    assert driver.shell.top.table.view == view and "Вы" in driver.texts
    assert Driver(language="de", storage=driver.host.storage).host.page.language == "ru"


def test_a_links_settings_last_only_for_the_visit():
    driver = Driver("lang=ru&speed=instant").press("settings", "four-colour")
    settings = Driver(storage=driver.host.storage).shell.settings
    assert (settings.language, settings.speed, settings.four_colour) == ("", "normal", True)


def test_letter_keys_can_be_switched_off():
    driver = Driver().key("help").press("letter-keys", "close").key("m")
    assert driver.shell.settings.sound


def test_a_typed_name_keeps_its_spaces_and_sits_at_the_table():
    driver = Driver("speed=instant").press("table", "seat-2").type("name", "Тётя ")
    driver.type("name", driver.controls["name"].value + "Валя").press("done", "play")
    assert "Тётя Валя" in driver.texts


def test_the_games_clock_never_goes_back():
    driver = Driver("deal=7")
    driver.resize(760, 390).shell.refresh()
    driver.frame()
    before = driver.shell.now
    driver.frame(-0.01)
    assert driver.shell.now == before


def test_at_rest_nothing_is_painted():
    driver = Driver("deal=7")
    flips = driver.host.flips
    assert not driver.frame() and driver.host.flips == flips
