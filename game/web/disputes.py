"""What people argue about at a table with real cards. tests/web/test_rules_page.py puts each to the engine."""

from typing import NamedTuple

from game.text import Words


class Dispute(NamedTuple):
    question: str
    is_allowed: bool
    rule: int


def disputes(words: Words) -> dict[str, Dispute]:
    """By their anchors, which links rely on."""
    return {
        "low-ace": Dispute(words("Lay ace, 2, 3 as a run?"), False, 4),
        "old-discard": Dispute(words("Meld with a card that was discarded long ago?"), True, 5),
        "two-discards": Dispute(words("Use two cards from the row in one turn?"), False, 5),
        "take-from-row": Dispute(words("Take an open three with a card from the row?"), False, 6),
        "own-three": Dispute(words("Lay three cards and take them yourself in the same turn?"), True, 6),
        "long-take": Dispute(words("Add two cards to an open run at once?"), True, 6),
        "banked": Dispute(words("Add a card to a meld that is already in a bank?"), False, 6),
        "hold-back": Dispute(words("Keep three matching cards in hand and wait for the fourth?"), False, 7),
        "pass-up": Dispute(words("Leave an open three that you could take?"), True, 7),
        "meld-and-discard": Dispute(words("Lay a meld and then discard?"), False, 8),
        "last-card": Dispute(words("End the deal by discarding your last card?"), True, 10),
    }
