from game.rules import refusals
from game.rules.cards import cards_named
from game.rules.melds import MELDS
from game.text import Words
from game.text.rulebook import sections


def test_the_numbers_that_refusals_cite_lead_to_their_rules():
    titles = dict(section.title.split(". ") for section in sections(Words("en")) if section.title[0].isdigit())
    assert list(titles) == [str(number) for number in range(1, 12)]
    cited = [refusals.NOT_A_MELD, refusals.ONE_FROM_ROW, refusals.NOT_EXTENDED, refusals.DUTY, refusals.NO_DISCARD]
    expected = ["Melds", "The row", "Taking an open three", "Melding is a duty", "Ending a turn"]
    assert [titles[str(refusal.rule)] for refusal in cited] == expected


def test_every_picture_is_a_meld_but_the_one_that_says_it_is_not(words):
    pictured = [cards for section in sections(words) for cards, _ in section.examples]
    assert [cards for cards in pictured if cards not in MELDS] == [cards_named("Ac 2c 3c")]
