from game.ui.kit.controls import Control
from game.ui.kit.focus import towards
from game.ui.kit.geometry import Rect

FIRST = Control("first", "toggle", "", Rect(0, 100, 120, 170))
SECOND = Control("second", "toggle", "", Rect(120, 100, 120, 170))
ABOVE = Control("above", "button", "", Rect(40, 45, 160, 50))


def test_left_and_right_keep_to_the_hand_though_a_button_above_is_nearer():
    assert towards([ABOVE, FIRST, SECOND], FIRST, "right", 0) == SECOND
    assert towards([ABOVE, FIRST, SECOND], SECOND, "left", 0) == FIRST


def test_the_arrow_leaves_the_line_where_it_ends():
    assert towards([ABOVE, FIRST], FIRST, "right", 0) == ABOVE
