"""The players round a table: their plates, their faces' moods, what they did last and what they say."""

from game.text.names import level_name
from game.text.remarks import remarks
from game.ui.kit import Item, Scene, Text
from game.ui.kit.motion import Counter
from game.ui.kit.theme import GOLD
from game.ui.players import portrait_of
from game.ui.shell import Shell

from . import plates, reactions
from .beats import Beat
from .bubble import Bubble
from .layout import CardLayout
from .model import TableModel

_COUNTING = 0.55  # seconds for a score to reach its new value
_REMARK = 2.8  # for a remark to be read


class Seats:
    def __init__(self, shell: Shell, count: int) -> None:
        self._shell = shell
        self._scores = [Counter() for _ in range(count)]
        self._remarks = reactions.Remarks()
        self._remark: reactions.Remark | None = None
        self._remark_ends = 0.0
        self._beat: Beat | None = None

    def tick(self) -> bool:
        if self._remark and self._shell.now >= self._remark_ends:
            self.hush()
        return bool(self._remark)

    def hush(self) -> None:
        if self._remark:
            self._remark = None
            self._shell.refresh()

    def lay_out(self, model: TableModel, layout: CardLayout, beat: Beat | None, pace: float) -> None:
        shell = self._shell
        banks = (beat.before if beat and beat.unbanked else model.view).scores()  # a meld scores once it has arrived
        for counter, score in zip(self._scores, model.totals(banks) or banks, strict=True):
            counter.aim(score, shell.now, _COUNTING * pace if beat else 0)
        if beat and beat is not self._beat and beat.stage == "join":
            self._remark = None  # nobody goes on praising a three that is being taken
        if beat and beat is not self._beat and beat.is_told and shell.settings.remarks and not model.view.secrets:
            players = model.players
            faces = {seat: portrait_of(players, seat) for seat, it in enumerate(players) if it.level and not it.is_bot}
            if remark := self._remarks.on(beat.step, faces):
                self._remark, self._remark_ends = remark, shell.now + _REMARK
        self._beat = beat

    def draw(self, scene: Scene, model: TableModel, layout: CardLayout, bottom: int) -> None:
        view, beat = model.view, self._beat
        taken = [tray.rect for tray in layout.trays.values()]
        if (bubble := self._bubble(scene, model, layout)) and not any(map(bubble.rect.overlaps, taken)):
            taken.append(bubble.rect)
            bubble.draw(scene)
        is_lot = bool(beat and beat.stage == "lot")
        mover = None if view.over or is_lot else beat.step.event.seat if beat else view.mover
        for seat, (player, plate, place) in enumerate(zip(model.players, layout.plates, layout.seats, strict=True)):
            is_thinking = seat == mover and not player.is_person and bool(beat and beat.step.event.kind == "draw")
            mood = reactions.mood(view, seat, is_thinking)
            face = f"{portrait_of(model.players, seat, self._shell.settings.face)}:{mood}"
            last_card = view.held[seat] == 1 and seat != bottom and not view.secrets
            plates.draw_plate(scene, plate, model.names[seat], face, seat == mover)
            if player.level and place.hand:
                detail = scene.words("Bot") if player.is_bot else level_name(scene.words, player.level)
                plates.draw_detail(scene, plate, detail)
            if last_card:
                plates.draw_last_card_sign(scene, layout.held[seat])
            if seat == view.dealer and not is_lot:
                scene.add(*plates.dealer_chip(scene, plates.chip_place(plate)))
            news, turn = place.news, reactions.last_turn(view, seat)
            if news and turn and not any(map(news.overlaps, taken)):
                plates.draw_news(scene, news, turn)

    def scores(self, layout: CardLayout) -> list[Item]:
        counted = zip(layout.plates, self._scores, strict=True)
        return [Text(plate.score, str(score.at(self._shell.now)), plate.score_font, GOLD) for plate, score in counted]

    def _bubble(self, scene: Scene, model: TableModel, layout: CardLayout) -> Bubble | None:
        if not self._remark:
            return None
        seat, occasion, number = self._remark
        text = remarks(scene.words, portrait_of(model.players, seat), occasion)[number]
        plate, room = layout.plates[seat], layout.seats[seat].remark
        return room and Bubble.of(scene, text, room, plate.portrait or plate.rect)
