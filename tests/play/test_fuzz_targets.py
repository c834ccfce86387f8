from random import Random

import pytest

from build import fuzz


@pytest.mark.parametrize("target", fuzz.TARGETS)
def test_a_slice_of_the_fuzzing(target):
    """Each target makes its own assertions."""
    dice, seeds = Random(1), fuzz.seeds(target)
    assert seeds
    for _ in range(40):
        data = bytearray(dice.choice(seeds))
        for _ in range(dice.randrange(3)):
            data[dice.randrange(len(data))] = dice.randrange(128)
        fuzz.TARGETS[target](bytes(data))
