"""A day's result, in words and as a mark on a calendar."""

from datetime import date

from game.play import daily
from game.play.daily.days import Day
from game.text import Words
from game.text.cards import points_name
from game.ui.kit import Box, Rect, Scene
from game.ui.kit.theme import EDGE, GOLD, HAIRLINE, INK, IVORY, MUTED, RAISED, SMALL, WELL


def result_name(words: Words, result: daily.Result) -> str:
    worth = points_name(words, result.score)
    if not any(result.scores):
        told = words("A draw: nobody scored")
    elif result.share == 1:
        told = words("Won with {points}", points=worth)
    else:
        told = words(
            "Place {place} of {count} with {points}", place=result.place, count=len(result.scores), points=worth
        )
    return f"{told} · {words('assisted')}" if result.assisted else told


def draw_day(scene: Scene, spot: Rect, day: date, played: Day | None) -> None:
    """A cup for a win and a tick for any other finished deal. One that was played late has no disc."""
    radius, is_today = spot.w / 2, day == daily.today()
    if not played:
        scene.add(Box(spot, WELL, radius, GOLD if is_today else HAIRLINE, 2 if is_today else 1))
        scene.label(spot, str(day.day), SMALL, IVORY if is_today else MUTED, "centre")
        return
    result, is_late = played
    has_won = result.place == 1 and result.score > 0
    if not is_late:
        scene.add(Box(spot, GOLD if has_won else RAISED, radius, GOLD if has_won else EDGE))
    ink = (GOLD if has_won else MUTED) if is_late else INK if has_won else IVORY
    scene.icon(spot, "trophy" if has_won else "check", ink, 19)
