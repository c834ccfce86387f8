import pytest

from game.text import Words, catalog, languages


@pytest.fixture(params=list(languages()))
def words(request):
    return Words(request.param)


@pytest.fixture
def language_folder(tmp_path, monkeypatch):
    """An empty assets/lang."""

    def forget():
        catalog.languages.cache_clear()
        catalog.load.cache_clear()

    monkeypatch.setattr(catalog, "FOLDER", tmp_path)
    forget()
    yield tmp_path
    forget()
