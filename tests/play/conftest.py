import pytest

from game.play.memory import MemoryStorage
from game.play.profile import Profile


@pytest.fixture
def storage():
    return MemoryStorage()


@pytest.fixture
def profile(storage):
    return Profile(storage)


@pytest.fixture
def reopen(storage):
    return lambda: Profile(storage.reopened())
