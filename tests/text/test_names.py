import re
from itertools import product

from game.ai.levels import LEVELS
from game.rules.options import HOUSE_RULES
from game.text import Words
from game.text.names import house_rule_blurb, house_rule_name, level_blurb, level_name, seat_names

EN = Words("en")


def test_only_a_lone_person_is_you():
    assert seat_names(EN, [("", None), ("", "expert"), ("", "expert")], 0) == ("You", "Alisa", "Ryzhik")
    assert seat_names(EN, [("", None), (" ", None), ("", "master")], 0) == ("Player 1", "Player 2", "Sova")
    assert seat_names(EN, [("", None), ("", "greedy"), ("Ann", None)], None) == ("Player 1", "Player 2", "Ann")


def test_defaults_give_way_to_typed_names_and_twins_are_told_apart():
    players = [("", "expert"), ("alisa", None), ("Bo", None), ("Bo", None)]
    assert seat_names(EN, players, None) == ("Ryzhik", "alisa", "Bo", "Bo (2)")


def test_every_table_gets_distinct_short_names(words):
    for levels in product([None, *LEVELS], repeat=4):
        names = seat_names(words, [("", level) for level in levels], 0)
        assert len(set(names)) == 4
        assert all(len(name) <= 10 and "(" not in name for name in names)


def test_every_level_and_house_rule_has_its_own_words(words):
    texts = [describe(words, level) for level in LEVELS for describe in (level_name, level_blurb)]
    texts += [describe(words, rule) for rule in HOUSE_RULES for describe in (house_rule_name, house_rule_blurb)]
    assert len(set(texts) - {"", *LEVELS}) == len(texts)


def test_every_name_of_ours_has_a_russian_genitive():
    """A new name needs a line in ru.po, under "our own names with their forms"."""
    russian = Words("ru")
    for levels in product([None, *LEVELS], repeat=4):
        for name in seat_names(russian, [("", level) for level in levels], 0):
            assert re.fullmatch(r"\w+( \d)?", russian("{name:name-gen}", name=name))
