import pygame
import pytest

from game.render.painter import Painter
from game.ui.kit.geometry import Rect
from game.ui.kit.intents import Hover, Key, Scroll
from game.ui.kit.items import Box, Layer, Text
from game.ui.kit.looks import FELTS
from game.ui.kit.theme import BODY, IVORY, PANEL
from tests.driver import Driver


@pytest.mark.parametrize(("size", "ratio"), [((390, 700), 2), ((1000, 640), 1), ((568, 320), 1.25)])
def test_patching_frame_by_frame_gives_the_picture_that_painting_afresh_does(size, ratio):
    driver = Driver("deal=11&level=beginner&speed=fast&deck=36", size=size, ratio=ratio)
    play, afresh, canvas = driver.shell.top.play, Painter(), driver.host.surface.copy()
    play.referee.study = lambda: False

    def check():
        busy = driver.frame(0.07)
        afresh.reset(ratio * driver.host.screen.zoom)
        afresh.paint(canvas, driver.shell.layers())
        assert pygame.image.tobytes(canvas, "RGB") == pygame.image.tobytes(driver.host.surface, "RGB")
        return busy

    for intent in (Key("1"), Key("down"), Key("r"), Hover("hint"), Key("s"), Key("help"), Scroll(77), Key("escape")):
        driver.app.handle(intent)
        check()
    while check() or driver.state == "turn":
        if driver.state == "turn":
            play.attempt(play.legal()[0])
    assert driver.state == "over"


@pytest.mark.parametrize("text", ["\u0301", ".", " "])
def test_text_of_no_width_is_no_error(text):
    painter, canvas = Painter(), pygame.Surface((9, 9))
    painter.reset(0.01)
    assert painter.paint(canvas, [Layer([Text(Rect(0, 0, 9, 9), text, BODY, IVORY)])]) == [canvas.get_rect()]


def test_a_box_squeezed_past_nothing_is_no_error():
    canvas = pygame.Surface((9, 9))
    assert Painter().paint(canvas, [Layer([Box(Rect(5, 5, -3, 4), IVORY, 2)])]) == [canvas.get_rect()]


def test_another_felt_repaints_the_cloth_and_the_panels_on_it():
    painter, canvas = Painter(), pygame.Surface((200, 200))
    layers = [Layer([Box(Rect(0, 0, 20, 20), PANEL), Box(Rect(20, 0, 20, 20), IVORY)])]
    for name, felt in FELTS.items():
        painter.reset(1, name)
        painter.paint(canvas, layers)
        assert canvas.get_at((100, 100))[:3] == pytest.approx(felt.lit, abs=6)
        assert (canvas.get_at((10, 10))[:3], canvas.get_at((30, 10))[:3]) == (felt.panel, IVORY)


def test_a_small_change_paints_a_small_patch():
    driver = Driver("deal=7&speed=instant")
    patches = []
    driver.host.flip = patches.extend
    driver.send(Hover("hint"))
    assert [patch.size for patch in patches] == [(round(driver.controls["hint"].rect.w), 44)]
