import json
import os
from pathlib import Path
from random import Random

import pytest

from game.play.finish import finish
from game.play.match import Match
from game.play.memory import MemoryStorage
from game.play.profile import Profile
from game.play.together import message
from game.play.together.invitation import Invitation
from game.play.together.kept import last_table
from game.play.together.log import MOST_DEALS
from game.play.together.sitting import Stage
from tests.play.together.tables import INVITATION, TERMS, Room

SAMPLE = Path(__file__).parents[2] / "samples" / "together-1"


@pytest.fixture(autouse=True)
def dice(monkeypatch):
    monkeypatch.setattr(os, "urandom", Random(2).randbytes)


def at_the_turn_of(seat, people=3):
    room = Room(people).start()
    room.play(until=lambda: room.phones[0].sitting.mover == seat)
    return room, *(phone.sitting for phone in room.phones)


def test_a_link_that_was_cut_is_refused_and_one_with_a_full_stop_is_not():
    assert Invitation.read(f"{INVITATION.fragment}).") == INVITATION
    assert Invitation.read(INVITATION.fragment[:-1]) is None
    assert INVITATION.secret not in INVITATION.topic + INVITATION.key.hex()


def test_guests_see_each_other_while_the_host_is_away_and_a_fifth_finds_the_table_full():
    room = Room(1)
    phones = [room.add() for _ in range(4)]
    room.drop(room.phones[0])
    for number, phone in enumerate(phones):
        phone.sitting.join(f"<b>{number}\n", "person")
    assert [guest.name for guest in phones[0].sitting.guests] == ["Anna", "<b>0", "<b>1", "<b>2"]
    assert [phone.sitting.stage for phone in phones] == [Stage.GATHERING] * 3 + [Stage.FULL]
    phones[0].sitting.leave()
    assert phones[3].sitting.seat == 3


def test_a_stranger_is_told_of_a_game_in_progress_a_finished_one_and_another_release():
    room = Room(2).start()
    stranger = room.add().sitting
    assert stranger.stage is Stage.FULL
    room.play()
    assert stranger.stage is Stage.FINISHED
    stranger.log = None
    stranger.hear("[2]")
    assert stranger.stage is Stage.OTHER_RELEASE


def test_a_host_who_leaves_before_the_deal_closes_the_table():
    host, guest = (phone.sitting for phone in Room(2).phones)
    host.leave()
    assert guest.stage is Stage.FINISHED


def test_a_stand_in_plays_until_its_player_returns_and_the_host_is_not_needed():
    room, host, second, third = at_the_turn_of(0)
    second.let_stand_in(0)
    assert not third.has_stand_in(0)  # the host is there
    room.drop(room.phones[0])
    third.let_stand_in(0)
    assert second.must_think and not third.must_think
    room.play(until=lambda: second.log.own_moves(1) > 2)
    room.phones[0].reload()
    room.phones[0].connect()
    room.beat()
    assert room.phones[0].sitting.log == second.log != host.log and not second.has_stand_in(0)


def test_a_player_who_is_back_in_time_overrules_the_stand_in():
    room, host, second, _ = at_the_turn_of(0)
    room.drop(room.phones[0])
    second.let_stand_in(0)
    list(second.think())
    room.phones[0].act()
    own = host.log
    room.phones[0].connect()
    assert second.log == own


def test_a_second_tab_that_is_hidden_does_not_make_its_player_away():
    room, _, second, _ = at_the_turn_of(0)
    tab = room.add()
    tab.storage = room.phones[0].storage
    tab.reload()
    tab.connect()
    tab.sitting.look(False)
    assert tab.sitting.seat == 0 and not second.is_away(0)


def test_silence_counts_as_being_away():
    room, host, second, _ = at_the_turn_of(0)
    host.connected(False)
    for _ in range(3):
        assert not second.is_away(0)
        room.beat()
    assert second.is_away(0)


def test_a_bad_message_changes_nothing():
    room, _, second, third = at_the_turn_of(0)
    second.beat()
    said, log = message.read(room.said[-1]), third.log
    later = said._replace(serial=said.serial + 10**6, is_looking=False)
    logs = [
        log.with_choice(0),  # for the host's seat, without the host's ticket
        log.with_choice(~999),
        log._replace(deals=(*log.deals, ())),  # before this deal has ended
        log._replace(seed=log.seed + 1).with_choice(~0),
    ]
    texts = [message.write(later._replace(log=it)) for it in logs]
    texts += [message.write(later) + " " * message.SIZE_LIMIT, message.write(later)[:-9], "[" * 9999, "", "[1]"]
    for text in [*texts, *room.said]:
        third.hear(text)
        assert third.log == log and not third.is_away(1)


def test_a_reaction_is_shown_once():
    room, host, second, _ = at_the_turn_of(0)
    host.react(4)
    room.beat()
    assert second.reactions == [(0, 4)]


def test_an_evening_counts_in_each_history_once_and_not_in_the_rating():
    room = Room(2).start().play()
    room.phones[1].sitting.deal_again()
    room.play()
    for seat, phone in enumerate(room.phones):
        phone.reload()
        phone.connect()
        *_, report = finish(phone.profile, Match.resume(phone.sitting.log.game(seat)))
        assert report.accuracy is not None and report.news.evening.games == 2 and not report.news.rating
        assert len(phone.profile.chronicle.latest) == 2 and not phone.profile.unfinished
        assert last_table(phone.profile)[0] == INVITATION
        exported = phone.profile.export()
        assert INVITATION.secret.encode() not in exported and Profile(MemoryStorage()).import_(exported).deals == 2


def test_the_dealer_passes_on_and_a_match_adds_up():
    room = Room(2, TERMS._replace(match="round")).start()
    host = room.phones[0].sitting
    while not room.play().phones[0].sitting.log.is_over:
        host.deal_again()
    match = Match.resume(host.log.game(0))
    assert match.match_over and sorted(record.dealer for record in match.records) == [0, 1, 2]


def test_the_longest_evening_fits_in_a_message():
    room = Room(2, TERMS._replace(options=TERMS.options._replace(deck=52))).start().play()
    said = message.read(room.said[-1])
    longest = said._replace(log=said.log._replace(deals=((-10,) * 50,) * MOST_DEALS))
    assert message.read(message.write(longest)) == longest


def test_version_1_still_means_the_same_game():
    """If this fails, raise message.VERSION."""
    last = message.read((SAMPLE / "messages.txt").read_text("utf-8").splitlines()[-1])
    last.log.check(None)
    assert last.log.game(0).deal.text == json.loads((SAMPLE / "deal.json").read_text("utf-8"))
