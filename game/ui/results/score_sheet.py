"""A match's score sheet."""

from collections.abc import Sequence

from game.play.match import Match
from game.text import Words
from game.ui.kit import Grid


def score_sheet(words: Words, match: Match, names: Sequence[str]) -> Grid:
    lines = [[str(number), *map(str, scores)] for number, scores in enumerate(match.sheet, 1)]
    if has_head_start := any(match.head_start):
        lines.insert(0, [words("Head start"), *(str(points or "") for points in match.head_start)])
    total = [words("Total"), *map(str, match.totals)]
    return Grid(
        [words.within("score sheet", "Deal"), *names], [*lines, total], 0.3 if has_head_start else 0.2, totals=True
    )
