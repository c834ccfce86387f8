"""Playing at the table, through the same intents that a host sends."""

import pytest

from game.play.match import Match
from game.play.memory import MemoryStorage
from game.play.setup import Player, Setup
from game.rules.cards import cards_in, cards_named
from game.rules.record import read
from game.ui.features.game.screen import GameScreen
from game.ui.kit.intents import Back, Drag, Key, Press, Tap
from game.ui.kit.items import CardItem
from tests.driver import Driver
from tests.play.playing import past_deals
from tests.rules.tables import scenario

RIVALS = "2s 4h 6s 8h 10s|2h 4s 6h 8s Qs"
NO_MELD = f"3c 5d 7c 9d Jc|{RIVALS}", "Kd"
A_THREE = f"3c 4c 5c 9d Jc|{RIVALS}", "Kd"
# The second seat has had to lay 4 to 6 of hearts, and the first holds the 7.
A_TAKE = "7h 3c 5d 9d Jc|4h 5h 6h 8s 10s|2h 4s 6s 8h Qs", "Kd Ac 2d Qd", "discard Kd;meld 4h 5h 6h;end;discard 2d"


def card(name):
    return cards_in(cards_named(name))[0]


def sit(*position, speed="instant", people=1, kind="free", **options):
    driver = Driver(f"speed={speed}", **options)
    players = (*(Player(name) for name in ("", "Olga")[:people]), *[Player(level="amateur")] * (3 - people))
    match = Match.from_record(read(scenario(*position)), Setup(players=players), kind)
    match.assisted = False
    driver.shell.switch_to(GameScreen(driver.shell, match))
    return driver.settle(), match


def moves(match, seat=0):
    return [str(move) for mover, move in match.view(None).history if mover == seat]


def drag(driver, name, to):
    driver.send(Drag(f"card-{card(name)}", *to.centre))
    driver.send(Drag(f"card-{card(name)}", *to.centre, "drop"))


def faces(driver):
    """The cards that show, but for the outs, which name cards that lie nowhere."""
    items = [item for layer in driver.shell.layers() for item in layer.items if isinstance(item, CardItem)]
    outs = [control.rect for control in driver.controls.values() if control.id == "outs"]
    wished = [item for item in items if item.art.look == "tile" and any(map(item.rect.overlaps, outs))]
    return sum({1 << item.art.card for item in items if item.art.look != "back" and item not in wished})


def test_play_is_one_tap_from_the_start_screen():
    driver = Driver("speed=instant").press("play")
    assert driver.state == "turn"


def test_one_tap_only_picks_and_the_button_plays():
    driver, match = sit(*NO_MELD)
    driver.press(f"card-{card('Kd')}")
    assert driver.controls[f"card-{card('Kd')}"].on and not moves(match)
    driver.press("move-discard-Kd")
    assert moves(match) == ["discard Kd"]
    assert "You discard the king of diamonds." in driver.host.spoken


def test_a_refused_move_names_its_rule():
    driver, match = sit(*A_THREE)
    driver.press(f"card-{card('Kd')}")
    assert driver.controls["move-discard-Kd"].dimmed
    driver.press("move-discard-Kd")
    assert driver.shell.notice.startswith("Rule 7:") and not moves(match)
    assert driver.host.spoken[-1] == driver.shell.notice


def test_a_turn_with_nothing_left_ends_by_itself_and_undo_goes_back_to_the_choice():
    driver, match = sit(f"3c 4c 5c 5d 5h|{RIVALS}", "Kd")
    driver.press("move-meld-3c-4c-5c")
    assert moves(match) == ["meld 3c 4c 5c", "end"]
    seen = match.view(0).hand
    driver.press("undo")
    assert not moves(match) and match.assisted and "assisted" in driver.shell.notice
    driver.press("move-meld-3c-4c-5c")
    assert match.view(0).hand == seen


def test_undo_is_free_until_a_new_card_is_seen():
    driver, match = sit("3c 4c 5c 6c Jc|" + RIVALS, "Kd")
    driver.press("more", "move-meld-3c-4c-5c", "undo")
    assert not moves(match) and not match.assisted


