"""WCAG 2.2 AA: 4.5 to 1 for text, and 3 to 1 for the edges of controls. axe-core cannot see into a canvas."""

import pytest

from game.render import cards
from game.ui.kit.looks import FELTS, LACQUER, RED
from game.ui.kit.theme import ALERT, EDGE, GOLD, GOOD, INK, IVORY, MUTED, PANEL, RAISED, WELL
from game.ui.table import middle


def over(colour, ground):
    *rgb, alpha = colour
    return tuple(top * alpha / 255 + under * (1 - alpha / 255) for top, under in zip(rgb, ground, strict=True))


def contrast(*colours):
    def luminance(colour):
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in (part / 255 for part in colour)]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    dark, light = sorted(map(luminance, colours))
    return (light + 0.05) / (dark + 0.05)


def grounds(felt):
    """The cloth is lightest in the middle."""
    return [felt.lit, over(felt.dyed(WELL), felt.lit), felt.dyed(PANEL), felt.dyed(RAISED)]


SUITS = {cards.suit_colour(suit, four) for suit in range(4) for four in (False, True)}


def test_the_measure_agrees_with_the_standard():
    assert contrast((0, 0, 0), (255, 255, 255)) == pytest.approx(21)
    assert contrast((118, 118, 118), (255, 255, 255)) == pytest.approx(4.54, abs=0.01)


@pytest.mark.parametrize(
    ("ink", "ground"),
    [
        *(
            (felt.dyed(ink), ground)
            for felt in FELTS.values()
            for ink in (IVORY, MUTED, GOLD, GOOD)
            for ground in grounds(felt)
        ),
        *((ALERT, ground) for felt in FELTS.values() for ground in grounds(felt)[1:]),
        *((ink, IVORY) for ink in (INK, *SUITS)),
        (INK, GOLD),
        (IVORY, RED),
        *((felt.dyed(ink), LACQUER) for felt in FELTS.values() for ink in (GOLD, MUTED)),
        *(
            (felt.dyed(EDGE), over(middle.EMPTY_CELL, over(felt.dyed(middle.GRID), felt.lit)))
            for felt in FELTS.values()
        ),
    ],
)
def test_text_can_be_read(ink, ground):
    assert contrast(ink, ground) >= 4.5


@pytest.mark.parametrize("felt", FELTS.values(), ids=FELTS)
@pytest.mark.parametrize("edge", [EDGE, GOLD, IVORY, ALERT])
def test_edges_and_marks_can_be_seen(edge, felt):
    for ground in grounds(felt):
        assert contrast(felt.dyed(edge), ground) >= 3
