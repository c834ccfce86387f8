"""The browser's way with frames: work is spread over several, and pictures are made ahead."""

from itertools import count

import pygame
import pytest

from game.render.painter import Painter
from game.render.stamps import Stamps
from game.ui.kit.intents import Key
from tests.driver import Driver

STEP = 1 / 30


@pytest.fixture
def slow(monkeypatch):
    """A device on which every look at the clock finds half a millisecond gone."""
    ticks = count()
    for module in ("game.app", "game.ui.kit.slices"):
        monkeypatch.setattr(f"{module}.perf_counter", lambda: next(ticks) / 2000)


def frames(driver):
    for _ in range(5000):
        if not driver.frame(STEP):
            return
        yield
    raise AssertionError("it never rests")


@pytest.mark.parametrize("size", [(390, 760), (844, 390)])
def test_a_slow_device_plays_a_deal_and_rests_on_the_true_picture(slow, size):
    driver = Driver("deal=11&level=beginner&speed=fast&deck=36", size=size, budget=0.006)
    afresh, canvas = Painter(), driver.host.surface.copy()
    while driver.state == "turn":
        driver.key("1")  # a picked card's discard is drawn ahead
        afresh.reset(driver.host.screen.zoom)
        afresh.paint(canvas, driver.shell.layers())
        assert pygame.image.tobytes(canvas, "RGB") == pygame.image.tobytes(driver.host.surface, "RGB")
        play = driver.shell.top.play
        play.attempt(play.legal()[0])
        driver.settle()
    assert driver.state == "over"


def test_the_clock_waits_for_a_flight_s_pictures_and_no_card_is_drawn_in_mid_air(slow, monkeypatch):
    driver = Driver("deal=1", budget=0.006)
    driver.app.handle(Key("h"))
    driver.app.handle(Key("enter"))
    drawn, upright = [], Stamps._upright
    monkeypatch.setattr(Stamps, "_upright", lambda stamps, art: drawn.append(art) or upright(stamps, art))
    monkeypatch.setattr(Painter, "prepare", lambda *_: False)
    began, flips, flown = driver.shell.now, driver.host.flips, 0
    motion, running = driver.shell.top.table.motion, frames(driver)
    while driver.host.flips == flips:
        next(running)
    assert drawn and driver.shell.now == began
    drawn.clear()
    while motion.moving(driver.shell.now + STEP):
        next(running)
        flown += 1
    assert flown > 5 and not drawn


def test_a_press_between_two_steps_of_a_layout_meets_a_whole_screen(slow):
    driver = Driver("deal=1&speed=instant", budget=0.0007)
    driver.shell.refresh()
    assert driver.frame() and driver.shell.is_stale
    driver.hurry(Key("escape"), after=1).settle()
    assert "resume" in driver.controls
