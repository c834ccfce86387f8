"""A table to look at: it lays a model out, sends the cards to their places, and draws."""

from collections.abc import Hashable, Sequence
from functools import partial
from itertools import count

from game.play.setup import Player, sole_person
from game.rules.cards import Cards, cards_in
from game.rules.events import Step
from game.rules.view import View
from game.text import capital
from game.text.cards import card_name, cards_name
from game.text.names import level_name
from game.text.narration import narrate, read_hand, read_row, read_score, read_threes
from game.ui.kit import Button, CardItem, Control, Item, Rect, Scene, Text, around
from game.ui.kit.motion import Counter, Motion
from game.ui.kit.theme import GOLD, MUTED, SMALL
from game.ui.players import names_of, portrait_of
from game.ui.shell import Shell

from . import middle, plates
from .beats import DEALING, FLIGHT, PACE
from .layout import CardLayout, Highlights
from .model import Carried, TableModel
from .moves import MovesPanel
from .offers import draw_offers
from .places import Places, places
from .playback import Playback

_NUDGE = 0.14  # seconds for a card to rise or to slide along the hand
_COUNTING = 0.55  # for a score to reach its new value


class Table:
    shown: TableModel  # as last laid out
    layout: CardLayout

    def __init__(
        self, shell: Shell, players: Sequence[Player], view: View, bottom: int, long_messages: bool = False
    ) -> None:
        self._shell = shell
        self.players = players
        self.you = sole_person(players)
        self.bottom = bottom  # the seat nearest to the person
        self.long_messages = long_messages
        self.playback = Playback(shell, view, self.narrate)
        self.motion = Motion()
        self.carried: Carried | None = None
        self._scores = [Counter() for _ in players]
        self._laid_for: object = None

    @property
    def view(self) -> View:
        return self.playback.view

    @property
    def names(self) -> tuple[str, ...]:
        return names_of(self._shell.words, self.players)

    @property
    def places(self) -> Places:
        return places(self._shell.viewport.safe, self.view.options, self.long_messages)

    def narrate(self, step: Step) -> str:
        return narrate(self._shell.words, step, self.names, self.you)

    def model(self, title: str, caption: str, menu: Button) -> TableModel:
        return TableModel(self.view, self.players, self.names, title, caption, menu, self.playback.told())

    def skip(self) -> None:
        self.playback.advance(skipping=True)
        self.motion.land()

    def tick(self) -> bool:
        self.playback.advance()
        return self.motion.moving(self._shell.now) or self.playback.is_playing

    def read_out(self, key: str) -> bool:
        """Return whether the key is one that reads a part of the table out."""
        words, view = self._shell.words, self.view
        readings = {
            "c": lambda: read_hand(words, view),
            "r": lambda: read_row(words, view),
            "t": lambda: read_threes(words, view, self.names, self.you),
            "p": lambda: read_score(words, view, self.names, self.you),
        }
        if key in readings:
            self._shell.say(readings[key]())
        return key in readings

    # Laying out

    def lay_out(self, model: TableModel, is_on_top: bool) -> None:
        shell, view, beat = self._shell, model.view, self.playback.beat
        held_up = beat.held_up if beat else 0
        fresh = self.playback.drawn & view.hand | _newest_discards(view)
        highlights = Highlights(model.chosen, model.playable, fresh, held_up)
        self.shown = model
        self.layout = layout = CardLayout(shell.cards, self.places, view, self.bottom, shell.settings.sort, highlights)

        laid_for, self._laid_for = self._laid_for, (shell.viewport, self.bottom)
        jumps = shell.is_still or not is_on_top or laid_for not in {None, self._laid_for}
        pace = 0 if jumps else PACE[shell.settings.speed]
        seconds = 0 if jumps else FLIGHT * pace if beat else _NUDGE
        entrance = partial(self._entrance, count(), DEALING * pace)
        self.motion.aim(layout.cards, [*layout.hand, *cards_in(held_up)], shell.now, seconds, entrance)
        banks = tuple(bank & ~held_up for bank in view.banks)
        for counter, score in zip(self._scores, view._replace(banks=banks).scores(), strict=True):
            counter.aim(score, shell.now, _COUNTING * pace if beat else 0)

    def _entrance(self, arrivals: "count[int]", between: float, key: Hashable) -> tuple[CardItem, float] | None:
        """Where a card that was not on show comes from, and after what delay."""
        view, layout = self.view, self.layout
        event = self.playback.beat.step.event if self.playback.beat else None
        if event is None or event.kind == "end":
            return None
        source, turn = self.places.reserve, 0
        if event.kind == "deal":
            seat, number = key if isinstance(key, tuple) else (self.bottom, list[Hashable](layout.hand).index(key))
            turn = number * len(view.held) + (seat - view.dealer - 1) % len(view.held)
        elif event.kind == "over":
            source = layout.cards[key].rect
        elif event.kind != "draw":
            source, turn = layout.held[event.seat], next(arrivals)
        return CardItem(source, self._shell.cards.art("back", source)), turn * between

    # Drawing

    def draw(self, scene: Scene) -> None:
        model, at, beat = self.shown, self.places, self.playback.beat
        scene.coming = self.motion.coming()
        scene.read(at.caption or at.message, model.title, "title", "title")
        if at.caption:
            scene.label(at.caption, model.caption, SMALL, MUTED)
        _draw_tool(scene, model.menu, at.menu)
        aid = self._shell.settings.row_aid or model.shows_unseen
        middle.draw_row(scene, at.row, model.view, aid, self.carried is not None)
        middle.draw_reserve(scene, at.reserve, model.view)
        for seat in range(len(model.players)):
            self._draw_seat(scene, seat)
        self._describe(scene)
        middle.draw_trays(scene, self.layout.threes.values())
        scene.live(self.motion.resting)
        scene.live(self._score_texts)

        if beat and beat.held_up:
            middle.draw_spotlight(scene, at.row, beat.held_up, model.names[beat.step.event.seat])
        if model.message:
            middle.draw_message(scene, at.message, model.message, model.is_stressed)
            scene.read(at.message, model.message, id="message")
        self._describe_hand(scene)
        draw_offers(scene, at.offers, model.offers, lambda: self._shell.open(MovesPanel(self._shell, model.offers)))
        for tool, rect in zip(model.tools, at.tools, strict=False):
            _draw_tool(scene, tool, rect)
        scene.live(self._in_the_air)

    def _draw_seat(self, scene: Scene, seat: int) -> None:
        view, players, plate, beat = self.shown.view, self.shown.players, self.layout.plates[seat], self.playback.beat
        to_move = seat == (beat.step.event.seat if beat else view.mover) and not view.over
        last_card = view.held[seat] == 1 and seat != self.bottom and not view.secrets
        plates.draw_plate(scene, plate, self.shown.names[seat], portrait_of(players, seat), to_move, last_card)
        if (level := players[seat].level) and self.layout.seats[seat].hand:
            plates.draw_detail(scene, plate, level_name(scene.words, level))
        if last_card:
            plates.draw_last_card_sign(scene, self.layout.held[seat])
        if seat == view.dealer:
            plates.draw_dealer_chip(scene, plate)

    def _describe(self, scene: Scene) -> None:
        words, view, names, seats = scene.words, self.shown.view, self.shown.names, self.layout.seats
        scene.read(around([seat.plate for seat in seats]), read_score(words, view, names, self.you), id="score")
        scene.read(around([seat.threes for seat in seats]), read_threes(words, view, names, self.you), id="threes")
        scene.read(self.places.row, read_row(words, view), id="row")
        for seat, hand in enumerate(view.secrets.hands if view.secrets else ()):
            scene.read(seats[seat].plate, f"{names[seat]}: {cards_name(words, hand)}", id=f"held-{seat}")

    def _describe_hand(self, scene: Scene) -> None:
        model = self.shown
        if model.pick:
            for card, rect in self.layout.hand.items():
                name, on = capital(card_name(scene.words, card)), bool(model.chosen >> card & 1)
                press = partial(model.pick, 1 << card)
                scene.control(Control(card_id(card), "toggle", name, rect, press, on, drags=True, radius=8))
        elif not model.view.secrets:
            scene.read(self.places.hand, read_hand(scene.words, model.view), id="hand")

    def _score_texts(self) -> list[Item]:
        counted = zip(self.layout.plates, self._scores, strict=True)
        return [Text(plate.score, str(score.at(self._shell.now)), plate.score_font, GOLD) for plate, score in counted]

    def _in_the_air(self) -> list[Item]:
        shell, carried = self._shell, self.carried
        items = self.motion.in_the_air(shell.now, without=carried and carried.card)
        if shell.focus_shows:
            items = [_focused(item) if shell.top.focus == card_id(item.art.card) else item for item in items]
        return [*items, self.under_finger(carried)] if carried else [*items]

    def under_finger(self, carried: Carried) -> CardItem:
        """It is held low, so that its index shows."""
        rect, art = self.layout.cards[carried.card]
        return CardItem(Rect(carried.x - rect.w / 2, carried.y - rect.h * 0.7, rect.w, rect.h), art._replace(angle=0))


def card_id(card: int) -> str:
    return f"card-{card}"


def _draw_tool(scene: Scene, tool: Button, rect: Rect) -> None:
    tool._replace(style="plain" if rect.w > 2 * rect.h else "tool").draw(scene, rect)


def _focused(item: CardItem) -> CardItem:
    return item._replace(art=item.art._replace(focused=item.art.look != "back"))


def _newest_discards(view: View) -> Cards:
    """Those of the last round of turns."""
    turns = [move for _, move in view.history if move.kind in {"discard", "end"}]
    return sum(move.cards for move in turns[1 - len(view.held) :]) & view.row