def test_dragging_to_the_row_discards_and_elsewhere_does_nothing():
    driver, match = sit(*NO_MELD)
    drag(driver, "Kd", driver.controls["menu"].rect)
    assert not moves(match) and driver.shell.top.table.carried is None
    drag(driver, "Kd", driver.shell.top.table.places.middle.rect)
    assert moves(match) == ["discard Kd"]


def test_dragging_onto_a_three_takes_it_or_says_why_not():
    driver, match = sit(*A_TAKE)
    three = driver.shell.top.table.layout.trays[cards_named("4h 5h 6h")].rect
    drag(driver, "9d", three)
    assert driver.shell.notice.startswith("Rule 6:")
    drag(driver, "7h", three)
    assert moves(match)[1] == "take 4h 5h 6h with 7h"


def test_cards_dragged_to_the_stage_are_laid_but_a_discard_that_goes_too_far_is_not():
    driver, match = sit(*A_THREE)
    drag(driver, "3c", stage := driver.shell.top.table.places.stage)
    assert not moves(match)
    drag(driver.press(f"card-{card('4c')}"), "3c", stage)
    assert moves(match)[0] == "meld 3c 4c 5c"


def test_a_tap_on_a_three_picks_it():
    driver, _ = sit(*A_TAKE)
    driver.send(Tap(*driver.shell.top.table.layout.trays[cards_named("4h 5h 6h")].rect.centre))
    assert [id for id in driver.controls if id.startswith("move-")] == ["move-take-4h-5h-6h-with-7h"]


def test_the_second_tap_of_a_double_tap_makes_no_move():
    driver, match = sit("3c 4c 5c 6c Jc|" + RIVALS, "Kd")
    driver.key("1", "2", "3")
    driver.hurry(Press("move-meld-3c-4c-5c", by_pointer=True), after=1)
    driver.frame(0.1)
    driver.frame(0.1)
    assert "move-end" in driver.controls
    driver.hurry(Press("move-end", by_pointer=True)).settle()
    assert moves(match) == ["meld 3c 4c 5c"]
    driver.press("move-end")
    assert moves(match) == ["meld 3c 4c 5c", "end"]


def test_h_suggests_and_enter_plays_even_from_a_panel():
    driver, match = sit(*A_TAKE)
    driver.press("log").key("h")
    assert driver.host.page.focus == "move-take-4h-5h-6h-with-7h"
    driver.key("enter")
    assert moves(match)[1] == "take 4h 5h 6h with 7h" and match.assisted


@pytest.mark.parametrize(
    ("key", "said"),
    [("c", "You hold 6 cards"), ("r", "The row has 2 cards"), ("t", "4 to 6 of hearts"), ("p", "You: 0 points")],
)
def test_keys_read_the_table_out(key, said):
    driver, _ = sit(*A_TAKE)
    assert said in driver.key(key).host.spoken[-1]


def test_sorting_by_rank_reorders_the_hand_and_is_kept():
    driver, _ = sit(*NO_MELD)
    driver.key("s")
    assert list(driver.shell.top.table.layout.hand) == [card(name) for name in ("3c", "5d", "7c", "9d", "Jc", "Kd")]
    assert Driver(storage=driver.host.storage).shell.settings.sort == "rank"


def test_turning_the_phone_keeps_what_was_picked():
    driver, _ = sit(*NO_MELD)
    driver.key("1").resize(760, 390)
    assert driver.controls[f"card-{card('3c')}"].on and driver.host.page.focus == "move-discard-3c"


def test_no_frame_of_a_deal_shows_a_hidden_card():
    driver = Driver("deal=5&level=beginner&speed=fast", paints=False)
    table, play, frames = driver.shell.top.table, driver.shell.top.play, 0
    while not table.view.over:
        assert not faces(driver) & table.view.unseen()
        if driver.state == "turn":
            play.attempt(play.legal()[0])
        driver.frame(0.05)
        frames += 1
    assert frames > 300


def test_a_tap_skips_to_ones_turn_and_every_move_is_still_told():
    driver, match = sit(*NO_MELD, speed="relaxed")
    driver.app.handle(Key("6"))
    driver.app.handle(Key("d"))
    driver.app.handle(Key("enter"))
    while driver.state != "turn":
        driver.frame(0)
    assert len(match.view(0).history) >= 3
    assert [name for name in ("Misha", "Potap") if any(name in line for line in driver.host.spoken)] == [
        "Misha",
        "Potap",
    ]


