"""Deals for tests: random ones, and ones with the cards that a scenario needs."""

from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st

from build.soak import TABLES, random_record
from game.rules.cards import DECKS, cards_in, spell
from game.rules.record import read

RECORDS = sorted((Path(__file__).parent.parent / "records").glob("*.txt"))
records = st.builds(random_record, st.integers(1, 999_999_999), st.sampled_from(TABLES))


def examples(count):
    return settings(max_examples=count, deadline=None, derandomize=True, database=None)


def scenario(hands, draws="", moves="", rules="classic", deck=52):
    """A record's text. Bars part the hands, semicolons the moves, and seat 1 starts. The other cards lie in order."""
    first = f"{hands.replace('|', ' ')} {draws}".split()
    cards = first + [card for card in map(spell, cards_in(DECKS[deck])) if card not in first]
    head = f"Lesenka 1\nPlayers: {hands.count('|') + 1}\nRules: {rules}\nCards: {' '.join(cards)}\n"
    return head + moves.replace(";", "\n")


def position(*args, **kwargs):
    return read(scenario(*args, **kwargs)).positions()[-1]
