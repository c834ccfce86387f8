"""The tuned numbers in assets/ai, which build/tune writes."""

from functools import cache

from game import ASSETS

FOLDER = ASSETS / "ai"


@cache
def read_weights(name: str) -> list[float]:
    """The numbers of a text file with a name and a number on each line."""
    return [float(line.split()[-1]) for line in (FOLDER / f"{name}.txt").read_text(encoding="ascii").splitlines()]
