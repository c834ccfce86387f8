from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.play.incoming import is_export, request_in
from game.play.links import Request, replay_link
from game.play.memory import MemoryStorage
from game.play.profile import Profile
from game.play.setup import Player
from game.rules.record import RecordError, read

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


RECORD = read("Lesenka 1\nDeal: 7\nNames: Аня, Jo., Dr. No!")
MASTERS = (Player("Аня"), Player("Jo.", "master"), Player("Dr. No!", "expert"))
WRAPPED = [
    "{}.", "Look: {}!", "({})", "({}).", "<{}>", "«{}»", '"{}"', "'{}'", "**{}**", "_{}_", "`{}`", "{}…", "{}。",
    "[the deal]({})", "[url={}]here[/url]", "<{}|here>", '<a href="{}">here</a>', "{}, and\nmore", "Hi\r\n> {}\r\nBye",
]  # fmt: skip


@pytest.mark.parametrize("players", [(), MASTERS])
@pytest.mark.parametrize("wrapping", WRAPPED)
def test_a_link_reads_the_same_however_it_is_wrapped(wrapping, players):
    request = request_in(wrapping.format(replay_link("https://example.org/", RECORD, players)).encode())
    assert (request.replay.names, request.replay_players) == (RECORD.names, players)
    assert request_in(wrapping.format("https://example.org/?deal=7&seat=2").encode()) == Request(7, seat=1)


@pytest.mark.parametrize("width", [40, 60, 72, 76])
def test_a_link_that_mail_has_broken_into_lines(width):
    link = replay_link("https://example.org/", RECORD, MASTERS)
    lines = "".join(f"> {link[at : at + width]}\r\n" for at in range(0, len(link), width))
    assert request_in(f"{lines}Bye".encode()).replay_players == MASTERS
