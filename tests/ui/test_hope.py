"""What the table shows of the player's hopes."""

import pytest

from game.ui.kit import CardItem, Picture
from game.ui.kit.intents import Key
from tests.driver import PATIENCE
from tests.ui.looks import items
from tests.ui.test_felt import rings, unguided
from tests.ui.test_table import A_TAKE, RIVALS, card, sit

# The hand waits for the king of diamonds, with the king of clubs in the row, and for the 9 of clubs.
WAITING = f"7c 8c 10c Kh Ks|{RIVALS}", "Ad Kc 3d 2d", "discard Ad;discard Kc;discard 3d"
# Nothing is left that the diamonds in the row could make a four with.
DEAD_ROW = (
    "Kc Ac 7h 5d 9h|Kd 4h 6s 8h 10s|Qd 4s 6h 8s Qs",
    "Ad 2s 2h 7s 3c 3h 9s",
    "discard Kc;discard Kd;discard Qd;discard Ad;discard 2s;discard 2h",
)


def faded(driver):
    return {item.art.card for item in items(driver, CardItem) if item.art.faded}


def test_the_outs_are_shown_and_read_with_their_points():
    driver, _ = sit(*WAITING)
    told = "Waiting for: king of diamonds, 40 points; 9 of clubs, 34 points."
    assert driver.controls["outs"].label == told == driver.key("w").host.spoken[-1]
    driver, _ = sit(*WAITING)
    tiles = [it.art.card for it in items(driver, CardItem) if it.rect.overlaps(driver.controls["outs"].rect)]
    assert tiles == [card("Kd"), card("9c")] and {"+40", "+34"} <= set(driver.texts)


def test_a_picked_card_lights_its_partners_and_strikes_out_what_its_throw_would_lose():
    driver, _ = sit(*WAITING)
    driver.press(f"card-{card('Kh')}")
    assert rings(driver) == {card("Kh"): "chosen", card("Ks"): "layable", card("Kc"): "layable"}
    lost = "This discard gives up: king of diamonds, 40 points."
    assert faded(driver) == {card("Kd")} and driver.controls["outs"].label.endswith(lost)
    assert driver.host.spoken[-1].endswith(f"Goes with: king of clubs, king of spades.\n{lost}")
    assert not faded(driver.press(f"card-{card('2d')}"))


def test_a_dead_card_fades_and_is_read_as_such():
    driver, _ = sit(*DEAD_ROW)
    assert faded(driver) == {card("Kd")} and "Of no more use: king of diamonds." in driver.controls["row"].label


def test_an_open_three_shows_its_worth_and_the_cards_that_it_lacks():
    driver, _ = sit(*A_TAKE)
    assert {"+18/22", "3", "7"} <= set(driver.texts)
    assert "3 of hearts, 18 points; 7 of hearts, 22 points" in driver.controls["threes"].label


@pytest.mark.parametrize(("drawn", "stages"), [("9c", ["hope", "hit"]), ("9h", ["hope"])])
def test_a_draw_that_could_hit_waits_face_down_and_a_hit_is_felt(drawn, stages):
    driver, _ = sit(WAITING[0], f"{WAITING[1]} Jd As {drawn}", WAITING[2], speed="normal")
    table, seen, glints = driver.shell.top.table, {}, 0
    driver.press(f"card-{card('2d')}").hurry(Key("d"), PATIENCE)
    while driver.frame(0.02):
        if table.playback.beat and table.playback.beat.stage:
            seen[table.playback.beat.stage] = table.layout.cards[card(drawn)].art.look
        glints += any(it.kind == "suit" for it in items(driver, Picture))
    assert list(seen) == stages and seen["hope"] == "back"
    assert bool(glints) == bool(driver.host.vibrations) == ("hit" in stages)


@pytest.mark.parametrize("position", [WAITING, DEAD_ROW, A_TAKE])
def test_finding_it_yourself_shows_none_of_it(position):
    driver, _ = unguided(*position, speed="normal")
    driver.key("1", "w")
    assert "outs" not in driver.controls and not faded(driver) and set(rings(driver).values()) == {"chosen"}
    said = " ".join([*driver.host.spoken, *(control.label for control in driver.controls.values())])
    assert not [word for word in ("Waiting", "Goes with", "no more use", "To take") if word in said]
    assert not [text for text in driver.texts if text.startswith("+")]
    assert [beat.stage for beat in driver.key("d").shell.top.table.playback.coming] == [""]
