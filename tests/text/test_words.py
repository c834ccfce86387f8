import pytest
from babel import Locale
from hypothesis import given
from hypothesis import strategies as st

from game.text import Words, capital
from game.text.cards import points_name, rank_name

EN, RU, DE = Words("en"), Words("ru"), Words("de")


def test_an_unknown_code_or_text_falls_back_to_english():
    assert Words("../ru").language == "en"
    assert RU("Not in any file: {text}", text="да") == "Not in any file: да"
    assert RU.n("{n} yak", "{n} yaks", 21) == "21 yaks"
    assert RU("") == ""


def test_russian_counts_follow_the_unicode_plural_rules():
    endings = {"one": "очко", "few": "очка", "many": "очков"}
    for n in range(400):
        assert points_name(RU, n) == f"{n} {endings[Locale('ru').plural_form(n)]}"


@pytest.mark.parametrize(
    ("words", "n", "text"),
    [(EN, 1, "1 point"), (EN, 0, "0 points"), (DE, 1, "1 Punkt"), (DE, 21, "21 Punkte"), (RU, -2, "-2 очка")],
)
def test_other_counts(words, n, text):
    assert points_name(words, n) == text


@given(st.text() | st.sampled_from(["{name}", "{0.__class__}", "{", "a | acc: b", "{x:*}"]))
def test_a_name_stays_as_typed(name):
    assert RU("{name} wins", name=name) == f"Побеждает {name}"
    assert RU("{names:acc}", names=RU.series([name, "{last}", name])) == f"{name}, {{last}} и {name}"


def test_a_series_passes_the_case_to_every_item():
    ranks = RU.series(rank_name(RU, rank) for rank in (7, 11, 12))
    assert f"{ranks}; {ranks:Acc}" == "семёрка, валет и дама; Семёрку, валета и даму"
    assert (EN.series([]), EN.series(["a"]), EN.series("ab")) == ("", "a", "a and b")


def test_numbers_keep_their_format_and_get_the_local_decimal_mark():
    assert [words("{x:.1f} {y:.0%} {z:02d}.", x=1.25, y=0.5, z=7) for words in (EN, DE)] == [
        "1.2 50% 07.",
        "1,2 50% 07.",
    ]


def test_a_capital_leaves_the_rest_alone():
    assert capital("drei Könige") == "Drei Könige"
