"""A visit to a live table: it joins the relay, the sitting and the screen, whatever panel lies on top."""

from collections.abc import Callable, Iterator
from typing import Any

from game.play.together.invitation import Invitation
from game.play.together.sitting import Sitting
from game.ui.kit import Screen
from game.ui.shell import Shell


class Visit:
    screen: Screen[Any]

    def __init__(self, shell: Shell, invitation: Invitation, show_news: Callable[["Visit"], object]) -> None:
        assert shell.device.relay
        self.shell, self.relay, self._show_news = shell, shell.device.relay, show_news
        self.sitting = Sitting(shell.profile, invitation, self.relay.send)
        self.link = f"{shell.device.address}#{invitation.fragment}"
        self.has_waited = False  # long enough to say that something is wrong
        self._is_thinking = False
        self._shown: object = None
        self._missed = self.sitting.missed

    @property
    def trouble(self) -> str:
        is_cut_off = self.has_waited and not self.sitting.is_connected
        return self.shell.words("No connection. Still trying…") if is_cut_off else ""

    def begin(self, screen: Screen[Any]) -> None:
        invitation, self.screen = self.sitting.invitation, screen
        self.shell.profile.note(invitation.fragment)  # so that a reload comes back here
        self.relay.open(invitation.topic, invitation.key, self.sitting.id, self)
        self.follow()

    def show(self, screen: Screen[Any]) -> None:
        self.screen = screen
        self.shell.switch_to(screen)

    def end(self) -> None:
        shell = self.shell
        self.sitting.leave()
        self.relay.close()
        if shell.profile.note() == self.sitting.invitation.fragment:
            shell.profile.note("")
            shell.device.forget_request()
        shell.close(self.screen)

    def follow(self) -> None:
        """After anything that may have changed the table. Most messages do not, and then it costs no drawing."""
        sitting = self.sitting
        if self.screen not in self.shell.stack:
            self.end()
            return
        seats = [(it, sitting.is_away(at), sitting.has_stand_in(at)) for at, it in enumerate(sitting.guests)]
        state = sitting.log, sitting.stage, seats, sitting.is_connected, self.has_waited
        if state != self._shown or sitting.reactions:
            self._shown = state
            is_turn = sitting.mover is not None and sitting.mover == sitting.seat
            self.relay.call(self.shell.words("Your turn") if is_turn else "")
            self._show_news(self)
            self.shell.refresh()
        if sitting.seat is not None and not sitting.is_away(sitting.seat):
            missed, self._missed = self._missed, sitting.missed
            if self._missed > missed:
                self.shell.say(self.shell.words("A computer has played for you meanwhile."))
        if sitting.must_think and not self._is_thinking:
            self._is_thinking = True
            self.shell.run(self._think())

    def _think(self) -> Iterator[None]:
        yield from self.sitting.think()
        self._is_thinking = False
        if self.screen in self.shell.stack:
            self.follow()

    # What the relay tells

    def will(self) -> str:
        return self.sitting.new_visit()

    def connected(self, is_connected: bool) -> None:
        if not is_connected and not self.trouble:
            self.has_waited = True
            self.shell.device.announce(self.shell.words("No connection. Still trying…"))
        self.sitting.connected(is_connected)
        self.follow()

    def hear(self, text: str) -> None:
        self.sitting.hear(text)
        self.follow()

    def look(self, is_looking: bool) -> None:
        self.sitting.look(is_looking)
        self.follow()

    def beat(self) -> None:
        self.has_waited = True
        self.sitting.beat()
        self.follow()
