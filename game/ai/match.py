"""Playing for a match rather than for one deal."""

from typing import NamedTuple


class Standing(NamedTuple):
    totals: tuple[int, ...]  # each seat's points before this deal
    deals_left: int | None  # after this one; None in a match to `target`
    target: int | None = None
