"""Who else has been heard at a table, and whether they are there now."""

from .message import Message, Will

_SILENCE = 3  # beats, after which a device is away even if the relay has not said so
_MOST = 16  # devices that are remembered


class Company:
    def __init__(self) -> None:
        self.latest: dict[str, Message] = {}
        self._silent: dict[str, int] = {}
        self._ended: list[Will] = []

    def is_news(self, message: Message) -> bool:
        known = self.latest.get(message.guest.id)
        return not known or message.serial > known.serial

    def note(self, message: Message, is_seated: bool) -> None:
        id = message.guest.id
        if is_seated or id in self.latest or len(self.latest) < _MOST:
            self.latest[id], self._silent[id] = message, 0

    def note_will(self, will: Will) -> None:
        if will not in self._ended:
            self._ended = [*self._ended[-_MOST:], will]

    def beat(self) -> None:
        self._silent = {id: beats + 1 for id, beats in self._silent.items()}

    def is_here(self, id: str) -> bool:
        said = self.latest.get(id)
        return bool(said and said.is_looking and self._silent[id] < _SILENCE and (id, said.visit) not in self._ended)
