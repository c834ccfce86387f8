"""Who sits at the table, and what they agree to play."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules.options import Options
from game.rules.record.text import plain

NAME_LIMIT = 20
DEFAULT_LEVEL = "amateur"
MATCHES = ("single", "round", "target")  # one deal; one each as dealer; until somebody has the target
TARGETS = range(1, 1001)


def clean_name(text: str) -> str:
    """A name that is short, on one line and free of control characters."""
    return plain(text[: NAME_LIMIT * 10])[:NAME_LIMIT].rstrip()


class Player(NamedTuple):
    name: str = ""  # empty for the screen's default
    level: str | None = None  # None for a person

    @property
    def is_person(self) -> bool:
        return self.level is None

    @property
    def is_bot(self) -> bool:
        """A computer that is named after a Python file. Its level plays only if the player lets it stand in."""
        return self.level is not None and self.name.endswith(".py")


def people_among(players: Sequence[Player]) -> tuple[int, ...]:
    return tuple(seat for seat, player in enumerate(players) if player.is_person)


def sole_person(players: Sequence[Player]) -> int | None:
    """The seat that is spoken to as "you": the person's, if there is just one."""
    people = people_among(players)
    return people[0] if len(people) == 1 else None


_COMPUTER = Player(level=DEFAULT_LEVEL)


class Setup(NamedTuple):
    options: Options = Options()
    players: tuple[Player, ...] = (Player(), _COMPUTER, _COMPUTER)
    match: str = "single"
    target: int = 150

    @property
    def people(self) -> tuple[int, ...]:
        return people_among(self.players)

    @property
    def sole_person(self) -> int | None:
        return sole_person(self.players)

    @property
    def has_bots(self) -> bool:
        return any(player.is_bot for player in self.players)

    @property
    def own_name(self) -> str:
        """What the first person has typed as their name."""
        return next((player.name for player in self.players if player.is_person), "")

    def resized(self, players: int) -> "Setup":
        """A new seat goes to a computer like the last one. If the only person loses a seat, they get the first."""
        level = next((player.level for player in reversed(self.players) if player.level), DEFAULT_LEVEL)
        seats = [*self.players, *[Player(level=level)] * players][:players]
        if self.people and self.people[0] >= players:
            seats[0] = self.players[self.people[0]]
        return self._replace(options=self.options._replace(players=players), players=tuple(seats))

    def restored(self, larger: "Setup") -> "Setup":
        """Undo the resizing of `larger`, and keep whatever has been changed since."""
        count = len(self.players)
        seats = [*self.players, *larger.players[count:]]
        if larger.people and larger.people[0] >= count and seats[0].is_person:
            seats[0], seats[larger.people[0]] = larger.players[0], seats[0]
        return self._replace(options=self.options._replace(players=len(seats)), players=tuple(seats))

    def with_level(self, level: str) -> "Setup":
        """The same table with every computer at this level."""
        return self._replace(players=tuple(p._replace(level=level) if p.level else p for p in self.players))

    def cleaned(self) -> "Setup":
        if len(self.players) != self.options.players:
            raise ValueError(f"a table for {self.options.players} has {len(self.players)} players")
        return self._replace(players=tuple(p._replace(name=clean_name(p.name)) for p in self.players))
