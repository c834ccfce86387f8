"""Stepping through a recorded deal with every card face up."""

from collections.abc import Sequence
from functools import partial

from game.play.replay import Replay
from game.play.setup import Player
from game.rules.record import Record
from game.text.cards import cards_name
from game.text.narration import narrate
from game.ui.kit.buttons import Button
from game.ui.kit.controls import PageState
from game.ui.kit.geometry import around
from game.ui.kit.items import Box
from game.ui.kit.scene import Scene
from game.ui.kit.theme import GOLD, HAIRLINE
from game.ui.shell import Shell
from game.ui.table.beats import PACE
from game.ui.table.board import Board
from game.ui.table.offers import Offer
from game.ui.table.poses import Marks

from .panels import MoveList, ReservePanel, SeatsPanel
from .share import SharePanel

_PAUSE = 0.7  # seconds between two moves while it plays by itself
_ROOM_FOR_FIVE = 244  # buttons, side by side


def open_replay(shell: Shell, record: Record, players: Sequence[Player] = ()) -> None:
    shell.open(ReplayScreen(shell, Replay(record, players)))


class ReplayScreen(Board):
    def __init__(self, shell: Shell, replay: Replay) -> None:
        super().__init__(shell, replay.players, replay.view(0, replay.home_seat), replay.home_seat)
        self.replay = replay
        self.made = 0
        self._runs = False
        self._next_move_at = 0.0

    @property
    def state(self) -> PageState:
        return "over"

    def title(self) -> str:
        number = self.replay.number
        return self.words("Replay of deal {number}", number=number) if number else self.words("Replay")

    def caption(self) -> str:
        return self.words("Move {number} of {count}", number=self.made, count=self.replay.length)

    def story(self, made: int) -> list[str]:
        """A move in words, and what followed it."""
        return [narrate(self.words, step, self.names, self.you) for step in self.replay.steps(made, self.bottom)]

    # Moving through the deal

    def go_to(self, made: int) -> None:
        self._runs = False
        if made == self.made + 1 <= self.replay.length:
            self._show_next_move()
            return
        self.made = max(0, min(made, self.replay.length))
        self.jump(self.replay.view(self.made, self.bottom))
        self.shell.device.announce(f"{self.caption()}. {self.message()[0]}")

    def turn_to(self, seat: int) -> None:
        self.bottom = seat
        self.jump(self.replay.view(self.made, seat))

    def _show_next_move(self) -> None:
        self.advance(skipping=True)
        self.made += 1
        self.play(self.replay.steps(self.made, self.bottom))

    def _run_or_pause(self) -> None:
        runs = not self._runs
        if runs and self.made == self.replay.length:
            self.go_to(0)
        self._runs, self._next_move_at = runs, self.shell.now

    def tick(self) -> bool:
        moving, now = super().tick(), self.shell.now
        if self.is_playing:
            self._wait_for_the_eye()
        elif self._runs and self.made == self.replay.length:
            self._runs = False
            self.shell.refresh()
        elif self._runs and now >= self._next_move_at:
            self._show_next_move()
            self._wait_for_the_eye()
        return moving or self._runs

    def _wait_for_the_eye(self) -> None:
        self._next_move_at = self.shell.now + _PAUSE * max(PACE[self.shell.settings.speed], 0.5)

    def key(self, name: str) -> bool:
        places = {"left": self.made - 1, "right": self.made + 1, "home": 0, "end": self.replay.length}
        if name in places:
            self.go_to(places[name])
        elif name == "c":
            hands = zip(self.names, self.replay.hands(self.made), strict=True)
            self.shell.say("\n".join(f"{who}: {cards_name(self.words, hand)}" for who, hand in hands))
        elif name == "l":
            self.shell.open(MoveList(self))
        else:
            return super().key(name)
        return True

    def tap(self, x: float, y: float) -> None:
        if self.at.reserve.holds(x, y):
            self.shell.open(ReservePanel(self))
        else:
            self.skip()

    def back(self) -> None:
        super().back()
        if len(self.shell.stack) == 1:
            self.shell.device.forget_request()

    # What is shown

    def message(self) -> tuple[str, bool]:
        if not self.made:
            return self.words("The cards as they were dealt, with the first one drawn."), False
        return "\n".join(self.story(self.made)), False

    def marks(self) -> Marks:
        """The cards that the message speaks of."""
        steps = self.replay.steps(self.made, self.bottom) if self.made else []
        return Marks(playable=sum(step.event.cards for step in steps))

    def offers(self) -> Sequence[Offer]:
        words, made, last = self.words, self.made, self.replay.length

        def leap(id: str, label: str, to: int, icon: str) -> Offer:
            return Offer(id, "", label, partial(self.go_to, to), dimmed=to == made or not 0 <= to <= last, icon=icon)

        label, icon = (words("Pause"), "pause") if self._runs else (words("Play through"), "play")
        offers = [
            leap("first", words("To the start"), 0, "first"),
            leap("previous", words("Previous move"), made - 1, "back"),
            Offer("run", "", label, self._run_or_pause, primary=True, icon=icon),
            leap("next", words("Next move"), made + 1, "next"),
            leap("last", words("To the end"), last, "last"),
        ]
        return offers if self.at.offers.w >= _ROOM_FOR_FIVE else offers[1:]

    def tools(self) -> dict[str, Button]:
        words, shell = self.words, self.shell
        return {
            "menu": Button("leave", words("Close the replay"), self.back, "close"),
            "log": Button("moves", words("All moves"), lambda: shell.open(MoveList(self)), "log"),
            "sort": Button("reserve", words("Reserve"), lambda: shell.open(ReservePanel(self)), "eye"),
            "undo": Button("share", words("Share"), lambda: shell.open(SharePanel(self)), "link"),
            "hint": Button("seats", words("Take a seat"), lambda: shell.open(SeatsPanel(self)), "people"),
        }

    def draw_hand(self, scene: Scene) -> None:
        """It need not be "yours", and the board reads out every hand that lies face up."""

    def home(self) -> str:
        return "next"

    def draw(self, scene: Scene) -> None:
        super().draw(scene)
        offers, ids = self.at.offers, {offer.id for offer in self.offers()}
        buttons = [control.rect for control in scene.controls if control.id in ids]
        line = offers.middle(around(buttons).w, 3)._replace(y=offers.y - 6)
        scene.add(Box(line, HAIRLINE, 1.5))
        if self.made:
            scene.add(Box(line._replace(w=line.w * self.made / self.replay.length), GOLD, 1.5))
