import shutil

import pytest

from game.host.desktop_storage import DesktopStorage
from game.play import links
from game.play.lobby import Lobby
from game.play.profile import Profile
from game.store.memory import MemoryStorage
from tests.play.playing import advance
from tests.store.released import FACTS, RELEASE, facts


@pytest.fixture(params=["folder", "export"])
def profile(request, tmp_path):
    if request.param == "folder":
        return Profile(DesktopStorage(shutil.copytree(RELEASE / "desktop", tmp_path / "data")))
    (imported := Profile(MemoryStorage())).import_((RELEASE / "export.json").read_bytes())
    return imported


def test_all_of_it_opens_and_goes_on_to_another_device(profile):
    (elsewhere := Profile(MemoryStorage())).import_(profile.export())
    assert facts(profile) == facts(elsewhere) == FACTS["desktop"]
    assert profile.take_notices() == []


def test_its_links_find_their_games_and_its_cards_count_as_seen(profile):
    lobby = Lobby(profile)
    assert not lobby.launch(links.parse("deal=7")).is_new
    assert lobby.launch(links.parse("deal=20240301&level=expert")).match.kind == "daily"
    assert lobby.launch(links.parse("deal=20240301")).match.assisted
    again = advance(lobby.launch(links.parse("deal=137")).match, profile)
    assert [deal.assisted for deal in profile.recent(99) if deal.id == again.deal_id] == [True]
