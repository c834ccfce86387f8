"""The sentences of a review, for its panel and for the terminal."""

from game.rules.moves import Move
from game.rules.view import View

from .narration import move_label
from .words import Words


def percent(words: Words, share: float) -> str:
    return words("{n}%", n=round(100 * share))


def swing(words: Words, share: float) -> str:
    """A change in the chance of winning, with its sign."""
    points = round(100 * share)
    return ("+" if points > 0 else "−" if points else "") + percent(words, abs(share))


def swing_names(words: Words) -> tuple[str, str, str]:
    return words("Luck of your cards"), words("Your mistakes"), words("Rivals' turns")


def headline(words: Words, moves: int, blamed: int) -> str:
    if not moves:
        return words("There are no moves to review.")
    if not blamed:
        return words("The master finds no clear mistake.")
    return words.n("{n} move clearly hurt your chances.", "{n} moves clearly hurt your chances.", blamed)


def summary_text(words: Words, moves: int, blamed: int, *swings: float) -> str:
    parts = (f"{name}: {swing(words, share)}." for name, share in zip(swing_names(words), swings, strict=True))
    return f"{headline(words, moves, blamed)}\n{' '.join(parts)}"


def verdict_title(words: Words, number: int, grade: str) -> str:
    return {
        "inaccuracy": words("Inaccuracy at move {number}", number=number),
        "mistake": words("Mistake at move {number}", number=number),
        "blunder": words("Blunder at move {number}", number=number),
    }[grade]


def cost_text(words: Words, chance: float, loss: float) -> str:
    # The second figure is made from the first, so that they differ by exactly the loss that is shown.
    after = max(0, round(chance, 2) - round(loss, 2))
    return words(
        "Your chance of winning fell from {before} to {after}.",
        before=percent(words, round(chance, 2)),
        after=percent(words, after),
    )


def moves_text(words: Words, view: View, played: Move, best: Move) -> tuple[str, str]:
    return (
        words("Played: {move}.", move=move_label(words, played, view)),
        words("Better: {move}.", move=move_label(words, best, view)),
    )
