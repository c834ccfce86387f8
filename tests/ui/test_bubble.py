"""Where a rival's remark appears."""

from itertools import product

import pytest

from game.rules.options import Options
from game.text import languages
from game.ui.kit import Box, Rect, Scene
from game.ui.kit.looks import TEXT_SCALES
from game.ui.kit.theme import IVORY
from game.ui.table.bubble import draw_bubble
from game.ui.table.places import places
from game.ui.table.plates import plate_of
from tests.driver import Driver
from tests.text.test_remarks import every_line


def bubbles(size, players, language, scale):
    """The language's longest remark from each rival, when threes fill all their room."""
    shell, safe = Driver(language=language, paints=False).shell, Rect(0, 0, *size)
    seats = places(safe, Options(players=players)).seats
    plates = [plate_of(place, seat == 0, False) for seat, place in enumerate(seats)]
    threes = [place.threes for place in seats]
    for speaker in plates[1:]:
        scene = Scene(shell.words, shell.measure, shell.cards)
        scene.text_scale = scale
        draw_bubble(scene, max(every_line(shell.words), key=len), speaker, plates, threes, safe)
        boxes = [item for item in scene.layers(0)[0].items if isinstance(item, Box) and item.fill == IVORY]
        yield boxes[-1].rect, speaker, plates, threes


@pytest.mark.parametrize("size", [(320, 568), (360, 640), (390, 760), (568, 320), (844, 390), (768, 1024), (1280, 720)])
def test_a_remark_is_on_the_screen_and_never_hides_its_speaker(size):
    for case in product([3, 4], languages(), TEXT_SCALES.values()):
        for bubble, speaker, _, _ in bubbles(size, *case):
            assert not bubble.overlaps(speaker.portrait), case
            assert bubble.x >= 0 and bubble.y >= 0 and bubble.right <= size[0] and bubble.bottom <= size[1], case


@pytest.mark.parametrize("size", [(320, 568), (360, 640), (390, 760), (844, 390), (768, 1024), (1280, 720)])
def test_a_remark_hides_no_face_and_no_three(size):
    for case in product([3, 4], languages(), [1]):
        for bubble, _, plates, threes in bubbles(size, *case):
            assert not any(map(bubble.overlaps, [*threes, *(plate.portrait for plate in plates)])), case
