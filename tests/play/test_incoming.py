from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.play.incoming import is_export, request_in
from game.play.profile import Profile
from game.rules.record import RecordError
from game.store.memory import MemoryStorage

PIECES = ["Lesenka 1", "Deal: 7", "\n", " ", "?", "#", "&", "deal=", "replay=", "7", "1-52301-7-", "{", '"game":']


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3)).map("".join).map(str.encode) | st.binary())
def test_anything_is_an_export_a_deal_a_replay_or_refused(data):
    if not is_export(data):
        with suppress(RecordError):
            request = request_in(data)
            assert request.deal or request.replay


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1251"])
@pytest.mark.parametrize("quote", ['"', "”"])
def test_an_export_is_known_however_it_was_saved(encoding, quote):
    text = Profile(MemoryStorage()).export().decode().replace('"', quote)
    assert is_export(f"My Lesenka export\r\n{text}".encode(encoding))
