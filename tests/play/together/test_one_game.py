"""Whatever the network does to four devices, they end with one game."""

import os
from random import Random
from unittest import mock

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from game.play.match import Match
from game.play.together.sitting import Stage
from tests.play.together.tables import TERMS, Phone

PHONES, PLACES = st.integers(0, 3), st.integers(0, 99)


class Evening(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.retained, self.in_flight, self.ranks = {}, [], {}
        self.dice = mock.patch.object(os, "urandom", Random(1).randbytes)
        self.dice.start()
        self.phones = [Phone(self.publish) for _ in range(4)]

    def publish(self, topic, text):
        self.retained[topic] = text
        self.in_flight += [(phone, text) for phone in self.phones if phone.sitting.is_connected]

    def connect(self, phone):
        self.in_flight += [(phone, text) for text in self.retained.values()]
        phone.connect()

    def drop(self, phone):
        if phone.sitting.is_connected:
            phone.sitting.connected(False)
            self.publish((phone, "will"), phone.will)

    @initialize(people=st.integers(2, 4), seed=st.integers(0, 999), length=st.sampled_from(["single", "round"]))
    def sit_down(self, people, seed, length):
        """Those who find no seat look on."""
        host, *guests = self.phones
        host.sitting.host(TERMS._replace(match=length), "Anna", "person")
        for phone in self.phones:
            self.connect(phone)
        self.deliver_all()
        for phone in guests[: people - 1]:
            phone.sitting.join("Guest", "person-2")
        self.deliver_all()
        with mock.patch.object(os, "urandom", Random(seed).randbytes):
            host.sitting.start()
        assert host.sitting.stage is Stage.PLAYING

    @rule(place=PLACES, fate=st.sampled_from(["arrives", "is doubled", "is lost"]))
    def one_message(self, place, fate):
        """Any of them, so that the others are delayed and overtaken."""
        if self.in_flight:
            phone, text = self.in_flight[place := place % len(self.in_flight)]
            if fate != "is doubled":
                del self.in_flight[place]
            if fate != "is lost" and phone.sitting.is_connected:
                phone.sitting.hear(text)

    @rule()
    def deliver_all(self):
        while self.in_flight:
            self.one_message(0, "arrives")

    @rule(place=PLACES, rounds=st.integers(1, 6), heard=st.booleans())
    def everybody_plays(self, place, rounds, heard):
        for phone in self.phones * rounds:
            phone.act(place)
            if heard:
                self.deliver_all()

    @rule(who=PHONES, place=PLACES)
    def a_stand_in_races_its_player(self, who, place):
        """Both move for the seat that is to move, and neither has heard the other."""
        asking = self.phones[who]
        seat = asking.sitting.mover
        for away in [it for it in self.phones if it is not asking and it.sitting.seat == seat is not None]:
            self.drop(away)
            asking.sitting.hear(away.will)
            asking.sitting.let_stand_in(seat)
            asking.act(place)
            away.act(place)
            self.connect(away)

    @rule(who=PHONES)
    def deal_again(self, who):
        self.phones[who].sitting.deal_again()

    @rule(who=PHONES, seat=PHONES)
    def stand_in(self, who, seat):
        self.phones[who].sitting.let_stand_in(seat)

    @rule(who=PHONES, is_looking=st.booleans())
    def look(self, who, is_looking):
        self.phones[who].sitting.look(is_looking)

    @rule(who=PHONES, reloads=st.booleans(), returns=st.booleans())
    def go_offline(self, who, reloads, returns):
        self.drop(phone := self.phones[who])
        if reloads:
            phone.reload()
        if returns:
            self.connect(phone)

    @rule(who=PHONES)
    def beat(self, who):
        self.phones[who].sitting.beat()

    @rule()
    def the_relay_forgets(self):
        self.retained, self.in_flight = {}, []
        for phone in self.phones:
            phone.sitting.connected(False)
        for phone in self.phones:
            self.connect(phone)

    @invariant()
    def no_player_goes_back(self):
        for phone in self.phones:
            if phone.sitting.stage is Stage.PLAYING:
                assert phone.sitting.log.rank >= self.ranks.get(phone, ())
                self.ranks[phone] = phone.sitting.log.rank

    def teardown(self):
        try:
            if self.ranks:
                self.ends_with_one_game()
        finally:
            self.dice.stop()

    def ends_with_one_game(self):
        for phone in self.phones:
            if not phone.sitting.is_connected:
                self.connect(phone)
            phone.sitting.look(True)
        self.deliver_all()
        assert {phone.sitting.log.rank for phone in self.phones} == {max(self.ranks.values())}
        while any(phone.act() for phone in self.phones):
            self.deliver_all()
        (log,) = {phone.sitting.log for phone in self.phones}
        assert Match.resume(log.game(0)).over
        ids = [log.game(0, index).deal_id for index in range(len(log.deals))]
        for phone in self.phones:
            counted = [len(phone.profile.history.deals_of(id, id)) for id in ids]
            assert counted == [phone.sitting.seat is not None] * len(ids)


TestEvening = Evening.TestCase
TestEvening.settings = settings(
    max_examples=int(os.environ.get("LESENKA_EVENINGS", "40")),
    stateful_step_count=40,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
