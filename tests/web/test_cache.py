import pytest

from game.web import cache

pytestmark = pytest.mark.usefixtures("empty_cache")


def write(data):
    return lambda folder: (folder / "file").write_bytes(data)


def test_an_entry_is_made_once():
    cache.entry("kind/name", write(b"first"))
    assert (cache.entry("kind/name", write(b"second")) / "file").read_bytes() == b"first"


@pytest.mark.parametrize(
    "damage",
    [
        write(b"changed"),
        lambda folder: (folder / "file").unlink(),
        lambda folder: (folder / "stranger").touch(),
        lambda folder: (folder / cache.SEAL).write_bytes(b"\xff{"),
        lambda folder: (folder / cache.SEAL).unlink(),
    ],
)
def test_a_damaged_entry_is_made_again(damage):
    damage(cache.entry("name", write(b"first")))
    assert cache.find("name") is None
    assert (cache.entry("name", write(b"second")) / "file").read_bytes() == b"second"


def test_an_interrupted_entry_leaves_nothing(empty_cache):
    def interrupted(folder):
        (folder / "half").touch()
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        cache.entry("name", interrupted)
    assert not list(empty_cache.iterdir())


def test_of_two_builds_at_once_the_first_to_finish_stands():
    def overtaken(folder):
        cache.entry("name", write(b"quick"))
        write(b"slow")(folder)

    assert (cache.entry("name", overtaken) / "file").read_bytes() == b"quick"


def test_a_result_is_remembered_by_its_inputs():
    assert cache.remember("kind", [b"ab", b"c"], lambda: b"one") == b"one"
    assert cache.remember("kind", [b"ab", b"c"], lambda: b"two") == b"one"
    assert cache.remember("kind", [b"a", b"bc"], lambda: b"three") == b"three"


def test_an_entry_is_stored_though_windows_locks_its_folder(monkeypatch):
    def locked(*_):
        raise PermissionError(13, "Access is denied")

    monkeypatch.setattr(cache.Path, "rename", locked)
    assert cache.entry("name", write(b"first")) == cache.find("name")
    assert (cache.find("name") / "file").read_bytes() == b"first"
