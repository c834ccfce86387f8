"""A deal's report in lines. They come before its scores, which scripts read last."""

from game.play.career.rating import SETTLED
from game.play.finish import Report
from game.text import Words
from game.text.cards import points_name
from game.text.career import best_text, evening_line, evening_title, provisional_text, rating_place
from game.text.narration import Names


def report_lines(words: Words, report: Report, names: Names, is_match: bool) -> list[str]:
    lines, (rating, _, bests, evening) = [], report.news
    if evening:
        seats = zip(names, evening.wins, evening.points, strict=True)
        told = (evening_line(words, name, wins, points_name(words, points)) for name, wins, points in seats)
        lines.append(" ".join([f"{evening_title(words, evening.games, is_match)}.", *told]))
    lines += [f"{words('Personal best')}. {best_text(words, *best, best.between)}." for best in bests]
    if rating:
        lines += [
            words("Accuracy: {n} of 100.", n=report.accuracy),
            f"{words('Rating')}: {rating.points}. {rating_place(words, *rating.between)}.",
            "" if rating.is_settled else provisional_text(words, SETTLED - rating.deals),
        ]
    return lines
