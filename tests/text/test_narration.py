from random import Random

import pytest

from game.rules import refusals
from game.rules.cards import cards_in, cards_named
from game.rules.deals import deal
from game.rules.events import Event, Step, move_steps
from game.rules.moves import Move, Three
from game.rules.options import HOUSE_RULES, Options
from game.rules.record import RecordError, read
from game.text import Words
from game.text.cards import card_name
from game.text.narration import (
    error_text,
    move_label,
    narrate,
    outcome,
    read_hand,
    read_row,
    read_score,
    read_threes,
    refusal_text,
)

EN, RU, DE = Words("en"), Words("ru"), Words("de")
NAMES = ("Ann", "Bo", "Cy", "Di")
VIEW = deal(1, Options()).view(0)
KINGS, KING = cards_named("Kc Kd Kh"), cards_named("Ks")


def played_out(number):
    """Each position of a random deal, with the move made in it. Odd numbers have house rules."""
    random = Random(number)
    options = Options(random.choice([36, 52]), random.choice([3, 4]))
    state = deal(number, options.with_house_rules(random.sample(HOUSE_RULES, number % 2 * 3)))
    while not state.over:
        move = random.choice(state.legal())
        yield state, move
        state = state.apply(move)


@pytest.mark.parametrize(
    ("words", "seat", "owner", "text"),
    [
        (EN, 0, 0, "Yes! You take your own three kings with the king of spades: 40 points."),
        (EN, 0, 1, "Yes! You take Bo's three kings with the king of spades: 40 points."),
        (EN, 1, 0, "Bo takes your three kings with the king of spades: 40 points."),
        (EN, 1, 1, "Bo takes their own three kings with the king of spades: 40 points."),
        (EN, 1, 2, "Bo takes Cy's three kings with the king of spades: 40 points."),
        (RU, 1, 0, "Bo добавляет короля пик и уводит у вас три короля — 40 очков."),
        (DE, 0, 1, "Ja! Du legst den Pik-König bei Bo an und schnappst dir drei Könige: 40 Punkte."),
    ],
)
def test_a_take_says_who_took_whose_three_and_for_how_much(words, seat, owner, text):
    assert narrate(words, Step(Event("take", seat, KING, 0, KINGS, owner), VIEW), NAMES, 0) == text


@pytest.mark.parametrize(
    ("name", "whose"),
    [
        ("Потап", "у Потапа"),
        ("Пушок", "у Пушка"),
        ("Филя", "у Фили"),
        ("Игрок 2", "у игрока 2"),
        ("Потап (2)", "у Потапа (2)"),
        ("Аня", "у игрока «Аня»"),
        ("Миша Белов", "у игрока «Миша Белов»"),
        ("007", "у игрока «007»"),
        ("{x} | name-gen: y", "у игрока «{x} | name-gen: y»"),
    ],
)
def test_russian_declines_our_own_names_and_quotes_the_others(name, whose):
    take, names = Step(Event("take", 0, KING, 0, KINGS, 1), VIEW), ("Ann", name, "Cy")
    assert narrate(RU, take, names, 0) == f"Есть! Вы добавляете короля пик и уводите {whose} три короля — 40 очков."
    assert f" bei {name} an " in narrate(DE, take, names, 0)


@pytest.mark.parametrize(
    ("event", "changes", "text"),
    [
        (Event("deal", 2), {}, "Cy deals."),
        (Event("draw", 0, KING), {}, "You draw the king of spades."),
        (Event("draw", 1), {}, ""),
        (Event("draw", 1), {"reserve": 0}, "The reserve is empty."),
        (Event("three", 1, KINGS), {}, "Bo lays three kings."),
        (
            Event("bank", 0, KINGS | KING, KING),
            {},
            "Yes! You bank four kings (the king of spades from the row): 40 points.",
        ),
        (Event("end", 1), {"held": (1, 1, 5)}, "Bo ends the turn. Bo has one card left."),
        (Event("discard", 0, KING), {"held": (1, 1, 5)}, "You discard the king of spades."),
        (Event("over", 1), {"banks": (0, KINGS | KING, 0)}, "The deal is over. Bo wins."),
    ],
)
def test_the_other_events(event, changes, text):
    assert narrate(EN, Step(event, VIEW._replace(**changes)), NAMES, 0) == text


