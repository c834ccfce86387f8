"""The result of a deal, and a solved puzzle."""

from functools import cache
from itertools import count
from random import Random

import pytest

from game.play.near_miss import near_miss
from game.play.puzzles import puzzles_of
from game.play.setup import Setup
from game.rules.cards import DECKS, cards_in, mask_of
from game.rules.melds import MELDS
from game.rules.options import Options
from game.rules.state import opening
from game.text import languages
from game.ui.kit import Button, CardItem, Picture, Rect, Text
from game.ui.results.banks import Standing
from game.ui.results.confetti import confetti
from game.ui.results.panel import ResultPanel
from tests.driver import Driver
from tests.ui.looks import faults, items, within
from tests.ui.test_coach import make

FOUR = Options(deck=36, players=4)


@cache
def played(seed, options=FOUR):
    """The last position of a random deal, and every card that each seat has held."""
    random, cards = Random(seed), cards_in(DECKS[options.deck])
    random.shuffle(cards)
    state, held = opening(options, cards, 0), [0] * options.players
    while not state.over:
        held = [before | hand for before, hand in zip(held, state.hands, strict=True)]
        state = state.apply(random.choice(state.legal()))
    return state, held


def ending(wanted, options=FOUR):
    return next(state for seed in count() if wanted(state := played(seed, options)[0]))


def result(state, standing=None, **device):
    driver = Driver("speed=instant", paints=False, **device)
    footer = [Button("again", "Again", driver.shell.refresh)]
    driver.shell.open(ResultPanel(driver.shell, state.view(0), Setup().resized(4).players, footer, standing=standing))
    return driver.settle()


def lines(driver):
    return [control for control in driver.controls.values() if " point" in control.label and ": " in control.label]


def test_the_result_is_in_order_of_place_and_says_who_went_out():
    state = ending(lambda it: len({*it.scores()}) > 2 and it.scores()[0] != max(it.scores()))
    driver = result(state)
    seats = [("You", "Misha", "Potap", "Mikhei").index(line.label.split(":")[0]) for line in lines(driver)]
    assert [state.scores()[seat] for seat in seats] == sorted(state.scores(), reverse=True)
    assert ["Went out" in line.label for line in lines(driver)] == [not state.hands[seat] for seat in seats]
    moods = [it.name.split(":")[1] for it in items(driver, Picture) if it.kind == "portrait"]
    assert (moods[0], moods[-1]) == ("happy", "upset")
    cards = items(driver, CardItem)
    assert {it.art.look for it in cards} == {"small"} and mask_of(it.art.card for it in cards) == sum(state.banks)


@pytest.mark.parametrize("size", [(390, 844), (568, 320)], ids=str)
def test_a_matchs_winner_leads_though_they_lost_its_last_deal(size):
    state = ending(lambda it: it.scores()[0] and not it.scores()[2])
    driver = result(state, Standing((130, 120, 151, 110), is_final=True), size=size)
    first = lines(driver)[0]
    assert first.label.startswith("Potap: 151 points")
    [trophy] = [it for it in items(driver, Picture) if it.name == "trophy"]
    assert within(trophy.rect, first.rect)
    in_sight = {it.text for it in items(driver, Text) if within(it.rect, driver.host.page.scroller.rect)}
    assert in_sight >= {"130", "120", "151", "110"}


def test_a_scoreless_deal_shows_the_nearest_miss_and_no_noughts():
    driver = result(ending(lambda it: not any(it.scores())))
    assert any("one card short" in control.label for control in driver.controls.values())
    assert "0" not in [it.text for it in items(driver, Text)]


@pytest.mark.parametrize("options", [FOUR, Options(deck=36, players=4, quick_end=True)], ids=["classic", "quick-end"])
def test_a_near_miss_is_true(options):
    places = set()
    for seed in range(300):
        state, held = played(seed, options)
        miss = near_miss(state.view(None))
        if any(state.scores()):
            assert miss is None
        elif miss:
            card = 1 << miss.missing
            assert miss.had.bit_count() == 3 and not miss.had & card and miss.had | card in MELDS
            assert miss.is_laid == bool(state.threes)
            assert (miss.seat, miss.had) in state.threes if miss.is_laid else held[miss.seat] & miss.had == miss.had
            lying = {
                "row": state.row,
                "reserve": mask_of(state.reserve),
                "hand": state.hands[miss.holder or 0],
                "three": sum(cards for owner, cards in state.threes if owner == miss.holder),
            }
            assert lying[miss.place] & card
            places.add(miss.place)
    assert places >= {"row", "hand"}


def test_the_celebration_grows_with_the_win():
    small, middling, great = (len(confetti(Rect(0, 0, 390, 844), 1, points)) for points in (8, 44, 120))
    assert 0 < 2 * small < middling < great / 2


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("size", [(320, 568), (568, 320), (1280, 720)], ids=str)
def test_every_kind_of_result_fits(size, language):
    rich, poor = ending(lambda it: max(it.scores()) > 100), ending(lambda it: not any(it.scores()))
    stopped = ending(lambda it: all(it.hands), Options(deck=36, players=4, quick_end=True))
    totals = (1040, 320, 251, 210)
    for state, standing in [
        (rich, Standing(totals, True)),
        (poor, None),
        (poor, Standing(totals, False)),
        (stopped, None),
    ]:
        assert faults(result(state, standing, size=size, language=language)) == []


@pytest.mark.parametrize("size", [(320, 568), (568, 320)], ids=str)
@pytest.mark.parametrize(("number", "stars", "language"), [(1, 1, "de"), (len(puzzles_of("win")), 3, "ru")])
def test_a_solved_puzzle_earns_its_stars_and_leads_on(number, stars, language, size):
    driver = Driver("speed=instant", size=size, language=language, paints=False).press(
        "learning", "puzzles", "idea-win", f"puzzle-{number}"
    )
    for move in puzzles_of("win")[number - 1].solution():
        if driver.state == "turn":
            make(driver, move)
    assert [it.name for it in items(driver, Picture)].count("star") == stars
    assert (driver.state, driver.host.page.focus, faults(driver)) == ("over", "next", [])
    assert driver.press("close").state == "over" and "next" in driver.controls
