"""The terminal's picture of the table."""

import io

import pytest

from game.rules.cards import cards_named
from game.terminal import compact
from game.terminal.console import Console
from game.text import Words, languages
from tests.cli.test_text import EN, VIEW


def test_the_table_is_drawn_in_a_few_lines():
    view = VIEW._replace(
        held=(4, 2, 5), reserve=21, row=cards_named("9h 10h Ac"), banks=(0, 0, cards_named("5c 5d 5h 5s"))
    )
    assert compact.table(EN, view, ["You", "Misha", "Potap"])[1:] == [
        "> You    4 cards  0 points",
        "  Misha  2 cards  0 points   [K♣ K♦ K♥]",
        "  Potap  5 cards  20 points",
        "Reserve: 21. Row:",
        "  ♣  ·  ·  ·  ·  ·  ·  ·  ·  ·  ·  ·  ·  A",
        "  ♦  ·  ·  ·  ·  ·  ·  ·  ·  ·  ·  ·  ·  ·",
        "  ♥  ·  ·  ·  ·  ·  ·  ·  9 10  ·  ·  ·  ·",
        "  ♠  ·  ·  ·  ·  ·  ·  ·  ·  ·  ·  ·  ·  ·",
        "Hand: 2♣ 7♥ 8♥ K♠",
    ]


@pytest.mark.parametrize(
    ("encoding", "hand"), [("utf-8", "2♣ 7♥ 8♥ K♠"), ("latin-1", "2c 7h 8h Ks"), ("ascii", "2c 7h 8h Ks")]
)
def test_a_terminal_that_lacks_the_signs_gets_letters(encoding, hand):
    screen = io.TextIOWrapper(io.BytesIO(), encoding, "replace")
    Console(io.StringIO(), screen).say(*compact.table(EN, VIEW, ["You", "Misha", "Potap"]), *compact.moves(EN, VIEW))
    shown = screen.buffer.getvalue().decode(encoding)
    assert f"Hand: {hand}" in shown and "?" not in shown


@pytest.mark.parametrize("language", languages())
def test_the_moves_keep_their_numbers_and_fit_a_terminal(language):
    lines = compact.moves(Words(language), VIEW)
    numbers = [word for line in lines for word in line.split() if word.endswith(".")]
    assert numbers == [f"{number + 1}." for number in range(len(VIEW.legal()))]
    assert max(map(len, lines)) < 80 and len(lines) < len(numbers)
