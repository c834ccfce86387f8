import zlib
from itertools import combinations
from xml.etree import ElementTree

import pygame
import pytest

from build.art import drawings
from game import ASSETS
from game.render import pictures
from game.ui.kit.looks import MOODS, PEOPLE, TALES

DRAWINGS = drawings()
ICONS = [name.removeprefix("icons/") for name in DRAWINGS if name.startswith("icons/")]
RIVALS = [[level, f"{level}-2", f"{level}-3", f"{level}-4"] for level in ("beginner", "amateur", "expert", "master")]
FACES = [face for kind in (*RIVALS, PEOPLE, TALES) for face in kind]


def share_that_differs(one, other):
    alike = pygame.transform.threshold(None, one, None, (48, 48, 48, 255), None, 0, other)
    return 1 - alike / (one.width * one.height)


def test_the_assets_are_what_the_makers_draw():
    """If not, run `python -m build.art`."""
    files = [file for folder in ("cards", "icons", "faces") for file in (ASSETS / folder).glob("*.svg")]
    assert {f"{file.parent.name}/{file.stem}": file.read_text(encoding="utf-8") for file in files} == DRAWINGS


def test_drawings_are_small_and_use_only_what_the_loader_draws():
    faces = "".join(svg for name, svg in DRAWINGS.items() if name.startswith("faces/"))
    others = "".join(svg for name, svg in DRAWINGS.items() if not name.startswith("faces/"))
    assert len(zlib.compress(others.encode())) < 25_000
    assert len(zlib.compress(faces.encode())) < 20_000
    tags = {node.tag.split("}")[1] for svg in DRAWINGS.values() for node in ElementTree.fromstring(svg).iter()}
    assert tags <= {"svg", "g", "path"}


@pytest.mark.parametrize("name", ICONS)
def test_an_icon_is_in_its_colour_and_inside_its_square(name):
    icon = pictures.icon(name, 96, (10, 200, 90))
    drawn = icon.get_bounding_rect(8)
    assert pygame.Rect(1, 1, 94, 94).contains(drawn)
    assert max(drawn.size) >= 48
    assert pygame.transform.average_color(icon, consider_alpha=True)[:3] == (10, 200, 90)


def test_pictures_have_exactly_the_size_asked_for():
    for size in range(1, 70):
        drawn = (pictures.icon("menu", size, (0, 0, 0)), pictures.portrait("master", size), pictures.emblem(size))
        assert {surface.size for surface in drawn} == {(size, size)}


@pytest.mark.parametrize("name", FACES)
def test_a_portrait_is_a_full_disc_with_nothing_outside(name):
    portrait = pictures.portrait(name, 100)
    for x in range(100):
        for y in range(100):
            radius = abs(complex(x - 49.5, y - 49.5))
            if not 48 < radius < 51:
                assert (portrait.get_at((x, y)).a > 250) if radius <= 48 else (portrait.get_at((x, y)).a == 0)


@pytest.mark.parametrize("kind", [*RIVALS, PEOPLE + TALES])
def test_faces_of_a_kind_differ_over_much_of_the_smallest_portrait(kind):
    for one, other in combinations(kind, 2):
        assert share_that_differs(pictures.portrait(one, 28), pictures.portrait(other, 28)) > 0.4, (one, other)


@pytest.mark.parametrize("name", FACES)
def test_a_mood_changes_the_face_itself_and_keeps_the_sitter(name):
    for one, other in combinations([pictures.portrait(f"{name}:{mood}", 40) for mood in MOODS], 2):
        middle = (8, 14, 24, 20)
        assert share_that_differs(one.subsurface(middle), other.subsurface(middle)) > 0.08
        assert share_that_differs(one, other) < 0.35


@pytest.mark.parametrize(
    ("name", "size"), [("icon-192", (192, 192)), ("icon-512", (512, 512)), ("preview", (1200, 630))]
)
def test_the_site_has_its_pictures(name, size):
    assert pygame.image.load(ASSETS / "web" / f"{name}.png").size == size
