"""The start screen."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.ai.levels import LEVELS
from game.play import daily
from game.play.ladder.climb import CLIMB, STARS, TOP, Climb
from game.play.snapshot import Snapshot
from game.rules.cards import cards_named
from game.ui.choices import language_choice
from game.ui.kit import Block, Box, Button, Buttons, Choice, Control, Panel, Rect, Scene, Screen, clamp, wrap
from game.ui.kit.blocks import height_of, stack
from game.ui.kit.looks import RED
from game.ui.kit.panel import scroll_bar
from game.ui.kit.theme import (
    BODY,
    CARD_SHAPE,
    GOLD,
    HAIRLINE,
    HEADING,
    INK,
    IVORY,
    MUTED,
    RADIUS,
    RAISED,
    SMALL,
    STRONG,
    TITLE,
    TOUCH,
    WELL,
    Font,
)
from game.ui.players import draw_portrait
from game.ui.routes import Continue, NewGame, Show, ShowLadder
from game.ui.shell import Shell
from game.ui.summaries import describe

from .size import size_choices

_CLIMBING = [cards_named(name).bit_length() - 1 for name in ("10h", "Jh", "Qh", "Kh")]


class StartScreen(Screen[Shell]):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._matches: list[Snapshot] = []

    def title(self) -> str:
        return self.words("Lesenka")

    def home(self) -> str:
        return "continue" if self._matches else "play"

    def lay_out(self) -> None:
        profile = self.shell.profile
        self._matches = [it.game for it in profile.unfinished if it.game.begun]
        self._climb = profile.read(CLIMB)
        self._streak = profile.chronicle.career.streak(daily.today())

    def draw(self, scene: Scene) -> None:
        shell, words, safe = self.shell, self.words, self.shell.viewport.safe
        scene.text_scale = shell.text_scale
        blocks = self._blocks()
        language = Button("language", words("Language"), lambda: shell.open(_Languages(shell)), "globe", "tool")
        settings = Button("settings", words("Settings"), partial(shell.go, Show.SETTINGS), "settings", "tool")
        language, settings = (tool._replace(caption=tool.label) for tool in (language, settings))
        left, right = language.width(scene), settings.width(scene)
        if safe.w > safe.h * 1.15:
            both = safe.middle(min(safe.w - 24, 980), safe.h - 8)
            menu, hero = both.cut_right(clamp(both.w * 0.5, 300, 380 * scene.text_scale), 20)
            spacing = 6 if safe.h < 400 else 14
            height = height_of(scene, menu.w, blocks, spacing)
            menu = menu.middle(menu.w, min(menu.h, height + 8))
            hero = hero.middle(hero.w, min(hero.h - 60, 440))
            corner = Rect(safe.x + 4, safe.y + 4, left + right, TOUCH)
        else:
            spacing = 10 if safe.h < 640 else 14
            width = min(safe.w - 28, 400 * scene.text_scale)
            height = height_of(scene, width, blocks, spacing)
            both = safe.middle(width, min(safe.h - 20, height + 420))
            menu, hero = both.cut_bottom(min(height + 8, both.h - 150), spacing)
            corner = Rect(safe.x + 4, safe.y + 4, safe.w - 8, TOUCH)

        self._draw_hero(scene, hero, max(left, right))
        scene.start_scrolling(menu.inset(-6, 0))
        stack(scene, menu.inset(0, 4), blocks, spacing)
        scene.stop_scrolling(height + 8)
        if height + 8 > menu.h + 1:
            scene.live(lambda: scroll_bar(menu.inset(-8, 0), height + 8, self.scroll))
        language.draw(scene, corner.cut_left(left)[0])
        settings.draw(scene, corner.cut_right(right)[0])

    def _draw_hero(self, scene: Scene, area: Rect, corner: float) -> None:
        """Four cards that climb like a ladder, over the name."""
        font = TITLE.sized(clamp(round(min(area.h * 0.19, area.w * 0.17)), 34, 72))
        tagline, rest = area.cut_bottom(24 if scene.text_scale == 1 else 50)
        name, picture = rest.cut_bottom(font.line)
        between_corners = self.shell.viewport.upright and area.y < TOUCH  # where the buttons are
        h = min(picture.h / 1.42, (area.w - 2 * corner * between_corners) * 0.44)
        w = h / CARD_SHAPE
        for step, card in enumerate(_CLIMBING):
            off = step - 1.5
            rect = picture.middle(w, h).moved(off * w * 0.66, -off * h * 0.1)
            scene.card("face", rect, card, round(off * 4))
        scene.read(scene.label(name, self.title(), font, GOLD, "centre"), self.title(), "title", "title")
        line = self.words("Three lie open. The fourth takes them all.")
        scene.read(scene.label(tagline, line, BODY.sized(clamp(font.size * 0.3, 15, 19)), MUTED, "centre"), line)

    def _blocks(self) -> Sequence[Block]:
        shell, words, matches = self.shell, self.words, self._matches
        big = STRONG.sized(22)
        play = Button("play", words("Play"), self._play, "play", "primary", font=big)
        first = [play]
        if matches:
            go_on = partial(shell.go, Show.UNFINISHED if matches[1:] else Continue(matches[0]))
            first = [
                Button("continue", words("Continue"), go_on, style="primary", font=STRONG.sized(20)),
                Button("play", words("New game"), self._play),
            ]
        extras, invitation = self._extras(), []
        if not (matches or shell.settings.tutorial_offered):
            learn = next(door for door in extras if door.id == "learn")
            if shell.viewport.safe.h < 370:
                extras[extras.index(learn)] = learn._replace(style="primary")
            else:
                extras.remove(learn)
                invitation = [_Invitation(learn)]
        lines = [extras] if shell.text_scale == 1 else [extras[:-2], extras[-2:]]
        table = Button("table", words("Opponents and house rules"), self._set_table)
        return [
            Buttons(first, 58, len(first)),
            _LadderButton(self._climb, partial(shell.go, ShowLadder())),
            *invitation,
            _TableLine(size_choices(shell), table, describe(words, shell.settings.setup)),
            *(_IconButtons(line, self._streak) for line in lines),
        ]

    def _set_table(self) -> None:
        from .setup import SetupPanel  # the game starts without it

        self.shell.open(SetupPanel(self.shell, self._play))

    def _extras(self) -> list[Button]:
        shell, words = self.shell, self.words
        return [
            Button("rules", words("Rules"), partial(shell.go, Show.RULES), "rules"),
            Button("learn", words("Tutorial"), partial(shell.go, Show.TUTORIAL), "learn"),
            Button("daily", words("Daily deal"), partial(shell.go, Show.DAILY), "calendar"),
            Button("puzzles", words("Puzzles"), partial(shell.go, Show.PUZZLES), "puzzle"),
            Button("statistics", words("Statistics"), partial(shell.go, Show.STATISTICS), "chart"),
        ]

    def _play(self) -> None:
        if not self.shell.settings.tutorial_offered:
            self.shell.change(tutorial_offered=True)
        self.shell.go(NewGame(self.shell.settings.setup))


class _LadderButton(NamedTuple):
    """It shows how far the player has come, and the animal that waits there."""

    climb: Climb
    press: Callable[[], object]

    def place(self, scene: Scene, at: Rect) -> float:
        words, height, stars = scene.words, self.climb.height, self.climb.star_count
        if height == TOP:
            place = words("The Top")
        elif height:
            place = words("Rung {number} of {count}", number=height + 1, count=TOP)
        else:
            place = words("From the hares to the owls")
        name, font = words("The Ladder"), HEADING.sized(20)
        lines = scene.enlarged(font).line, scene.enlarged(SMALL).line
        rect = at._replace(h=sum(lines) + 14)
        scene.add(Box(rect.moved(0, 2), (*INK, 150), RADIUS), Box(rect, RED, RADIUS, GOLD, 1.5))
        face, rest = rect.inset(8, 7).cut_left(44, 10)
        count, text = rest.cut_right(54 if stars else 28, 2)
        draw_portrait(scene, face, LEVELS[min(height, TOP - 1) * len(LEVELS) // TOP])
        title, below = text.cut_top(lines[0])
        scene.label(title, name, font)
        scene.label(below, place, SMALL)
        sign, figure = count.cut_left(24, 2)
        scene.icon(sign, "star" if stars else "ladder", GOLD)
        told = [name, place]
        if stars:
            scene.label(figure, str(stars), STRONG)
            told.append(words.n("{count} of {n} star", "{count} of {n} stars", TOP * len(STARS), count=stars))
        scene.control(Control("ladder", "button", ". ".join(told), rect, self.press))
        return rect.h


class _Invitation(NamedTuple):
    learn: Button

    def place(self, scene: Scene, at: Rect) -> float:
        question, answer = scene.words("New to Lesenka?"), scene.words("Learn it in three minutes")
        heights = scene.text_height(question, STRONG, at.w), scene.text_height(answer, SMALL, at.w)
        rect = at._replace(h=max(TOUCH, sum(heights)))
        text = rect.middle(rect.w, sum(heights))
        scene.paragraph(text, question, STRONG, GOLD, "centre")
        scene.paragraph(text.moved(0, heights[0]), answer, SMALL, IVORY, "centre")
        scene.control(Control(self.learn.id, "button", f"{question} {answer}", rect, self.learn.press))
        return rect.h


class _TableLine(NamedTuple):
    """The table that Play deals to, in one quiet line: the deck, the players, and a way to the rest."""

    choices: tuple[Choice[int], Choice[int]]
    more: Button
    summary: str

    def place(self, scene: Scene, at: Rect) -> float:
        words, font, least = scene.words, SMALL.sized(13), round(50 * scene.text_scale)
        is_stacked = at.w < (4 * TOUCH + 100) * scene.text_scale
        sizes, rest = (at, at.moved(0, least)) if is_stacked else at.cut_left(4 * TOUCH + 4, 4)
        arrow, text = rest.inset(6, 0).cut_right(14)
        fits = scene.measure(self.summary, scene.enlarged(font)) <= text.w
        shown = self.summary if fits else self.summary.replace(" · ", "\n", 1)
        needs = scene.text_height(shown, font, text.w)
        rest = rest._replace(h=max(TOUCH if is_stacked else least, needs + 8))
        scene.add(Box(whole := at._replace(h=rest.bottom - at.y), WELL, RADIUS))
        pairs = sizes._replace(h=least if is_stacked else rest.h).columns(2, 4)
        captions = words.within("under 36 and 52", "cards"), words.within("under 3 and 4", "players")
        for pair, choice, caption in zip(pairs, self.choices, captions, strict=True):
            self._draw_choice(scene, pair, choice, caption)
        scene.add(*(Box(Rect(it.right + 1.5, it.y + 10, 1, it.h - 20), HAIRLINE) for it in pairs[: 2 - is_stacked]))
        scene.paragraph(text._replace(y=rest.centre[1] - needs / 2), shown, font, IVORY, "centre")
        scene.icon(arrow._replace(h=rest.h), "next", MUTED, 14)
        scene.control(Control(self.more.id, "button", f"{self.more.label}. {self.summary}", rest, self.more.press))
        return whole.h

    def _draw_choice(self, scene: Scene, pair: Rect, choice: Choice[int], caption: str) -> None:
        numbers, below = pair.middle(pair.w, 42 * scene.text_scale).cut_top(26 * scene.text_scale, 1)
        scene.paragraph(below, caption, SMALL.sized(12), MUTED, "centre")
        for (value, name), cell in zip(choice.options.items(), pair.columns(2), strict=True):
            on, chip = value == choice.chosen, numbers._replace(x=cell.x, w=cell.w).inset(5, 1)
            if on:
                scene.add(Box(chip, RAISED, 12, IVORY))
            scene.label(chip, name, STRONG if on else BODY, IVORY if on else MUTED, "centre")
            label = f"{choice.label}: {name}"
            scene.control(Control(f"{choice.id}-{value}", "toggle", label, cell, partial(choice.choose, value), on))


class _IconButtons(NamedTuple):
    """Small buttons with an icon over a name. A primary one stands out."""

    buttons: Sequence[Button]
    streak: int  # pinned to the deal of the day

    def place(self, scene: Scene, at: Rect) -> float:
        font = scene.enlarged(SMALL.sized(13))
        if sum(self._needs(scene, font)) > at.w - 4 * len(self.buttons):
            font = scene.enlarged(SMALL.sized(12))
        needs = self._needs(scene, font)
        # As nearly equal as the longest words allow.
        even = min((at.w + 4 - 4 * len(needs) - sum(sorted(needs)[few:])) / few for few in range(1, len(needs) + 1))
        widths = [max(need, even) for need in needs]
        labels = [wrap(scene.measure, it.label, font, w - 4) for it, w in zip(self.buttons, widths, strict=True)]
        line = at._replace(h=42 + max(map(len, labels)) * font.line)
        for button, width, lines in zip(self.buttons, widths, labels, strict=True):
            rect, line = line.cut_left(width, 4)
            if button.style == "primary":
                scene.add(Box(rect, WELL, RADIUS, GOLD, 2))
            icon, label = rect.inset(0, 6).cut_top(28, 1)
            scene.icon(icon, button.icon, MUTED, 24)
            scene.lines(label.inset(2, 0), lines, font, IVORY, "centre")
            spoken = button.label
            if button.id == "daily" and self.streak:
                spoken += ". " + scene.words.n("{n} day in a row", "{n} days in a row", self.streak)
                self._draw_streak(scene, icon)
            scene.control(Control(button.id, "button", spoken, rect, button.press))
        return line.h

    def _needs(self, scene: Scene, font: Font) -> list[float]:
        """The width in which each label takes no more than two lines."""

        def need(words: list[str]) -> float:
            cuts = ((words[:cut], words[cut:]) for cut in range(len(words)))
            return min(max(scene.measure(" ".join(line), font) for line in lines) for lines in cuts)

        return [max(TOUCH, need(button.label.split()) + 6) for button in self.buttons]

    def _draw_streak(self, scene: Scene, icon: Rect) -> None:
        """With a flame, or it would look like a count of things unread."""
        font = STRONG.sized(12)
        badge = Rect(icon.centre[0] + 3, icon.y - 4, scene.measure(str(self.streak), font) + 20, 17)
        flame, days = badge.inset(3, 0).cut_left(12)
        scene.add(Box(badge, IVORY, 8.5))
        scene.icon(flame, "flame", INK, 12)
        scene.label(days, str(self.streak), font, INK, "centre")


class _Languages(Panel[Shell]):
    width = 380

    def title(self) -> str:
        return self.words("Language")

    def blocks(self) -> Sequence[Block]:
        return [language_choice(self.shell)._replace(captioned=False)]

    def home(self) -> str:
        return f"language-{self.words.language}"
