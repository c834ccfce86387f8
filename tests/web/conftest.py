import pytest


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("LESENKA_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"
