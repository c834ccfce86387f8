"""The rivals' remarks. That the fonts can draw them is checked with every other text, in test_translations.py."""

from itertools import product
from typing import get_args

import pytest

from game.ai.levels import LEVELS
from game.text import Words, languages
from game.text.names import seat_names
from game.text.remarks import Occasion, remarks

FACES = [level + suffix for level in LEVELS for suffix in ["", "-2", "-3", "-4"]]
OCCASIONS = get_args(Occasion)


def every_line(words):
    return [line for face, occasion in product(FACES, OCCASIONS) for line in remarks(words, face, occasion)]


def test_every_rival_has_two_lines_for_every_occasion(words):
    assert [case for case in product(FACES, OCCASIONS) if len(remarks(words, *case)) != 2] == []


def test_lines_are_short_and_cleanly_split(words):
    assert [line for line in every_line(words) if not 0 < len(line) <= 32 or line != line.strip(" /")] == []


def test_no_line_is_said_twice_or_left_in_english():
    lines = [line for code in languages() for line in every_line(Words(code))]
    assert {line for line in lines if lines.count(line) > 1} == set()


def test_each_text_belongs_to_its_rival_and_occasion():
    class Contexts:
        def within(self, context, english):
            return context

    names = [name for level in LEVELS for name in seat_names(Words(), [("", level)] * 4, None)]
    assert every_line(Contexts()) == [f"{name} {occasion}" for name, occasion in product(names, OCCASIONS)]


@pytest.mark.parametrize("face", ["person", "person-2", "amateur-5", "amateur-happy", "greedy", ""])
def test_people_and_unknown_faces_say_nothing(words, face):
    assert not any(remarks(words, face, occasion) for occasion in OCCASIONS)
