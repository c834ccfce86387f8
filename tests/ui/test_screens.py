import pytest

from game.text import languages
from tests.driver import Driver
from tests.ui.looks import faults
from tests.ui.tour import DEAL, QUERY, TOUR, VETERANS_TOUR, veteran


@pytest.mark.parametrize("size", [(320, 568), (568, 320), (390, 844), (844, 390), (1280, 720), (3840, 2160)], ids=str)
@pytest.mark.parametrize("language", languages())
def test_every_screen_fits(size, language):
    driver = Driver(QUERY, size=size, language=language, paints=False)
    found = {}
    for step in TOUR:
        driver.play() if step == DEAL else driver.press(step)
        found |= dict.fromkeys(faults(driver), driver.host.page.title)
    assert found == {}


@pytest.mark.parametrize("language", languages())
def test_so_do_those_that_only_a_long_past_brings(language):
    storage, fragment = veteran()
    driver, found = Driver("speed=instant", fragment=fragment, storage=storage, language=language, paints=False), {}
    for step in VETERANS_TOUR:
        for size in [(320, 568), (568, 320), (844, 390), (1280, 720)]:
            found |= dict.fromkeys(faults(driver.resize(*size)), (driver.host.page.title, size))
        driver.press(step)
    assert found == {}
