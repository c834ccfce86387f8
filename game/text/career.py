"""The rating, personal bests and an evening's tally in words."""

from .words import Words


def rating_place(words: Words, below: str | None, above: str | None) -> str:
    """Whole phrases, since each language declines the animals in its own way."""
    places: dict[tuple[str | None, str | None], str] = {
        (None, "beginner"): words("On the way to the hare"),
        ("beginner", "beginner"): words("Level with the hare"),
        ("beginner", "amateur"): words("Between the hare and the bear"),
        ("amateur", "amateur"): words("Level with the bear"),
        ("amateur", "expert"): words("Between the bear and the fox"),
        ("expert", "expert"): words("Level with the fox"),
        ("expert", "master"): words("Between the fox and the owl"),
        ("master", "master"): words("Level with the owl"),
    }
    return places[below, above]


def provisional_text(words: Words, left: int) -> str:
    return words.n(
        "Provisional: {n} more unaided deal settles it.", "Provisional: {n} more unaided deals settle it.", left
    )


def best_name(words: Words, kind: str) -> str:
    return {
        "bank": words("Best bank"),
        "margin": words("Widest win"),
        "wins": words("Wins in a row"),
        "days": words("Days in a row"),
        "rating": words("Highest rating"),
    }[kind]


def best_text(words: Words, kind: str, value: int, before: int, between: tuple[str | None, str | None] | None) -> str:
    if between:
        told = (
            f"{best_name(words, kind)}: {value}"
            if before
            else words("Your rating has settled at {points}", points=value)
        )
        return f"{told}. {rating_place(words, *between)}"
    if not before:
        return f"{best_name(words, kind)}: {value}"
    return words("{best}: {value} (was {before})", best=best_name(words, kind), value=value, before=before)


def evening_title(words: Words, games: int, are_matches: bool) -> str:
    if are_matches:
        return words.n("Wins in {n} match at this table", "Wins in {n} matches at this table", games)
    return words.n("Wins in {n} deal at this table", "Wins in {n} deals at this table", games)


def wins_figure(words: Words, wins: float) -> str:
    """A shared win leaves a fraction."""
    return str(round(wins)) if abs(wins - round(wins)) < 0.01 else words("{number:.1f}", number=wins)


def evening_line(words: Words, name: str, wins: float, points: str) -> str:
    return f"{name}: {wins_figure(words, wins)} ({points})."


def stronger_text(words: Words, level: str) -> str:
    return {
        "amateur": words("Ready for the bears?"),
        "expert": words("Ready for the foxes?"),
        "master": words("Ready for the owls?"),
    }[level]