def test_after_a_long_pause_play_goes_on_calmly():
    driver, match = sit(*NO_MELD, speed="normal")
    driver.key("6").app.handle(Key("d"))
    driver.frame()
    sounds = len(driver.host.sounds)
    driver.frame(600)
    assert len(match.view(0).history) == 1 and len(driver.host.sounds) == sounds


@pytest.mark.parametrize(("reduced", "flies"), [(False, True), (True, False)])
def test_cards_fly_unless_the_system_asks_for_less_motion(reduced, flies):
    driver, _ = sit(*NO_MELD, speed="normal")
    driver.host.reduced_motion = reduced
    driver.key("6").app.handle(Key("d"))
    assert any(driver.shell.top.table.motion.coming()) == flies


def test_mute_silences_everything():
    driver, _ = sit(*NO_MELD, speed="fast")
    assert driver.key("6", "d").host.sounds
    driver.host.sounds.clear()
    assert not driver.key("m", "1", "d").host.sounds


def test_people_who_share_a_device_never_see_each_others_cards():
    driver, match = sit(*NO_MELD, people=2)
    for seat, name in enumerate(["Player 1", "Olga"]):
        assert driver.host.page.title == f"Pass to {name}" and faces(driver) == match.view(None).row
        driver.host.spoken.clear()
        driver.key("h", "c")
        assert faces(driver) == match.view(None).row and not driver.host.spoken
        driver.press("reveal")
        assert faces(driver) == match.view(seat).hand | match.view(seat).row
        driver.key("1", "d")


def test_leaving_keeps_the_deal_and_says_so():
    driver, match = sit(*NO_MELD)
    driver.key("6", "d").send(Back())
    assert driver.state == "menu" and "kept" in driver.shell.notice
    driver.press("play").send(Back()).press("continue")
    assert driver.shell.top.match.snapshot() == match.snapshot()


def test_giving_up_asks_first():
    driver, _ = sit(*NO_MELD)
    driver.key("6", "d").press("menu", "give-up", "keep")
    assert driver.shell.profile.unfinished
    driver.press("give-up", "give-up")
    assert not driver.shell.profile.unfinished and "continue" not in driver.controls
    assert [deal.given_up for deal in past_deals(driver.shell.profile)] == [True]


def test_a_new_start_resumes_at_the_last_move():
    storage = MemoryStorage()
    first = Driver("speed=instant", storage=storage).press("play").key("1", "enter")
    assert Driver(storage=storage).settle().shell.top.table.view == first.shell.top.table.view


def test_a_link_resumes_its_own_deal_and_replaces_no_other():
    storage = MemoryStorage()
    views = [Driver(f"deal={n}&speed=instant", storage=storage).key("1", "enter").shell.top.table.view for n in (7, 8)]
    assert [Driver(f"deal={n}", storage=storage).shell.top.table.view for n in (7, 8)] == views


def test_a_bad_parameter_gets_a_notice_and_the_default():
    driver = Driver("deal=7&deck=40&speed=instant")
    assert "deck" in driver.shell.notice and driver.shell.top.table.view.options.deck == 52


def test_a_match_has_a_score_sheet_and_each_seat_deals_once():
    driver = Driver("deck=36&speed=instant", paints=False).press("table", "match-round", "play")
    dealers = []
    for _ in range(3):
        dealers.append(driver.shell.top.table.view.dealer)
        while driver.state == "turn":
            driver.shell.top.play.attempt(driver.shell.top.play.legal()[0])
            driver.settle()
        texts = driver.press("sheet").texts
        driver.press("close", "again")
    totals = [str(sum(scores)) for scores in zip(*(it["scores"] for it in driver.host.results), strict=True)]
    assert sorted(dealers) == [0, 1, 2]
    assert texts[texts.index("Total") + 1 :][:3] == totals


def test_the_handover_shows_the_open_table_and_what_happened_since_ones_turn():
    driver, match = sit(*A_TAKE, people=2)
    told = "Olga lays 4 to 6 of hearts. Misha discards the 2 of diamonds."
    assert driver.controls["message"].label == told and told in " ".join(driver.texts)
    assert faces(driver) == match.view(None).row | cards_named("4h 5h 6h")
    assert driver.key("h", "enter").shell.top.table.view.seat == 0
