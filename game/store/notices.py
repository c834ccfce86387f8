"""What the player should be told about their saved data."""

from enum import StrEnum

from game.ports import StorageError


class Notice(StrEnum):
    RESTORED = "restored"  # a damaged save was set aside, and its last good copy is in use
    DAMAGED = "damaged"  # something saved cannot be read and has no good copy; it is kept, not overwritten
    NEWER = "newer"  # something was saved by a newer version, and is left untouched
    DENIED = "denied"  # play goes on, but only an export keeps it
    FULL = "full"  # the same
    CHANGED_ELSEWHERE = "changed elsewhere"  # another tab or window played on in this match; both are kept


class Notices:
    """Trouble with the storage comes back with every move, so each kind is told once."""

    def __init__(self) -> None:
        self._waiting: list[Notice] = []
        self._told: set[Notice] = set()

    def add(self, notice: Notice) -> None:
        if notice not in self._told and notice not in self._waiting:
            self._waiting.append(notice)
        if notice is not Notice.CHANGED_ELSEWHERE:
            self._told.add(notice)

    def refused(self, error: StorageError) -> None:
        self.add(Notice.FULL if error.full else Notice.DENIED)

    def take(self) -> list[Notice]:
        taken, self._waiting = self._waiting, []
        return taken
