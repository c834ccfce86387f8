"""The name and the face that each seat is shown with."""

from collections.abc import Sequence

from game.play.setup import Player, sole_person
from game.text import Words
from game.text.names import seat_names

from .kit import Picture, Rect, Scene
from .kit.looks import PEOPLE


def names_of(words: Words, players: Sequence[Player]) -> tuple[str, ...]:
    return seat_names(words, players, sole_person(players))


def portrait_of(players: Sequence[Player], seat: int, own: str = "") -> str:
    """Each level has four faces, so that no two seats look alike. `own` is the first person's choice."""
    level = players[seat].level
    earlier = sum(player.level == level for player in players[:seat])
    if level:
        return f"{level}-{earlier + 1}" if earlier else level
    return sorted(PEOPLE, key=lambda face: face != own)[earlier]


def own_portrait(own: str) -> str:
    return own if own in PEOPLE else PEOPLE[0]


def draw_portrait(scene: Scene, rect: Rect, portrait: str) -> None:
    side = min(rect.w, rect.h)
    scene.add(Picture(rect.middle(side, side), "portrait", portrait))
