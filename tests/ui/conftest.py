from random import Random

import pytest


@pytest.fixture(autouse=True)
def same_new_deals(monkeypatch):
    monkeypatch.setattr("os.urandom", Random(0).randbytes)
