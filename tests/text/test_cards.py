import pytest

from game.rules.cards import KING, RANKS, cards_named
from game.rules.melds import RUNS
from game.text import Words
from game.text.cards import card_name, cards_name, index, rank_name


@pytest.mark.parametrize(("code", "letters"), [("en", "JQKA"), ("ru", "ВДКТ"), ("de", "BDKA")])
def test_indices(code, letters):
    assert [index(Words(code), rank) for rank in RANKS] == [*map(str, range(2, 11)), *letters]


@pytest.mark.parametrize(
    ("code", "cards", "form", "name"),
    [
        ("en", "Qs", "", "the queen of spades"),
        ("en", "Kc Kd Ks", "", "three kings"),
        ("en", "6c 6d 6h 6s", "", "four sixes"),
        ("en", "7h 8h 9h", "", "7 to 9 of hearts"),
        ("en", "Kc Ac 2d", "", "the king of clubs, the ace of clubs and the 2 of diamonds"),
        ("en", "", "", "no cards"),
        ("ru", "Qs", "", "дама пик"),
        ("ru", "Qs", "acc", "даму пик"),
        ("ru", "Ad", "acc", "туза бубен"),
        ("ru", "Kh", "ins", "королём червей"),
        ("ru", "7c Jh", "acc", "семёрку треф и валета червей"),
        ("ru", "Kc Kd Ks", "", "три короля"),
        ("ru", "Qc Qd Qh Qs", "gen", "четырёх дам"),
        ("ru", "9s 10s Js", "ins", "пиками от девятки до валета"),
        ("de", "Js", "", "der Pik-Bube"),
        ("de", "Js", "acc", "den Pik-Buben"),
        ("de", "Qh", "dat", "der Herz-Dame"),
        ("de", "7c Ad", "acc", "die Kreuz-Sieben und das Karo-Ass"),
        ("de", "Kc Kd Ks", "dat", "drei Königen"),
    ],
)
def test_names_and_cases(code, cards, form, name):
    assert format(cards_name(Words(code), cards_named(cards)), form) == name


def test_a_rank_has_a_plural():
    assert [f"{rank_name(Words(code), KING):plural}" for code in ("en", "ru", "de")] == ["kings", "короли", "Könige"]


def test_no_two_cards_or_runs_share_a_name(words):
    names = [card_name(words, card) for card in range(52)] + [cards_name(words, run) for run in RUNS]
    assert len(set(names)) == len(names)
