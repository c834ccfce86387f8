"""Playing for a match rather than for one deal."""

import re
from typing import NamedTuple

from game.rules.record import Record


class Standing(NamedTuple):
    totals: tuple[int, ...]  # each seat's points before this deal
    deals_left: int | None  # after this one; None in a match to `target`
    target: int | None = None

    def header(self) -> tuple[str, str]:
        """As a record holds it: `40 0 12, 1 more` or `40 0 12, to 150`."""
        end = f"to {self.target}" if self.deals_left is None else f"{self.deals_left} more"
        return "Standing", f"{' '.join(map(str, self.totals))}, {end}"


def standing_of(record: Record) -> Standing | None:
    """None for a deal on its own. Any header may be called Standing, so one in another form means nothing."""
    form = r"((?:[0-9]{1,4}[ ,;-]+){3,4})(?:([0-9]) more|to ([0-9]{1,4}))\.?"
    found = re.fullmatch(form, record.header("Standing").lower())
    totals = tuple(map(int, re.findall("[0-9]+", found[1]))) if found else ()
    if not found or len(totals) != record.options.players:
        return None
    return Standing(totals, int(found[2])) if found[2] else Standing(totals, None, int(found[3]))
