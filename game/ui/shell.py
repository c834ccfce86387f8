"""The stack of screens, and what they all share: the clock, the language, the focus and the notice."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

from game.play.profile import Profile
from game.play.settings import Settings
from game.text import Words, pick_language
from game.ui.kit.controls import Control, Page
from game.ui.kit.device import Device
from game.ui.kit.geometry import Rect, clamp
from game.ui.kit.intents import Back, Drag, Edit, Focus, Hover, Intent, Key, Opened, Press, Scroll, Tap
from game.ui.kit.items import Box, CardArt, Item, Layer
from game.ui.kit.notice import draw_notice
from game.ui.kit.scene import Scene
from game.ui.kit.screen import Screen
from game.ui.kit.theme import INK, IVORY
from game.ui.kit.typeset import Measure

from .kit import focus

_DOUBLE_TAP = 0.35  # seconds
_language = cache(Words)  # much of what is drawn is kept by the Words that it was written in


class Shell:
    def __init__(self, device: Device, profile: Profile, measure: Measure) -> None:
        self.device = device
        self.profile = profile
        self.measure = measure
        self.viewport = device.viewport()
        self.now = 0.0  # seconds of play; it stands still while the game sleeps
        self.stack: list[Screen] = []
        self.notice = ""
        self.focus_shows = False  # only people who use keys need to see it
        self.shortcuts: dict[str, Callable[[], object]] = {}  # for keys that the top screen has no use for
        self.on_opened: Callable[[bytes], object] = lambda data: None
        self._overrides: dict[str, Any] = {}
        self._hover = ""
        self._deaf_until = 0.0
        self._screens_shown = 0
        self._scenes: list[Scene] = []
        self._settle()

    # Settings

    def override(self, **settings: Any) -> None:
        """Settings for this visit alone, as a link gives them."""
        self._overrides.update(settings)
        self._settle()

    def change(self, **settings: Any) -> None:
        for name in settings:
            self._overrides.pop(name, None)
        self.profile.change(**settings)
        self._settle()

    def _settle(self) -> None:
        self.settings: Settings = self.profile.settings._replace(**self._overrides)
        self.words = _language(pick_language([self.settings.language, *self.device.languages()]))
        self.refresh()

    @property
    def is_still(self) -> bool:
        """Whether things should jump to their places instead of moving."""
        motion = self.settings.motion
        reduced = motion == "reduced" or (motion == "system" and self.device.prefers_reduced_motion())
        return reduced or self.settings.speed == "instant"

    # Screens

    @property
    def top(self) -> Screen:
        return self.stack[-1]

    def open(self, screen: Screen) -> None:
        self.show(*self.stack, screen)

    def close(self, screen: Screen) -> None:
        """Close a screen and whatever is above it. The first screen stays."""
        if screen in self.stack[1:]:
            self.show(*self.stack[: self.stack.index(screen)])

    def close_above(self, screen: Screen) -> None:
        self.show(*self.stack[: self.stack.index(screen) + 1])

    def switch_to(self, screen: Screen) -> None:
        """Put a screen right above the first, in place of all others."""
        self.show(self.stack[0], screen)

    def show(self, *screens: Screen) -> None:
        self.stack = list(screens)
        self._screens_shown += 1
        self._hover = ""
        self.refresh()

    def refresh(self) -> None:
        self._scenes = []

    def resize(self, measure: Measure) -> None:
        self.viewport, self.measure = self.device.viewport(), measure
        self.refresh()

    # Telling

    def say(self, text: str) -> None:
        """Show a notice until the next thing that the person does, and have a screen reader speak it."""
        self.notice = f"{self.notice}\n{text}" if self.notice and text not in self.notice else self.notice or text
        self.device.announce(text)
        self.refresh()

    def sound(self, name: str) -> None:
        if self.settings.sound:
            self.device.sound(name)

    def copy(self, text: str) -> None:
        copied, refused = self.words("Copied."), self.words("The clipboard is not available here.")
        self.device.copy(text, lambda done: self.say(copied if done else refused))

    def ignore_double_tap(self) -> None:
        """The button just pressed is about to give way to another, which a second tap must not hit."""
        self._deaf_until = self.now + _DOUBLE_TAP

    # Input

    def handle(self, intent: Intent) -> None:
        match intent:
            case Hover(id):
                self._hover = id
            case Scroll(to):
                self._scroll_to(to)
            case Focus(id, by_keys):
                self.top.focus, self.focus_shows = id, by_keys
            case Drag(phase="move"):
                self.top.drag(intent)
            case _:
                self._act(intent)
                self.refresh()

    def _act(self, intent: Intent) -> None:
        deaf, self._deaf_until = self.now < self._deaf_until, 0
        self.notice = ""
        match intent:
            case Press(id, by_pointer) if (control := self._control(id)) and control.press:
                if not (deaf and by_pointer and control.role == "button"):
                    self.top.focus, self.focus_shows = id, not by_pointer
                    control.press()
            case Edit(id, text) if (control := self._control(id)) and control.edit:
                control.edit(text[: control.limit])
            case Tap(x, y) if not deaf:
                self.focus_shows = False
                self.top.tap(x, y)
            case Drag():
                self.top.drag(intent)
            case Key(name):
                self._key(name)
            case Back():
                self.top.back()
            case Opened(data):
                self.on_opened(data)

    def _key(self, name: str) -> None:
        if len(name) == 1 and not self.settings.letter_keys:
            return
        was_showing, self.focus_shows = self.focus_shows, True
        if self.top.key(name):
            return
        if name in self.shortcuts:
            self.shortcuts[name]()
        elif name == "escape":
            self.top.back()
        elif name in {"enter", "space"}:
            self._act(Press(self.top.focus))
        elif name in {"pageup", "pagedown", "home", "end"}:
            page = self.viewport.safe.h * 0.6
            self._scroll_to(self.top.scroll + {"pageup": -page, "pagedown": page, "home": -1e9, "end": 1e9}[name])
        elif name in {"tab", "backtab", *focus.DIRECTIONS} and was_showing:
            self._move_focus(name)

    def _move_focus(self, key: str) -> None:
        scene, screen = self._drawn()[-1], self.top
        controls = [control for control in scene.controls if control.focusable]
        current = self._control(screen.focus)
        if current is None:
            return
        if key in focus.DIRECTIONS:
            target = focus.towards(controls, current, key, screen.scroll)
        else:
            target = focus.in_order(controls, current, 1 if key == "tab" else -1)
        if scene.scroller and key in {"up", "down"} and not (target and target.scrolls):
            # Text has no focus of its own, so the arrows scroll through it before they leave.
            before = screen.scroll
            self._scroll_to(before + (64 if key == "down" else -64))
            if screen.scroll != before:
                return
        if target:
            screen.focus = target.id
            if scene.scroller:
                screen.scroll = focus.scroll_to_show(target, scene.scroller, screen.scroll)

    def _scroll_to(self, offset: float) -> None:
        scroller = self._drawn()[-1].scroller
        self.top.scroll = clamp(offset, 0, scroller.reach if scroller else 0)

    def _control(self, id: str) -> Control | None:
        return next((control for control in self._drawn()[-1].controls if control.id == id), None) if id else None

    # Output

    def tick(self, now: float) -> bool:
        """Move on to `now`, and return whether another frame is needed."""
        self.now = now
        # A screen that is about to be drawn again may start something moving.
        return self.top.tick() or not self._scenes or now < self._deaf_until

    def page(self) -> Page:
        scene, screen = self._drawn()[-1], self.top
        return Page(
            self._screens_shown,
            self._title,
            screen.state,
            self.words.language,
            scene.controls,
            screen.focus,
            scene.scroller,
            screen.scroll,
            self.viewport.zoom,
            screen.is_dialog,
            len(self.stack) > 1,
        )

    def layers(self) -> list[Layer]:
        *below, scene = self._drawn()
        found = [layer for other in below for layer in other.layers(0)]
        found += scene.layers(self.top.scroll)
        found.append(self._highlight(scene, self._hover, ring=False))
        found.append(self._highlight(scene, self.top.focus if self.focus_shows else "", ring=True))
        return found + self._notice_layers

    def coming(self) -> Sequence[CardArt]:
        return self._drawn()[-1].coming

    def _highlight(self, scene: Scene, id: str, ring: bool) -> Layer:
        control = self._control(id)
        items: list[Item] = []
        if control and control.drags:
            pass  # a card is no rectangle, and shows the focus itself
        elif control and ring:
            # Two rings, dark in light, show on felt, gold and ivory alike.
            items.append(Box(control.rect.inset(-1), None, control.radius + 1, INK, 2))
            items.append(Box(control.rect.inset(-4), None, control.radius + 4, IVORY, 3))
        elif control and not (control.dimmed or control.takes_text):
            items.append(Box(control.rect, (255, 255, 255, 24), control.radius))
        if control and control.scrolls and scene.scroller:
            return Layer(items, scene.scroller.rect, self.top.scroll)
        return Layer(items)

    def _drawn(self) -> list[Scene]:
        """The top screen's scene, after that of the screen which shows beneath it."""
        if not self._scenes:
            screen, scene = self.top, self._scene_of(self.top)
            beneath = [] if screen.hides_the_rest() else [other for other in self.stack if not other.is_dialog][-1:]
            self._scenes = [*map(self._scene_of, beneath), scene]
            self._title = screen.title()
            self._keep_place(screen, scene)
            self._notice_layers = self._draw_notice(self.viewport.safe)
        return self._scenes

    def _keep_place(self, screen: Screen, scene: Scene) -> None:
        ids = [control.id for control in scene.controls if control.focusable]
        if ids and screen.focus not in ids:
            screen.focus = screen.home() if screen.home() in ids else ids[0]
        self._scroll_to(screen.scroll)

    def _scene_of(self, screen: Screen) -> Scene:
        scene = Scene(self.words, self.measure, self.settings.four_colour)
        screen.draw(scene)
        return scene

    def _draw_notice(self, safe: Rect) -> list[Layer]:
        scene = Scene(self.words, self.measure, False)
        if self.notice:
            draw_notice(scene, safe, self.notice)
        return scene.layers(0)
