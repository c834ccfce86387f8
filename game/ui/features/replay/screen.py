"""Stepping through a recorded deal with every card face up."""

from functools import partial

from game.play.replay import Replay
from game.text.cards import cards_name
from game.ui.kit import Box, Button, PageState, Scene, around
from game.ui.kit.theme import GOLD, HAIRLINE
from game.ui.routes import ShowReplay
from game.ui.shell import Shell
from game.ui.table.beats import PACE
from game.ui.table.model import TableModel
from game.ui.table.offers import Offer, icons_fit
from game.ui.table.screen import TableScreen
from game.ui.table.table import Table

from .panels import MoveList, SeatsPanel, open_reserve
from .share import open_share

_PAUSE = 0.7  # seconds between two moves while it plays by itself


class ReplayScreen(TableScreen):
    def __init__(self, shell: Shell, route: ShowReplay) -> None:
        self.replay = replay = Replay(route.record, route.players)
        self.made, seat = route.made, replay.home_seat
        super().__init__(shell, Table(shell, replay.players, replay.view(self.made, seat), seat))
        if not route.is_own:
            self.table.you = None
        self._runs = False
        self._next_move_at = 0.0

    @property
    def state(self) -> PageState:
        return "over"

    def _story(self, made: int) -> list[str]:
        """A move in words, and what followed it."""
        return [self.table.narrate(step) for step in self.replay.steps(made, self.table.bottom)]

    def _go_to(self, made: int) -> None:
        self._runs = False
        if made == self.made + 1 <= self.replay.length:
            self._show_next_move()
            return
        self.made = max(0, min(made, self.replay.length))
        self.table.playback.jump(self.replay.view(self.made, self.table.bottom))
        self.shell.device.announce(f"{self._caption()}. {self._message()}")

    def _turn_to(self, seat: int) -> None:
        self.table.bottom = seat
        self.table.playback.jump(self.replay.view(self.made, seat))

    def _show_next_move(self) -> None:
        self.table.playback.advance(skipping=True)
        self.made += 1
        self.table.playback.play(self.replay.steps(self.made, self.table.bottom))

    def _run_or_pause(self) -> None:
        runs = not self._runs
        if runs and self.made == self.replay.length:
            self._go_to(0)
        self._runs, self._next_move_at = runs, self.shell.now

    def tick(self) -> bool:
        moving, now = super().tick(), self.shell.now
        if self.table.playback.is_playing:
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
            self._go_to(places[name])
        elif name == "c":
            hands = zip(self.table.names, self.replay.hands(self.made), strict=True)
            self.shell.say("\n".join(f"{who}: {cards_name(self.words, hand)}" for who, hand in hands))
        elif name == "l":
            self._show_moves()
        else:
            return super().key(name)
        return True

    def tap(self, x: float, y: float) -> None:
        self._show_reserve() if self.table.layout.reserve.holds(x, y) else super().tap(x, y)

    def back(self) -> None:
        super().back()
        if len(self.shell.stack) == 1:
            self.shell.device.forget_request()

    def _show_moves(self) -> None:
        told = [self._story(made + 1)[0] for made in range(self.replay.length)]
        self.shell.open(MoveList(self.shell, self.replay, told, self.made, self._go_to))

    def _show_reserve(self) -> None:
        open_reserve(self.shell, self.replay, self.made)

    # What is shown

    def _caption(self) -> str:
        return self.words("Move {number} of {count}", number=self.made, count=self.replay.length)

    def _message(self) -> str:
        if not self.made:
            return self.words("The cards as they were dealt, with the first one drawn.")
        return "\n".join(self._story(self.made))

    def model(self) -> TableModel:
        words, shell, replay, seat = self.words, self.shell, self.replay, self.table.bottom
        title = words("Replay of deal {number}", number=replay.number) if replay.number else words("Replay")
        leave = Button("leave", words("Close the replay"), self.back, "close")
        steps = replay.steps(self.made, seat) if self.made else []
        return self.table.model(title, self._caption(), leave)._replace(
            message=self._message(),
            tools=[
                Button(
                    "seats",
                    words("Take a seat"),
                    lambda: shell.open(SeatsPanel(shell, replay, seat, self._turn_to)),
                    "people",
                    caption=words.within("under an icon", "Seats"),
                ),
                Button(
                    "share",
                    words("Share"),
                    lambda: open_share(shell, replay, seat),
                    "link",
                    caption=words.within("under an icon", "Share"),
                ),
                Button(
                    "reserve",
                    words("Reserve"),
                    self._show_reserve,
                    "eye",
                    caption=words.within("under an icon", "Reserve"),
                ),
                Button(
                    "moves", words("All moves"), self._show_moves, "log", caption=words.within("under an icon", "Moves")
                ),
            ],
            offers=self._offers(),
            playable=sum(step.event.cards for step in steps),  # the cards that the message speaks of
        )

    def _offers(self) -> list[Offer]:
        words, made, last = self.words, self.made, self.replay.length

        def leap(id: str, label: str, to: int, icon: str) -> Offer:
            return Offer(id, "", label, partial(self._go_to, to), dimmed=to == made or not 0 <= to <= last, icon=icon)

        label, icon = (words("Pause"), "pause") if self._runs else (words("Play through"), "play")
        offers = [
            leap("first", words("To the start"), 0, "first"),
            leap("previous", words("Previous move"), made - 1, "back"),
            Offer("run", "", label, self._run_or_pause, primary=True, icon=icon),
            leap("next", words("Next move"), made + 1, "next"),
            leap("last", words("To the end"), last, "last"),
        ]
        return offers if icons_fit(self.table.places.offers, len(offers)) else offers[1:]

    def home(self) -> str:
        return "next"

    def draw(self, scene: Scene) -> None:
        super().draw(scene)
        offers, ids = self.table.places.offers, {offer.id for offer in self.table.shown.offers}
        buttons = [control.rect for control in scene.controls if control.id in ids]
        line = offers.middle(around(buttons).w, 3)._replace(y=offers.y - 4)
        scene.add(Box(line, HAIRLINE, 1.5))
        if self.made:
            scene.add(Box(line._replace(w=line.w * self.made / self.replay.length), GOLD, 1.5))
