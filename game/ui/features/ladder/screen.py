"""The Ladder: two painted rails, twelve rungs with the rivals sitting on them, and the Firebird at the top."""

from functools import partial

from game.play.ladder.climb import CLIMB, STARS, SUMMIT, TOP
from game.play.ladder.rungs import RUNGS, Rung
from game.text.ladder import prize_name, rung_text, stars_text
from game.ui.kit import Box, Button, Control, Item, Picture, Rect, Scene, Screen
from game.ui.kit.looks import BRASS, LACQUER, RED
from game.ui.kit.motion import ease
from game.ui.kit.theme import EDGE, GOLD, HAIRLINE, HEADING, INK, IVORY, MUTED, PANEL, STRONG, TITLE, TOUCH
from game.ui.players import names_of, own_portrait, portrait_of
from game.ui.shell import Shell

from .rung import RungPanel
from .stars import draw_prize, star
from .summit import SummitPanel

_HEAD = 52
_WIDTH = 420
_RAIL = 34  # from a rung's end to the middle of a rail
_PITCH, _RUNG = 124, 48
_VINE = 120  # the side of a rail's drawing, which reaches from behind one rung to behind the next
_BIRD, _FOOT = 230, 84
_FACE = 56
_CLIMBING = 0.9  # seconds


def open_ladder(shell: Shell, place: str) -> None:
    """`place` is a rung's number or the SUMMIT, whose panel opens too."""
    shell.open(screen := LadderScreen(shell))
    if place == SUMMIT:
        screen.open_summit()
    for rung in RUNGS:
        if place == str(rung.number):
            shell.open(RungPanel(shell, rung))


