"""A table to look at. It plays events as beats; what can be done at it is for its subclasses to say."""

from collections import deque
from collections.abc import Hashable, Sequence
from itertools import count

from game.play.setup import Player
from game.rules.cards import Cards, cards_in
from game.rules.events import Step
from game.rules.view import View
from game.text.cards import cards_name
from game.text.names import level_name, seat_names
from game.text.narration import narrate, read_hand, read_row, read_score, read_threes
from game.ui.kit.buttons import Button
from game.ui.kit.geometry import Rect, around
from game.ui.kit.items import CardItem, Item, Text
from game.ui.kit.motion import Counter, Motion
from game.ui.kit.scene import Scene
from game.ui.kit.screen import Screen
from game.ui.kit.theme import GOLD, MUTED, SMALL
from game.ui.portraits import portrait_of
from game.ui.shell import Shell

from . import furniture, plates
from .beats import DEALING, FLIGHT, PACE, Beat, beats_of
from .offers import Offer, draw_offers
from .places import Places, places
from .poses import Marks, Poses

_NUDGE = 0.14  # seconds for a card to rise or to slide along the hand


class Board(Screen):
    talkative = False
    shows_unseen = False  # whatever the setting for the memory aid
    at: Places
    poses: Poses

    def __init__(self, shell: Shell, players: Sequence[Player], view: View, bottom: int) -> None:
        super().__init__(shell)
        self.players = players
        self.view = view
        self.bottom = bottom  # the seat nearest to the person
        self.told = ""  # the last thing that happened
        self.carried: tuple[int, float, float] | None = None  # a card being dragged, and where it is
        self.motion = Motion()
        self._beats: deque[Beat] = deque()
        self._beat: Beat | None = None
        self._beat_ends = 0.0
        self._drawn: Cards = 0
        self._scores = [Counter() for _ in players]
        self._drawn_for: object = None

    # What a subclass says

    @property
    def you(self) -> int | None:
        """The seat that is spoken to as "you"."""
        people = [seat for seat, player in enumerate(self.players) if player.level is None]
        return people[0] if len(people) == 1 else None

    def caption(self) -> str:
        return ""

    def message(self) -> tuple[str, bool]:
        """The line under the row, and whether it stands out."""
        return self.told, False

    def tools(self) -> dict[str, Button]:
        """Buttons for any of the places named in `places.TOOLS`."""
        return {}

    def offers(self) -> Sequence[Offer]:
        return ()

    def show_all_offers(self) -> None:
        """There are more than fit."""

    def marks(self) -> Marks:
        return Marks()

    def draw_hand(self, scene: Scene) -> None:
        scene.read(self.at.hand, read_hand(self.words, self.view), id="hand")

    # Playing events

    @property
    def names(self) -> tuple[str, ...]:
        return seat_names(self.words, self.players, self.you)

    @property
    def is_playing(self) -> bool:
        return bool(self._beat or self._beats)

    def play(self, steps: Sequence[Step]) -> None:
        self._beats += (beat for step in steps for beat in beats_of(step, self.shell.settings.speed))
        self.advance()

    def jump(self, view: View) -> None:
        """Show a position without the events that led to it."""
        self._beats.clear()
        self._beat, self._drawn, self.view = None, 0, view
        self.shell.refresh()

    def skip(self) -> None:
        self.advance(skipping=True)
        self.motion.land()

    def advance(self, skipping: bool = False) -> None:
        while self.is_playing and (skipping or not self._beat or self.shell.now >= self._beat_ends):
            self._beat = self._beats.popleft() if self._beats else None
            if self._beat:
                self._start(self._beat, skipping)
            self.shell.refresh()

    def _start(self, beat: Beat, skipping: bool) -> None:
        event, self.view = beat.step
        self._beat_ends = self.shell.now + beat.seconds
        if event.kind == "draw" or event.seat == self.view.seat:
            self._drawn = event.cards if event.kind == "draw" else 0
        if beat.is_told and (told := narrate(self.words, beat.step, self.names, self.you)):
            self.shell.device.announce(told)
            self.told = self.told if event.kind == "end" else told
        if beat.sound and not skipping and (beat.seconds or (beat.is_told and event.seat == self.view.seat)):
            self.shell.sound(beat.sound)

    def tick(self) -> bool:
        self.advance()
        return self.motion.moving(self.shell.now) or self.is_playing

    def key(self, name: str) -> bool:
        words, view = self.words, self.view
        readings = {
            "c": lambda: read_hand(words, view),
            "r": lambda: read_row(words, view),
            "t": lambda: read_threes(words, view, self.names, self.you),
            "p": lambda: read_score(words, view, self.names, self.you),
        }
        if name in readings:
            self.shell.say(readings[name]())
        return name in readings

    # Drawing

    def draw(self, scene: Scene) -> None:
        view, settings, names = self.view, self.shell.settings, self.names
        shown = self._beat.shown if self._beat else 0
        self.at = at = places(self.shell.viewport.safe, view.options, self.talkative)
        marks = self.marks()._replace(fresh=self._drawn & view.hand | _newest_discards(view), shown=shown)
        self.poses = Poses(scene, at, view, self.bottom, settings.sort, marks)
        self._aim(scene, shown)

        scene.read(at.caption or at.message, self.title(), "title", "title")
        if at.caption:
            scene.label(at.caption, self.caption(), SMALL, MUTED)
        self._draw_tools(scene, "menu")
        furniture.draw_row(scene, at.row, view, settings.row_aid or self.shows_unseen, self.carried is not None)
        furniture.draw_reserve(scene, at.reserve, view)
        for seat, name in enumerate(names):
            self._draw_seat(scene, seat, name)
        self._describe(scene, names)
        furniture.draw_trays(scene, self.poses.threes.values())
        scene.live(self.motion.resting)
        scene.live(self._score_texts)

        if self._beat and shown:
            furniture.draw_spotlight(scene, at.row, shown, names[self._beat.step.event.seat])
        text, stressed = self.message()
        if text:
            furniture.draw_message(scene, at.message, text, stressed)
            scene.read(at.message, text, id="message")
        self.draw_hand(scene)
        draw_offers(scene, at.offers, self.offers(), self.show_all_offers)
        self._draw_tools(scene, "hint", "undo", "sort", "log")
        scene.live(self._in_the_air)

    def _draw_tools(self, scene: Scene, *names: str) -> None:
        tools = self.tools()
        for name in names:
            if name in tools:
                rect = self.at.tools[name]
                tools[name]._replace(style="plain" if rect.w > 2 * rect.h else "tool").draw(scene, rect)

    def _draw_seat(self, scene: Scene, seat: int, name: str) -> None:
        view, plate, level = self.view, self.poses.plates[seat], self.players[seat].level
        mover = self._beat.step.event.seat if self._beat else view.mover
        last_card = view.held[seat] == 1 and seat != self.bottom and not view.secrets
        plates.draw_plate(
            scene, plate, name, portrait_of(self.players, seat), seat == mover and not view.over, last_card
        )
        if level and self.poses.seats[seat].hand:
            plates.draw_detail(scene, plate, level_name(self.words, level))
        if last_card:
            plates.draw_last_card_sign(scene, self.poses.held[seat])
        if seat == view.dealer:
            plates.draw_dealer_chip(scene, plate)

    def _describe(self, scene: Scene, names: Sequence[str]) -> None:
        words, view, seats = self.words, self.view, self.poses.seats
        scene.read(around([seat.plate for seat in seats]), read_score(words, view, names, self.you), id="score")
        scene.read(around([seat.threes for seat in seats]), read_threes(words, view, names, self.you), id="threes")
        scene.read(self.at.row, read_row(words, view), id="row")
        for seat, hand in enumerate(view.secrets.hands if view.secrets else ()):
            scene.read(seats[seat].plate, f"{names[seat]}: {cards_name(words, hand)}", id=f"held-{seat}")

    def _aim(self, scene: Scene, shown: Cards) -> None:
        shell, view = self.shell, self.view
        setting = shell.viewport, self.bottom
        jumps = shell.is_still or shell.top is not self or self._drawn_for not in {None, setting}
        self._drawn_for = setting
        pace = PACE[shell.settings.speed]
        seconds = 0 if jumps else FLIGHT * pace if self._beat else _NUDGE

        arrivals = count()  # a meld leaves a rival's hand card by card
        slots: dict[Hashable, int] = {card: slot for slot, card in enumerate(self.poses.hand)}

        def entrance(key: Hashable) -> tuple[CardItem, float] | None:
            event = self._beat.step.event if self._beat else None
            if event is None or event.kind == "end":
                return None
            source, delay = self.at.reserve, 0.0
            if event.kind == "deal":
                seat, slot = key if isinstance(key, tuple) else (self.bottom, slots[key])
                delay = (slot * len(view.held) + (seat - view.dealer - 1) % len(view.held)) * DEALING * pace
            elif event.kind == "over":
                source = self.poses.cards[key].rect
            elif event.kind != "draw":
                source, delay = self.poses.held[event.seat], next(arrivals) * DEALING * pace
            return CardItem(source, scene.art("back", source)), delay

        self.motion.aim(self.poses.cards, [*self.poses.hand, *cards_in(shown)], shell.now, seconds, entrance)
        scene.coming = self.motion.coming()
        banks = tuple(bank & ~shown for bank in view.banks)
        for counter, score in zip(self._scores, view._replace(banks=banks).scores(), strict=True):
            counter.aim(score, shell.now, 0 if jumps or not self._beat else 0.55 * pace)

    def _score_texts(self) -> list[Item]:
        counted = zip(self.poses.plates, self._scores, strict=True)
        return [Text(plate.score, str(score.at(self.shell.now)), plate.score_font, GOLD) for plate, score in counted]

    def _in_the_air(self) -> list[Item]:
        carried = self.carried if self.carried and self.carried[0] in self.poses.hand else None
        items = self.motion.in_the_air(self.shell.now, without=carried and carried[0])
        if self.shell.focus_shows and self.shell.top is self:
            items = [_focused(item) if self.focus == f"card-{item.art.card}" else item for item in items]
        return [*items, self.carry(*carried)] if carried else [*items]

    def carry(self, card: int, x: float, y: float) -> CardItem:
        """A card under a finger, held low so that its index shows."""
        rect, art = self.poses.cards[card]
        return CardItem(Rect(x - rect.w / 2, y - rect.h * 0.7, rect.w, rect.h), art._replace(angle=0))


def _focused(item: CardItem) -> CardItem:
    return item._replace(art=item.art._replace(focused=item.art.look != "back"))


def _newest_discards(view: View) -> Cards:
    """Those of the last round of turns."""
    turns = [move for _, move in view.history if move.kind in {"discard", "end"}]
    return sum(move.cards for move in turns[1 - len(view.held) :]) & view.row
