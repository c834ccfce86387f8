import pygame
import pytest

from game.render.felt import Cloth
from game.ui.kit.looks import FELTS

GREEN = FELTS["green"]
every_felt = pytest.mark.parametrize("colours", FELTS.values(), ids=FELTS)


def felt(size, colours):
    canvas = pygame.Surface(size, 0, 32)
    Cloth(size, colours).paint(canvas, canvas.get_rect())
    return canvas


def shade(cloth, area):
    return pygame.transform.average_color(cloth, area)[:3]


@every_felt
@pytest.mark.parametrize("size", [(320, 568), (1280, 720), (1170, 2532)])
def test_the_cloth_is_lit_in_the_middle_and_shaded_in_every_corner(size, colours):
    cloth = felt(size, colours)
    assert shade(cloth, (size[0] // 2 - 8, size[1] // 2 - 8, 16, 16)) == pytest.approx(colours.lit, abs=2)
    for x in (0, size[0] - 8):
        for y in (0, size[1] - 8):
            assert shade(cloth, (x, y, 8, 8)) == pytest.approx(colours.shaded, abs=4)


@pytest.mark.parametrize("size", [(1, 1), (15, 17), (33, 31), (333, 577), (801, 48)])
def test_the_mosaic_is_opaque_and_has_no_gap(size):
    cloth = felt(size, GREEN)
    assert set(cloth.get_buffer().raw[3::4]) == {255}
    assert min(pygame.image.tobytes(cloth, "RGB")[1::3]) >= GREEN.shaded[1] - 5


@every_felt
def test_no_step_between_cells_is_as_strong_as_the_grain(colours):
    cloth = felt((1170, 2532), colours)
    greens = [shade(cloth, (x, 1200, 2, 120))[1] for x in range(0, 1170, 2)]
    assert max(abs(greens[n + 1] - greens[n]) for n in range(len(greens) - 1)) <= 3
