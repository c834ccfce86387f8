"""Devices round a table, with the test as their relay."""

from game.play.memory import MemoryStorage
from game.play.profile import Profile
from game.play.setup import Setup
from game.play.together.invitation import Invitation
from game.play.together.sitting import Sitting
from game.rules.options import Options

INVITATION = Invitation("0" * 32)
TERMS = Setup(Options(36)).with_level("beginner")


class Phone:
    def __init__(self, publish):
        self.storage, self._publish = MemoryStorage(), publish
        self.reload()

    def reload(self):
        self.profile = Profile(self.storage)
        self.sitting = Sitting(self.profile, INVITATION, lambda text: self._publish(self, text))

    def connect(self):
        self.will = self.sitting.new_visit()
        self.sitting.connected(True)

    def act(self, place=0):
        """Makes the moves that fall to it, and returns whether there was any."""
        sitting, before = self.sitting, self.sitting.log
        if sitting.mover is not None and sitting.mover == sitting.seat:
            legal = sitting.log.deal().state.legal()
            sitting.play(legal[place % len(legal)])
        for _ in sitting.think():
            pass
        return sitting.log != before

    @property
    def history(self):
        deals = self.profile.history.between(0, self.profile.history.log.size())
        return [deal.id for deal in deals]


class Room:
    """A relay that loses nothing. The first phone is the host's."""

    def __init__(self, people, terms=TERMS):
        self.phones, self.said = [], []
        self.add().sitting.host(terms, "Anna", "person")
        for number in range(2, people + 1):
            self.add().sitting.join(f"Guest {number}", f"person-{number}")
        self.beat()

    def add(self):
        self.phones.append(phone := Phone(self.publish))
        phone.connect()
        self.beat()
        return phone

    def publish(self, sender, text):
        self.said.append(text)
        for phone in self.phones:
            if phone.sitting.is_connected:
                phone.sitting.hear(text)

    def beat(self):
        for phone in self.phones:
            phone.sitting.beat()

    def drop(self, phone):
        phone.sitting.connected(False)
        self.publish(phone, phone.will)

    def start(self):
        self.phones[0].sitting.start()
        return self

    def play(self, until=lambda: False):
        while not until() and any(phone.act() for phone in self.phones if phone.sitting.is_connected):
            pass
        return self
