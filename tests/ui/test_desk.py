"""A reload finds the cards as the player left them, and a slow device meets the same moves as a quick one."""

from game.ui.kit.intents import Drag, Key
from tests.driver import Driver

LINK = "deal=5&level=beginner&speed=instant"


def hand(driver):
    return list(driver.shell.top.table.layout.hand)


def reloaded(driver):
    return Driver(LINK, storage=driver.host.storage)


def discard(driver):
    return driver.key("1", "d")


def test_an_arranged_hand_stays_so_over_a_reload_until_it_is_sorted():
    driver = Driver(LINK)
    first, *others = hand(driver)
    drag = Drag(f"card-{first}", *driver.shell.top.table.layout.hand[others[2]].centre)
    driver = reloaded(driver.send(drag).send(drag._replace(phase="drop")))
    assert hand(driver) == [*others[:3], first, *others[3:]]
    assert hand(reloaded(driver.key("s", "s"))) == [first, *others]


def test_a_reload_neither_draws_the_card_nor_takes_it_back():
    driver = Driver(LINK)
    driver.shell.change(guided=False)
    before = hand(discard(driver.settle()))
    driver = reloaded(driver)
    assert hand(driver) == before and not driver.controls["draw"].dimmed
    drawn = hand(driver.press("draw"))
    driver = reloaded(driver)
    assert len(drawn) == len(before) + 1 and hand(driver) == drawn and driver.controls["draw"].dimmed


def test_computers_think_to_the_end_however_long_the_frames_take(monkeypatch):
    monkeypatch.setattr("game.ui.table.play.work_for", lambda seconds, step: step())
    records = []
    for seconds in (0.001, 2):
        driver = Driver("deal=5&level=master&speed=instant", paints=False)
        driver.key("1").hurry(Key("d"), 1).frame(seconds)
        while driver.state != "turn":
            driver.frame(seconds)
        records.append(driver.shell.top.match.record().moves)
    assert records[0] == records[1] and len(records[0]) > 2
