"""The cards that have been seen at this device, or at one whose export it has read."""

from collections.abc import Iterable

from game.play.modes import MODES
from game.play.sightings import Sighting

from .documents import Document, Matching, checked, field
from .slots import SharedSlot, Slots

# Nobody asks for a random deal again unless it is recent. Past these, the history still knows the finished deals.
RANDOM_LIMIT = 200
SEEN_LIMIT = 2000

# The time of each sighting, by its text, oldest first. A text is taken apart only when its cards come up.
Looks = dict[str, int]
_TEXTS = Matching(r"(36|52)-[0-9A-Za-z]{1,52} [0-9a-z-]{1,64} [a-z-]{1,20} [a-z]{3,4} [0-9]{1,4} [01]{3}")


def write_looks(looks: Looks) -> Document:
    return {"seen": looks}


def read_looks(document: Document) -> Looks:
    looks = field(document, "seen", dict)
    return {checked(text, str, "seen", _TEXTS): checked(when, int, "seen") for text, when in looks.items()}


def look(sighting: Sighting, when: int) -> Looks:
    """Of a game that goes on it is enough to know that it was begun, so most moves add nothing."""
    cards, match, kind, seats, moves, assisted, helped, given_up = sighting
    if MODES[kind].is_random and not (moves or assisted):
        return {}
    flags = f"{assisted:d}{helped:d}{given_up:d}"
    return {f"{cards} {match} {kind} {seats} {moves if given_up else min(moves, 1)} {flags}": when}


class Seen:
    def __init__(self, slots: Slots) -> None:
        self.slot = SharedSlot[Looks](slots, "seen", {}, read_looks, write_looks)

    def of(self, cards: str) -> list[tuple[Sighting, int]]:
        """Each sighting of these cards, and its time."""
        return _sightings((text, when) for text, when in self.slot.get().items() if text.startswith(f"{cards} "))

    def by_cards(self) -> dict[str, list[tuple[Sighting, int]]]:
        found: dict[str, list[tuple[Sighting, int]]] = {}
        for sighting, when in _sightings(self.slot.get().items()):
            found.setdefault(sighting.cards, []).append((sighting, when))
        return found

    def add(self, looks: Looks, *, is_imported: bool = False) -> None:
        """What is imported counts as the oldest, so it never pushes out what was seen here."""

        def added(ours: Looks) -> Looks:
            earliest = {text: min(when, ours.get(text, when)) for text, when in looks.items()}
            return _within_limits(looks | ours | earliest if is_imported else ours | earliest)

        if looks:
            self.slot.change(added)


def _sightings(looks: Iterable[tuple[str, int]]) -> list[tuple[Sighting, int]]:
    found = []
    for text, when in looks:
        cards, match, kind, seats, moves, flags = text.split()
        if kind in MODES:
            found.append((Sighting(cards, match, kind, seats, int(moves), *(flag == "1" for flag in flags)), when))
    return found


def _within_limits(looks: Looks) -> Looks:
    if len(looks) <= RANDOM_LIMIT:
        return looks
    random = {name for name, mode in MODES.items() if mode.is_random}
    old = set([text for text in looks if text.split(" ", 3)[2] in random][:-RANDOM_LIMIT])
    return dict([item for item in looks.items() if item[0] not in old][-SEEN_LIMIT:])
