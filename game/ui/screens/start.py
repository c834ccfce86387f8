"""The start screen."""

from collections.abc import Sequence
from typing import NamedTuple

from game.play.match import Match
from game.rules.cards import cards_named
from game.ui.blocks import Block, height_of, stack
from game.ui.buttons import Button
from game.ui.controls import Control
from game.ui.geometry import Rect, clamp
from game.ui.inputs import Buttons, Entry
from game.ui.items import Box
from game.ui.panel import Panel
from game.ui.screen import Screen
from game.ui.sheet import Sheet
from game.ui.shell import Shell
from game.ui.theme import BODY, CARD_SHAPE, GOLD, IVORY, MUTED, RADIUS, SMALL, STRONG, TITLE, TOUCH, WELL

from .games import GamesPanel, new_game, resume
from .rules import RulesPanel
from .settings import SettingsPanel, language_choice
from .setup import SetupPanel, describe, table_choices

_LADDER = [cards_named(name).bit_length() - 1 for name in ("10h", "Jh", "Qh", "Kh")]


class StartScreen(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._matches: list[Match] = []

    def title(self) -> str:
        return self.words("Lesenka")

    def home(self) -> str:
        return "continue" if self._matches else "play"

    def draw(self, sheet: Sheet) -> None:
        shell, words, safe = self.shell, self.words, self.shell.viewport.safe
        self._matches = [match for match in shell.profile.matches if match.begun]
        blocks = self._blocks()
        if safe.w > safe.h * 1.15:
            both = safe.middle(min(safe.w - 24, 980), safe.h - 8)
            menu, hero = both.cut_right(clamp(both.w * 0.5, 300, 380), 20)
            spacing = 6 if safe.h < 400 else 14
            height = height_of(sheet, menu.w, blocks, spacing)
            menu = menu.middle(menu.w, min(menu.h, height + 8))
            hero = hero.middle(hero.w, min(hero.h - 60, 440))
            corner = Rect(safe.x + 4, safe.y + 4, 2 * TOUCH, TOUCH)
        else:
            spacing = 10 if safe.h < 640 else 14
            width = min(safe.w - 28, 400)
            height = height_of(sheet, width, blocks, spacing)
            both = safe.middle(width, min(safe.h - 20, height + 420))
            menu, hero = both.cut_bottom(min(height + 8, both.h - 150), spacing)
            corner = Rect(safe.x + 4, safe.y + 4, safe.w - 8, TOUCH)

        self._draw_hero(sheet, hero)
        sheet.start_scrolling(menu.inset(-6, 0))
        stack(sheet, menu.inset(0, 4), blocks, spacing)
        sheet.stop_scrolling(height + 8)
        language = Button("language", words("Language"), lambda: shell.open(_Languages(shell)), "globe", "tool")
        settings = Button("settings", words("Settings"), lambda: shell.open(SettingsPanel(shell)), "settings", "tool")
        language.draw(sheet, corner.cut_left(TOUCH)[0])
        settings.draw(sheet, corner.cut_right(TOUCH)[0])

    def _draw_hero(self, sheet: Sheet, area: Rect) -> None:
        """Four cards that climb like a ladder, over the name."""
        font = TITLE.sized(clamp(round(min(area.h * 0.19, area.w * 0.17)), 34, 72))
        tagline, rest = area.cut_bottom(24)
        name, picture = rest.cut_bottom(font.line)
        h = min(picture.h / 1.42, area.w * 0.44)
        w = h / CARD_SHAPE
        for step, card in enumerate(_LADDER):
            off = step - 1.5
            rect = picture.middle(w, h).moved(off * w * 0.66, -off * h * 0.1)
            sheet.card("face", rect, card, round(off * 4))
        sheet.read(sheet.label(name, self.title(), font, GOLD, "centre"), self.title(), "title", "title")
        line = self.words("Three lie open. The fourth takes them all.")
        sheet.read(sheet.label(tagline, line, BODY.sized(clamp(font.size * 0.3, 15, 19)), MUTED, "centre"), line)

    def _blocks(self) -> Sequence[Block]:
        shell, words, matches = self.shell, self.words, self._matches
        big = STRONG.sized(22)
        play = Button("play", words("Play"), self._play, "play", "primary", font=big)
        first = [play]
        if matches:
            go_on = (lambda: shell.open(GamesPanel(shell))) if matches[1:] else lambda: resume(shell, matches[0])
            first = [
                Button("continue", words("Continue"), go_on, style="primary", font=STRONG.sized(20)),
                Button("play", words("New game"), self._play),
            ]
        table = describe(words, shell.settings.setup)
        return [
            Buttons(first, 58, len(first)),
            table_choices(shell),
            Entry(
                "table",
                words("Opponents and house rules"),
                lambda: shell.open(SetupPanel(shell, self._play)),
                table,
                "people",
            ),
            _Doors(self._doors()),
        ]

    def _doors(self) -> list[Button]:
        shell, words = self.shell, self.words
        return [
            Button("rules", words("Rules"), lambda: shell.open(RulesPanel(shell)), "rules"),
        ]

    def _play(self) -> None:
        new_game(self.shell, self.shell.settings.setup)


class _Doors(NamedTuple):
    """Small buttons with an icon over a word. A primary one stands out, as the tutorial does on a first visit."""

    buttons: Sequence[Button]

    def place(self, sheet: Sheet, at: Rect) -> float:
        line = at._replace(h=60)
        needs = [max(TOUCH, sheet.measure(button.label, SMALL.sized(12)) + 4) for button in self.buttons]
        spare = (line.w + 4 - sum(needs)) / len(needs) - 4
        for button, need in zip(self.buttons, needs, strict=True):
            rect, line = line.cut_left(need + spare, 4)
            stands_out = button.style == "primary"
            sheet.add(Box(rect, WELL, RADIUS, GOLD if stands_out else None, 2))
            icon, label = rect.inset(1, 6).cut_top(28)
            sheet.icon(icon, button.icon, GOLD, 24)
            sheet.label(label, button.label, SMALL.sized(14 if spare > 12 else 12), IVORY, "centre")
            sheet.control(Control(button.id, "button", button.label, rect, button.press))
        return 60


class _Languages(Panel):
    width = 380

    def title(self) -> str:
        return self.words("Language")

    def blocks(self) -> Sequence[Block]:
        return [language_choice(self.shell)._replace(captioned=False)]

    def home(self) -> str:
        return f"language-{self.words.language}"
