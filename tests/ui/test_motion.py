from hypothesis import given
from hypothesis import strategies as st

from game.ui.kit.geometry import Rect
from game.ui.kit.items import CardArt, CardItem
from game.ui.kit.motion import Counter, Motion, ease


def at(x, look="tile"):
    return CardItem(Rect(x, 0, 20, 30), CardArt(look, 20, 30))


def aimed(motion, pose, now=0, seconds=1):
    motion.aim({"card": pose}, (), now, seconds, lambda key: None)
    return motion


@given(st.floats(-1, 2), st.floats(-1, 2))
def test_easing_never_turns_back_or_overshoots(one, other):
    assert 0 <= ease(min(one, other)) <= ease(max(one, other)) + 1e-9 <= 1 + 1e-9


def test_a_card_flies_to_its_place_and_rests_there():
    motion = aimed(aimed(Motion(), at(0)), at(100))
    assert motion.moving(0.3) and 0 < motion.lying(0.3)[0].rect.x < 100 and len(motion.lying(0.3)) == 1
    assert not motion.moving(1) and motion.lying(1) == [at(100)]


def test_a_card_sent_elsewhere_in_flight_goes_on_from_where_it_is():
    motion = aimed(aimed(Motion(), at(0)), at(100))
    before = motion.lying(0.3)
    assert aimed(motion, at(-50), now=0.3).lying(0.3) == before


def test_with_no_time_a_card_jumps():
    assert aimed(aimed(Motion(), at(0)), at(100), seconds=0).lying(1) == [at(100)]


def test_a_card_turns_over_on_the_way():
    motion = aimed(aimed(Motion(), at(0, "back")), at(100))
    flight = [motion.in_the_air(step / 50)[0] for step in range(50)]
    assert (flight[0].art.look, flight[-1].art.look) == ("back", "tile")
    assert min(card.rect.w for card in flight) < 5


def test_points_count_up():
    counter = Counter()
    counter.aim(40, 0, 1)
    counts = [counter.at(step / 10) for step in range(11)]
    assert counts == sorted(counts) and (counts[0], counts[-1]) == (0, 40) and len(set(counts)) > 5


def test_a_card_that_slides_along_its_line_stays_under_the_next():
    motion = Motion()
    for x in (0, 5):
        motion.aim({"lowest": at(-9), "slides": at(x), "next": at(10)}, (), 0, 1, lambda key: None)
    assert motion.lying(0.5)[::2] == [at(-9), at(10)] and not motion.in_the_air(0.5)
