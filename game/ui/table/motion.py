"""Animation is the difference between two layouts: each card eases from where it is to where it belongs."""

from collections.abc import Callable, Container, Hashable, Mapping
from typing import NamedTuple

from game.ui.geometry import Rect, blend, clamp
from game.ui.items import CardItem

Poses = Mapping[Hashable, CardItem]
Entrance = Callable[[Hashable], tuple[CardItem, float] | None]  # where a new card comes from, and after what delay


def ease(share: float) -> float:
    """Quick to start and slow to land."""
    share = clamp(share, 0, 1)
    return 1 - (1 - share) ** 3 * (1 + 2 * share)


class Flight(NamedTuple):
    source: CardItem
    target: CardItem
    start: float
    seconds: float

    def at(self, now: float) -> CardItem:
        share = ease((now - self.start) / self.seconds)
        source, target = self.source, self.target
        x, y, w, h = (blend(old, new, share) for old, new in zip(source.rect, target.rect, strict=True))
        if (source.art.look == "back") != (target.art.look == "back"):
            # It turns over: edge-on halfway, where one side gives way to the other.
            turned = max(0.06, min(1, abs(share - 0.5) * 3))
            return CardItem(Rect(x, y, w, h).middle(w * turned, h), source.art if share < 0.5 else target.art)
        # Stretching a large picture small looks better than the other way round.
        keeps_source = source.art.h > target.art.h * 1.2 and share < 0.8
        return CardItem(Rect(x, y, w, h), source.art if keeps_source else target.art)

    @property
    def crosses(self) -> bool:
        """A card that crosses the table flies above all. One that shifts within a fan keeps its place in it."""
        return self.target.art.look != "face" and self.source.art.h != self.target.art.h


class Motion:
    def __init__(self) -> None:
        self._poses: Poses = {}
        self._held: Container[Hashable] = ()
        self._flights: dict[Hashable, Flight] = {}

    def aim(self, poses: Poses, held: Container[Hashable], now: float, seconds: float, entrance: Entrance) -> None:
        """Send every card towards its new pose. With no seconds to do it in, they jump."""
        self._held = held
        flights = {}
        for key, target in poses.items() if seconds else ():
            flight, old = self._flights.get(key), self._poses.get(key)
            if old is None:
                if came := entrance(key):
                    flights[key] = Flight(came[0], target, now + came[1], seconds)
            elif old.rect != target.rect or old.art.look != target.art.look:
                flights[key] = Flight(flight.at(now) if flight else old, target, now, seconds)
            elif flight:
                flights[key] = flight._replace(target=target)
        self._poses, self._flights = poses, flights

    def put(self, key: Hashable, pose: CardItem) -> None:
        """A hand has left a card here."""
        self._poses = {**self._poses, key: pose}
        self._flights.pop(key, None)

    def land(self) -> None:
        self._flights = {}

    def moving(self, now: float) -> bool:
        self._flights = {key: it for key, it in self._flights.items() if now < it.start + it.seconds}
        return bool(self._flights)

    def items(self, now: float, in_the_air: bool, without: Hashable = None) -> list[CardItem]:
        """The cards that lie on the felt, or those that are held or fly above everything else."""
        held, crossing = [], []
        for key, pose in self._poses.items():
            flight = self._flights.get(key)
            if key == without or (flight and now < flight.start):
                continue
            crosses = flight is not None and flight.crosses
            if in_the_air and crosses and flight:
                crossing.append(flight.at(now))
            elif not crosses and in_the_air == (key in self._held):
                held.append(flight.at(now) if flight else pose)
        return list(dict.fromkeys(held + crossing))  # a bank's cards lie exactly on each other


class Counter:
    """A number that counts up to its new value."""

    def __init__(self) -> None:
        self._from = self._to = 0
        self._start = self._seconds = 0.0

    def aim(self, value: int, now: float, seconds: float) -> None:
        if value != self._to or not seconds:
            self._from, self._to, self._start, self._seconds = self.at(now), value, now, seconds

    def at(self, now: float) -> int:
        return (
            round(blend(self._from, self._to, ease((now - self._start) / self._seconds))) if self._seconds else self._to
        )
