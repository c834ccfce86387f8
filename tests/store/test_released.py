import json
import shutil
from datetime import date

import pytest

from game.host.desktop_storage import DesktopStorage
from game.play import clock, daily, links
from game.play.lobby import Lobby
from game.play.profile import Profile
from game.play.memory import MemoryStorage
from tests.play.playing import advance
from tests.store.released import FACTS, RELEASE, WITH_LADDER, facts, facts_with_ladder


@pytest.fixture(params=["folder", "export"])
def opened(request, tmp_path):
    def open_(sample):
        if request.param == "folder":
            return Profile(DesktopStorage(shutil.copytree(sample / "desktop", tmp_path / "data")))
        (imported := Profile(MemoryStorage())).import_((sample / "export.json").read_bytes())
        return imported

    return open_


@pytest.fixture
def profile(opened):
    return opened(RELEASE)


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


def test_a_ladder_friends_and_bests_open_whole_and_go_on_to_another_device(opened, monkeypatch):
    monkeypatch.setattr(clock, "milliseconds", lambda: 1_800_000_000_000)
    monkeypatch.setattr(daily, "today", lambda: date(2027, 1, 15))
    profile, wanted = opened(WITH_LADDER), json.loads((WITH_LADDER / "facts.json").read_bytes())
    (elsewhere := Profile(MemoryStorage())).import_(profile.export())
    assert facts_with_ladder(profile) == facts_with_ladder(elsewhere) == wanted
    assert all(wanted.values()) and profile.take_notices() == []
