"""Sets each player's portrait in its disc, once for each mood."""

from collections.abc import Callable

from build.art import beasts, people, tales
from build.art.moods import Parts, sign
from build.art.svg import GOLD, at, document, flat, inked, line, oval
from game.ui.kit.looks import MOODS

_SKY, _STRAW, _ROSE, _MINT, _CREAM = "#7fc4ea", "#f9db7a", "#f6aeb4", "#a5d67f", "#f7ebcf"
_WINE, _CORAL, _TEAL, _BLUE, _VIOLET, _LILAC = "#a3203a", "#e2543e", "#1a9aa0", "#2a55b0", "#6b3fa0", "#c3a6e6"

Sitter = Callable[[str], Parts]
# Each with its ground, in the order of their names in game/text/names.py.
_SITTERS: dict[str, tuple[tuple[Sitter, str], ...]] = {
    "beginner": ((beasts.zaika, _SKY), (beasts.pushok, _STRAW), (beasts.rusak, "#5fae55"), (beasts.belyak, _WINE)),
    "amateur": ((beasts.misha, _STRAW), (beasts.potap, _CORAL), (beasts.mikhei, _LILAC), (beasts.buran, _BLUE)),
    "expert": ((beasts.alisa, _TEAL), (beasts.ryzhik, _STRAW), (beasts.kuma, _ROSE), (beasts.iskra, _VIOLET)),
    "master": ((beasts.sova, _BLUE), (beasts.filin, _MINT), (beasts.sych, "#f5a742"), (beasts.filya, _WINE)),
    "person": (
        (people.matryoshka, _CREAM),
        (people.lad, _STRAW),
        (people.maiden, _ROSE),
        (people.grandfather, _SKY),
        (people.dancer, _TEAL),
        (people.merchant, _MINT),
        (people.grandmother, _VIOLET),
        (people.northerner, _BLUE),
    ),
    "tale": ((tales.kolobok, "#3f9457"), (tales.cat, _CORAL), (tales.frog, _LILAC)),
}


def drawings() -> dict[str, str]:
    found = {}
    for kind, sitters in _SITTERS.items():
        for number, (sitter, ground) in enumerate(sitters, 1):
            name = f"faces/{kind}-{number}" if number > 1 else f"faces/{kind}"
            for mood in MOODS:
                disc = flat(oval(0, 0, 48), ground), inked(1.4, *sitter(mood)), line(oval(0, 0, 48), GOLD, 3)
                svg = document(100, 100, at(50, 50, *disc, sign(mood) and inked(1.4, sign(mood))))
                found[name if mood == "calm" else f"{name}-{mood}"] = svg
    return found
