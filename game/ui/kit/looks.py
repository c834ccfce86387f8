"""The felts, card backs, faces and text sizes to choose from, by id."""

from typing import NamedTuple

from .theme import EDGE, MUTED, PANEL, RAISED, WELL, Colour

Rgb = tuple[int, int, int]


class Felt(NamedTuple):
    """The cloth, and what the theme's greens become on it. tests/ui/test_theme.py holds each felt to its contrast."""

    lit: Rgb  # the cloth in the middle
    shaded: Rgb  # and in the corners
    panel: Rgb = PANEL
    raised: Rgb = RAISED
    edge: Rgb = EDGE
    muted: Rgb = MUTED
    well: Rgb = WELL[:3]

    def dyed(self, colour: Colour) -> Colour:
        """`colour` as it is painted on this felt. Screens use the theme's colours and need not know the felt."""
        own = {PANEL: self.panel, RAISED: self.raised, EDGE: self.edge, MUTED: self.muted, WELL[:3]: self.well}
        rgb = own.get(colour[:3], colour[:3])
        return rgb if len(colour) == 3 else (*rgb, colour[3])


FELTS = {
    "green": Felt((31, 92, 70), (18, 56, 44)),
    "night": Felt(
        (36, 68, 120), (18, 35, 70), (18, 32, 62), (35, 57, 100), (136, 160, 204), (204, 215, 236), (5, 12, 32)
    ),
    "wine": Felt(
        (112, 36, 52), (62, 18, 31), (54, 18, 28), (90, 35, 48), (200, 144, 150), (236, 208, 208), (30, 5, 12)
    ),
}
DEFAULT_FELT = "green"

# The Ladder's paints, on any felt.
LACQUER, RED, BRASS = (36, 26, 28), (166, 32, 38), (201, 143, 44)

# Each back's drawing in assets/cards/. Beside NAME.svg lies NAME-small.svg, for small cards.
BACKS = {
    "khokhloma": "back",
    "gzhel": "back-gzhel",
    "embroidery": "back-embroidery",
    "zhostovo": "back-zhostovo",
    "lace": "back-lace",
    "firebird": "back-firebird",
}
DEFAULT_BACK = "khokhloma"

# The portraits in assets/faces/ from which a person chooses. Any portrait's name may end in a mood: `person-2:happy`.
PEOPLE = ("person", *(f"person-{number}" for number in range(2, 9)))
TALES = ("tale", "tale-2", "tale-3")  # these, like the last three backs, are earned on the Ladder
MOODS = ("calm", "happy", "upset", "thinking")

TEXT_SCALES = {"normal": 1.0, "large": 1.2, "largest": 1.4}
