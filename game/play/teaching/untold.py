"""The rules that a newcomer has not been told yet. Whoever did not begin with a teaching deal has none."""

from game.store.documents import Document, field
from game.store.slots import Book

# Where several matter at once, the first of them is told.
RULES = ("take", "four", "duty", "goal", "row", "score", "no-discard", "open-three", "end", "reserve", "faded")


def _read(document: Document) -> tuple[str, ...]:
    return tuple(rule for rule in RULES if rule in field(document, "rules", list))


UNTOLD = Book[tuple[str, ...]]("untold", (), _read, lambda rules: {"rules": list(rules)})
