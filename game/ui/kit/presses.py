"""The one rule for input: a press belongs to what the person was looking at when they began it.

A burst is a run of presses with no pause between them: a double tap, taps to skip, a repeated Enter. A screen or a
button that has appeared by itself takes no press of a burst that began earlier, and none before it can have been read.
One that a press has brought up refuses only that press's echo, so `H` then `Enter` is instant.
Neither guard lasts for long, and moving the focus ends both.
"""

from collections.abc import Iterable
from typing import NamedTuple

from .geometry import Rect

PAUSE = 0.6  # seconds without a press that end a burst
READING = 0.33  # the least time in which anybody sees something new and aims at it
_LONGEST_GUARD, _LONGEST_SCREEN_GUARD = 0.75, 2.5  # whoever still presses after so long means it
SCREEN = "*"  # stands for the whole screen among the ids of its buttons
_SLIP = 24  # points by which the second tap of a double tap may miss the first

Means = Rect | str  # where a pointer pressed, or which key


class _Arrival(NamedTuple):
    at: float
    was_asked_for: bool


class Presses:
    """Times are the host's, in seconds. Unlike the game's clock, they run on while the game sleeps."""

    def __init__(self) -> None:
        self._unseen: dict[str, _Arrival] = {}
        self._last: tuple[float, Means] = -PAUSE, ""
        self._last_choice: tuple[float, Means] = self._last

    def appeared(self, ids: Iterable[str], at: float, was_asked_for: bool) -> None:
        self._unseen |= dict.fromkeys(ids, _Arrival(at, was_asked_for))

    def steered(self) -> None:
        """Whoever moves the focus is looking at the screen."""
        self._unseen = {}

    def admits(self, at: float, means: Means, target: str | None) -> bool:
        """Take note of a press, and return whether it counts.

        `target` is a control's id, or "" for a shortcut. None is a tap or an Enter on no control, which only skips.
        """
        (then, before), self._last = self._last, (at, means)
        gap = at - then
        # A press that follows a choice elsewhere, as a button follows its card, is no part of a burst.
        is_aimed = (then, before) == self._last_choice and not _repeats(means, before, 0)
        for_buttons = READING if gap >= PAUSE or is_aimed else _LONGEST_GUARD
        for_screen = READING if gap >= PAUSE else _LONGEST_SCREEN_GUARD
        self._unseen = {
            id: it for id, it in self._unseen.items() if at - it.at < (for_screen if id == SCREEN else for_buttons)
        }
        screen, button = self._unseen.get(SCREEN), self._unseen.get(target or "")
        if any(it and not it.was_asked_for for it in (screen, button)):
            return False
        if (screen or button) and gap < PAUSE and _repeats(means, before, _SLIP if screen else 0):
            return False
        if screen and gap < READING and isinstance(means, Rect) and isinstance(before, Rect):
            return False
        if target is None:
            # The second half of a double tap, on a button that the first has taken away.
            return at - self._last_choice[0] >= READING or not _repeats(means, self._last_choice[1], 0)
        self._unseen, self._last_choice = {}, self._last  # whoever makes a choice has seen the screen
        return True


def _repeats(means: Means, before: Means, slip: float) -> bool:
    if isinstance(means, Rect) and isinstance(before, Rect):
        return means.inset(-slip).overlaps(before)
    return means == before
