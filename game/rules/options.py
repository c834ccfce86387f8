"""What is agreed before a deal: the table and the house rules."""

from collections.abc import Iterable
from typing import NamedTuple

DECK_SIZES = (36, 52)
PLAYER_COUNTS = (3, 4)
HOUSE_RULES = ("free-melding", "quick-end", "threes-score", "row-takes")  # a place here is a bit in saves and links
HAND_SIZE = 5


class Options(NamedTuple):
    deck: int = 52
    players: int = 3
    free_melding: bool = False
    quick_end: bool = False
    threes_score: bool = False
    row_takes: bool = False

    @property
    def house_rules(self) -> tuple[str, ...]:
        return tuple(name for name in HOUSE_RULES if getattr(self, name.replace("-", "_")))

    def with_house_rules(self, names: Iterable[str]) -> "Options":
        """The same table with exactly these house rules."""
        chosen = set(names)
        if unknown := chosen.difference(HOUSE_RULES):
            raise ValueError(f"unknown house rule {min(unknown)!r}; the house rules are {', '.join(HOUSE_RULES)}")
        return Options(self.deck, self.players, **{name.replace("-", "_"): True for name in chosen})