class LadderScreen(Screen[Shell]):
    centres_home = True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._opened = shell.now

    def title(self) -> str:
        return self.words("The Ladder")

    def home(self) -> str:
        return f"rung-{self._climb.height + 1}" if self._climb.height < TOP else "summit"

    def lay_out(self) -> None:
        self._climb = self.shell.profile.read(CLIMB)

    def tick(self) -> bool:
        return self._left_to_climb() > 0

    def _left_to_climb(self) -> float:
        """The player's face comes up from the rung below, as the screen opens."""
        is_still = self.shell.is_still or self.shell.top is not self
        return 0 if is_still else 1 - ease((self.shell.now - self._opened) / _CLIMBING)

    def open_summit(self) -> None:
        if self.shell.profile.read(CLIMB).height == TOP:
            self.shell.open(SummitPanel(self.shell))
        else:
            self.shell.say(self.words("The Firebird waits for whoever climbs all twelve rungs."))

    def draw(self, scene: Scene) -> None:
        safe = self.shell.viewport.safe
        scene.text_scale = self.shell.text_scale
        head, window = safe.cut_top(_HEAD)
        self._draw_head(scene, head)
        column = window.middle(min(window.w - 12, _WIDTH * scene.text_scale), window.h)
        places = [column._replace(y=window.y + _BIRD + _PITCH * (TOP - at), h=_RUNG) for at in range(TOP + 1)]
        *planks, perch = places

        scene.start_scrolling(window)
        for rung, plank in zip(RUNGS, planks, strict=True):
            self._draw_rails(scene, plank.y - _VINE + 40, column, f"ladder-{rung.rivals[0].level}")
        self._draw_rails(scene, planks[0].bottom + _FOOT - _VINE - 8, column, "ladder-foot")
        self._draw_summit(scene, perch)
        for rung, plank in zip(reversed(RUNGS), reversed(planks), strict=True):
            self._draw_rung(scene, rung, plank)
        here, face = places[self._climb.height], own_portrait(self.shell.settings.face)
        scene.live(lambda: self._climber(here, face))
        scene.stop_scrolling(planks[0].bottom + _FOOT - window.y)

    def _draw_head(self, scene: Scene, head: Rect) -> None:
        words, count, most = self.words, self._climb.star_count, TOP * len(STARS)
        scene.add(Box(head._replace(x=0, w=self.shell.viewport.whole.w, y=head.bottom - 1, h=1), HAIRLINE))
        back, rest = head.inset(4).cut_left(TOUCH, 8)
        stars, title = rest.cut_right(96)
        scene.read(scene.label(title, self.title(), TITLE, GOLD), self.title(), "title", "title")
        Button("close", words("Close"), self.back, "back", "tool").draw(scene, back)
        sign, figure = stars.inset(4, 0).cut_left(22, 6)
        scene.add(star(sign.middle(22, 22), is_won=True))
        scene.label(figure, f"{count}\u00a0/\u00a0{most}", STRONG)
        scene.read(stars, stars_text(words, count, most), id="stars")

    def _draw_rails(self, scene: Scene, y: float, column: Rect, drawing: str) -> None:
        for x in (column.x + _RAIL, column.right - _RAIL):
            scene.add(Picture(Rect(x - _VINE / 2, y, _VINE, _VINE), "emblem", drawing))

    def _draw_summit(self, scene: Scene, perch: Rect) -> None:
        words, is_reached = self.words, self._climb.height == TOP
        bird = perch.middle(_BIRD, _BIRD)._replace(y=perch.y - _BIRD + 4)
        scene.add(
            *_plank(perch, *((GOLD, IVORY) if is_reached else (LACQUER, GOLD))), Picture(bird, "emblem", "firebird")
        )
        name = words("The Top")
        scene.label(perch.inset(60, 4), name, HEADING, INK if is_reached else GOLD, "centre")
        whole = perch._replace(y=bird.y + 30, h=perch.bottom - bird.y - 30)
        scene.control(Control("summit", "button", name, whole, self.open_summit, dimmed=not is_reached))

    def _draw_rung(self, scene: Scene, rung: Rung, plank: Rect) -> None:
        words, climb = self.words, self._climb
        is_next, is_open = rung.number == climb.height + 1, climb.is_open(rung.number)
        fill, edge, ink = (GOLD, IVORY, INK) if is_next else (RED, GOLD, IVORY) if is_open else (LACQUER, BRASS, MUTED)
        self._draw_rivals(scene, rung, plank, "happy" if is_open and not is_next else "calm", is_open)
        scene.add(*_plank(plank, fill, edge))

        number, rest = plank.inset(_RAIL - 16, 3).cut_left(32, 8)
        signs, title = rest.cut_right(66, 4)
        scene.add(Box(number.middle(32, 32), LACQUER, 16, edge, 1.5))
        scene.label(number, str(rung.number), STRONG, GOLD, "centre")
        name, _ = rung_text(words, rung.number)
        scene.label(title, name, HEADING, ink)
        won = climb.stars_at(rung.number)
        for kind, place in zip(STARS, signs.columns(len(STARS)), strict=True):
            scene.add(star(place.middle(21, 21), kind in won, INK if is_next else GOLD, ink if is_open else EDGE))

        told = [words("Rung {number}", number=rung.number), name, words.series(names_of(words, rung.rivals))]
        told.append(stars_text(words, len(won), len(STARS)) if is_open else words("Not reached yet"))
        if rung.prize:
            draw_prize(scene, Rect(plank.right - _RAIL - 23, plank.y - 66, 46, 58), rung.prize)
            told.append(words("Prize: {name}", name=prize_name(words, rung.prize)))
        whole = plank._replace(y=plank.y - _PITCH + _RUNG + 6, h=_PITCH - 6)
        opened = partial(self.shell.open, RungPanel(self.shell, rung))
        scene.control(Control(f"rung-{rung.number}", "button", ". ".join(told), whole, opened))

    def _draw_rivals(self, scene: Scene, rung: Rung, plank: Rect, mood: str, is_open: bool) -> None:
        count = len(rung.rivals)
        stride = min(_FACE + 10, (plank.w - 2 * _RAIL - 2 * 36) / count)
        bench = plank.middle(stride * count, 0)._replace(y=plank.y - _FACE + 3, h=_FACE)
        for seat, place in enumerate(bench.columns(count)):
            face = place.middle(_FACE, _FACE)
            scene.add(Picture(face, "portrait", f"{portrait_of(rung.rivals, seat)}:{mood}"))
            if not is_open:
                scene.add(Box(face, (*PANEL, 96), _FACE / 2))

    def _climber(self, plank: Rect, face: str) -> list[Item]:
        y = plank.y - _FACE - 7 + _PITCH * self._left_to_climb()
        rect = Rect(plank.x + _RAIL - _FACE / 2, y, _FACE, _FACE)
        return [Box(rect.inset(-3), IVORY, _FACE / 2 + 3), Picture(rect, "portrait", face)]


def _plank(rect: Rect, fill: tuple[int, int, int], edge: tuple[int, int, int]) -> list[Item]:
    return [Box(rect.moved(0, 4), (0, 0, 0, 80), 14), Box(rect, fill, 14, edge, 2)]
