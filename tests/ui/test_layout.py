"""The most crowded tables, on any screen and in every language."""

from itertools import combinations
from random import Random

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from game.ai.levels import LEVELS
from game.play.settings import TEXT_SIZES
from game.render.cards import tile_index_height
from game.rules.cards import cards_in
from game.text import languages
from game.ui.kit.geometry import Rect
from game.ui.kit.items import Text
from game.ui.kit.viewport import MOST_PIXELS, Viewport
from tests.driver import Driver
from tests.rules.tables import examples
from tests.ui.crowds import crowded, seat_at
from tests.ui.looks import faults, ink, overlap, within

NOTCHED = [Viewport(390, 844, 1, (47, 0, 34, 0)), Viewport(844, 390, 1, (0, 47, 21, 47))]
SIDES = st.tuples(st.integers(320, 2160) | st.integers(320, 720), st.integers(568, 3840) | st.integers(568, 1000))
SCREENS = st.sampled_from(NOTCHED) | SIDES.flatmap(lambda it: st.sampled_from([Viewport(*it), Viewport(*it[::-1])]))
LEAST_INDEX = 7.5  # CSS pixels: the capitals of 11 px type


def index_of(card):
    """A tile is all index. On any other card it keeps to the upper left."""
    rect, strip = card.rect, card.art.strip
    return rect if card.art.look == "tile" else Rect(rect.x, rect.y, strip, strip * 1.8)


def index_height(card):
    if card.art.look == "tile":
        return tile_index_height(card.rect.w, card.rect.h)
    return card.art.strip * 0.8 if card.art.bold else card.rect.w * 0.21


def check(viewport, language, state, picks, **settings):
    driver = Driver("speed=instant", language=language, paints=False)
    driver.host.screen = viewport
    driver.shell.change(**settings)
    driver.app.resize()
    table = seat_at(driver, state)
    for keys in ((), picks):
        driver.key(*keys)
        assert faults(driver) == []
        open_cards = state.hands[0] | state.row | sum(three.cards for three in state.threes)
        cards = {card: it for card, it in table.layout.cards.items() if card in cards_in(open_cards)}
        assert len(cards) == open_cards.bit_count()
        texts = [item for layer in driver.shell.layers() for item in layer.items if isinstance(item, Text)]
        buttons = [control.rect for control in driver.controls.values() if control.role == "button"]
        for card in cards.values():
            assert card.art.look != "back"
            assert within(card.rect, viewport.safe)
            assert index_height(card) * viewport.zoom >= LEAST_INDEX
            assert not [it for it in (*buttons, *map(ink, texts)) if overlap(it, index_of(card))]
        for below, above in combinations(cards.values(), 2):
            assert not overlap(index_of(below), above.rect)


@examples(200)
@given(
    viewport=SCREENS,
    language=st.sampled_from(list(languages())),
    random=st.integers(0, 999).map(Random),
    table=st.tuples(st.sampled_from([36, 52]), st.sampled_from([3, 4]), st.integers(0, 16), st.integers(1, 10)),
    picks=st.lists(st.sampled_from("123456"), max_size=2),
    settings=st.fixed_dictionaries(
        {name: st.booleans() for name in ("row_aid", "large_print", "guided")}
        | {"text_size": st.sampled_from(TEXT_SIZES)}
    ),
)
def test_every_index_and_label_shows_and_hit_areas_stay_apart(viewport, language, random, table, picks, settings):
    check(viewport, language, crowded(random, *table), picks, **settings)


@pytest.mark.parametrize("size", [(320, 568), (568, 320)])
@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("table", [(52, 4, 16, 1), (52, 3, 13, 6), (52, 3, 0, 1), (52, 4, 0, 10), (36, 4, 11, 2)])
@pytest.mark.parametrize("aid", [False, True], ids=["cards", "aid"])
def test_the_smallest_phone_holds_the_longest_row_and_the_most_threes(size, language, table, aid):
    check(Viewport(*size), language, crowded(Random(1), *table), "1", row_aid=aid)


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("level", LEVELS)
def test_our_own_names_fit_the_tightest_plates(language, level):
    driver = Driver("speed=instant", size=(320, 568), language=language, paints=False)
    seat_at(driver, crowded(Random(1), 52, 4, 0, 5)._replace(over=True), level=level)
    assert faults(driver.press("close")) == []


def test_a_long_name_is_shortened_on_its_plate_and_read_in_full():
    driver = Driver("speed=instant", size=(320, 568))
    seat_at(driver, crowded(Random(1), 52, 4, 0, 5), "Ш" * 20)
    assert {fault.endswith("is cut short") for fault in faults(driver)} == {True}
    assert "Ш" * 20 in driver.controls["score"].label


@given(st.integers(1, 8000), st.integers(1, 8000), st.floats(0.5, 5))
@example(3840, 2160, 2)
def test_the_canvas_has_a_pixel_for_each_of_the_screens_up_to_the_cap(width, height, ratio):
    across, down = Viewport(width, height, ratio).pixels
    assert (across - 1) * (down - 1) <= MOST_PIXELS
    if ratio <= 3 and width * height * ratio**2 < MOST_PIXELS - 1:
        assert (across, down) == (max(1, round(width * ratio)), max(1, round(height * ratio)))
