"""A match's score sheet."""

from collections.abc import Sequence

from game.play.match import Match
from game.text import Words
from game.ui.kit import Grid


def score_sheet(words: Words, match: Match, names: Sequence[str]) -> Grid:
    lines = [[str(number), *map(str, scores)] for number, scores in enumerate(match.sheet, 1)]
    total = [words("Total"), *map(str, match.totals)]
    return Grid([words.within("score sheet", "Deal"), *names], [*lines, total], 0.2, totals=True)
