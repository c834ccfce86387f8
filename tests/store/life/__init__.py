"""The parts of the state machine in test_life.py."""

import pytest

pytest.register_assert_rewrite(
    *(f"{__name__}.{part}" for part in ("games", "climbs", "challenges", "days", "terminals"))
)
