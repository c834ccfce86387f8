"""What stands around the banks on a result. Each kind of game adds its own."""

from collections.abc import Sequence
from typing import NamedTuple

from game.ui.kit import Block, Button


class Parts(NamedTuple):
    again: Button  # the way on
    leave: Button
    more: Sequence[Button] = ()
    above: Sequence[Block] = ()
    below: Sequence[Block] = ()
    facts: Sequence[str] = ()  # for the footnote
    title: str = ""  # in place of the deal's outcome
    has_won: bool | None = None  # what the sound and the confetti go by, if not by the deal