def test_whole_deals_are_told_in_finished_sentences_that_name_no_hidden_card(words):
    kinds = set()
    for state, move in (turn for number in range(1, 13) for turn in played_out(number)):
        for step in move_steps(state, move, 0):
            kinds.add(step.event.kind)
            view = step.view
            readings = [read_hand(words, view), read_row(words, view), read_score(words, view, NAMES, 0)]
            told = [*readings, *filter(None, [narrate(words, step, NAMES, 0)])]
            for text in [*told, read_threes(words, view, NAMES, 0)]:
                assert text[0].isupper() and text.endswith(".") and not set(text) & set("{}|*")
            # Case endings change a name, so the English one is the one to look for.
            if words.language == "en":
                assert not any(card_name(words, card) in " ".join(told) for card in cards_in(view.unseen()))
    assert kinds == {"draw", "discard", "three", "bank", "take", "end", "over"}


def test_legal_moves_have_distinct_labels(words):
    for state, _ in (turn for number in range(1, 41) for turn in played_out(number)):
        view = state.view(state.mover)
        assert len({move_label(words, move, view) for move in view.legal()}) == len(view.legal())


def test_a_choice_of_threes_names_the_card_that_is_kept():
    view = VIEW._replace(hand=KINGS | KING)
    assert move_label(EN, Move("meld", KINGS), view) == "Lay three kings and keep the king of spades"
    assert move_label(RU, Move("discard", cards_named("Qs")), view) == "Сбросить даму пик"


@pytest.mark.parametrize(
    ("scores", "english", "russian"),
    [
        ((40, 0, 0), "You win", "Вы победили"),
        ((0, 40, 0), "Bo wins", "Побеждает Bo"),
        ((0, 40, 40), "Bo and Cy share the win", "Bo и Cy делят победу"),
        ((40, 40, 40), "You, Bo and Cy share the win", "Вы, Bo и Cy делите победу"),
        ((0, 0, 0), "A draw: nobody scored", "Ничья: никто не набрал очков"),
    ],
)
def test_outcomes(scores, english, russian):
    assert [outcome(words, scores, NAMES, 0) for words in (EN, RU)] == [english, russian]


def test_the_table_is_read_out():
    view = VIEW._replace(
        hand=cards_named("2c Qs"),
        held=(2, 1, 5),
        row=cards_named("9c Jc As"),
        reserve=1,
        threes=(Three(0, cards_named("7h 8h 9h")), Three(2, KINGS)),
        banks=(0, cards_named("2d 3d 4d 5d"), 0),
    )
    assert read_hand(EN, view) == "You hold 2 cards: 2 of clubs and queen of spades."
    assert read_row(EN, view) == "The row has 3 cards. Clubs: 9, jack. Spades: ace. The reserve has 1 card."
    assert read_threes(EN, view, NAMES, 0) == (
        "You have laid 7 to 9 of hearts. Cy has laid three kings. The fourth is the king of spades."
    )
    assert read_score(EN, view, NAMES, 0) == (
        "You: 0 points, 2 cards in hand. Bo: 14 points, 1 card in hand. Cy: 0 points, 5 cards in hand."
    )


def test_a_refusal_cites_its_rule():
    assert refusal_text(EN, refusals.OVER) == "Rule 10: The deal is over."
    assert refusal_text(DE, refusals.OVER) == "Regel 10: Die Runde ist aus."


def test_a_record_s_error_is_translated_with_its_rule():
    with pytest.raises(RecordError) as caught:
        read("Lesenka 1\nDeal: 1\ntake 2c 3c 4c with 5c")
    assert error_text(EN, caught.value) == str(caught.value)
    assert error_text(RU, caught.value) == (
        "Строка 3. Ход «take 2c 3c 4c with 5c» невозможен. Правило 6. Забрать можно только открытую троицу."
    )
    assert error_text(RU, OSError("{disk} full")) == "{disk} full"
