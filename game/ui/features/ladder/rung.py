"""A rung before it is played: its rivals, its table, its stars and its lesson."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.play.ladder.climb import CLIMB
from game.play.ladder.rungs import Rung
from game.play.ladder.tries import match_at, rung_of
from game.play.match import new_number
from game.text.ladder import rung_text
from game.text.names import house_rule_blurb, house_rule_name, level_name
from game.text.strategy import lesson_text
from game.ui.dialog import ask_to_give_up
from game.ui.kit import Beside, Block, Box, Button, Column, ListButton, Panel, Paragraph, Picture, Rect, Scene, note
from game.ui.kit.panel import WIDTH
from game.ui.kit.theme import BODY, GOLD, INK, IVORY, MUTED, RADIUS, SMALL, STRONG
from game.ui.players import names_of, portrait_of
from game.ui.routes import Continue, PlayMatch, ShowStrategy
from game.ui.shell import Shell
from game.ui.summaries import score_line

from .stars import Goal, Goals, Prize, goal_texts

_FACE = 64


class RungPanel(Panel[Shell]):
    def __init__(self, shell: Shell, rung: Rung) -> None:
        super().__init__(shell)
        self._rung = rung

    @property
    def width(self) -> float:
        return WIDTH if self.shell.viewport.upright else 820

    def title(self) -> str:
        return f"{self._rung.number}. {rung_text(self.words, self._rung.number)[0]}"

    def lay_out(self) -> None:
        self._climb = self.shell.profile.read(CLIMB)
        games = (it.game for it in self.shell.profile.unfinished)
        self._unfinished = next((it for it in games if it.begun and rung_of(it) == self._rung), None)

    def blocks(self) -> Sequence[Block]:
        words, shell, rung = self.words, self.shell, self._rung
        won = self._climb.stars_at(rung.number)
        stars: list[Block] = [Goals([Goal(text, star in won) for star, text in goal_texts(words, rung).items()])]
        if rung.lesson:
            title, learn = lesson_text(words, rung.lesson).title, partial(shell.go, ShowStrategy(rung.lesson))
            stars.append(ListButton("lesson", title, learn, words("The lesson for this rung"), "learn"))
        if rung.prize:
            stars.append(Prize(shell, rung.prize, rung.number <= self._climb.height))
        terms = words("A shared win is still a win. With a hint or a late undo you climb, but earn no other star.")
        return [Beside([Column(self._table()), Column(stars)], least=250), note(terms)]

    def _table(self) -> list[Block]:
        words, rung, players = self.words, self._rung, len(self._rung.rivals) + 1
        table = words("{deck} cards, {players} players", deck=rung.deck, players=players)
        deals = words.n("{n} deal", "{n} deals", players).replace(" ", "\u00a0")
        blocks: list[Block] = [_Rivals(rung), Paragraph(f"{table}\u00a0· {deals}", BODY, IVORY, "centre")]
        if game := self._unfinished:
            at = words("Deal {number} of {count}", number=len(game.earlier) + 1, count=players)
            scores = score_line(names_of(words, game.setup.players), game.totals)
            blocks.append(Paragraph(f"{at}\n{scores}", STRONG, GOLD, "centre"))
        elif rung.head_start:
            start = words.n("You start {n} point ahead.", "You start {n} points ahead.", rung.head_start)
            blocks.append(Paragraph(start, STRONG, GOLD, "centre"))
        if rule := rung.house_rule:
            blocks.append(Paragraph(f"{house_rule_name(words, rule)}. {house_rule_blurb(words, rule)}", align="centre"))
        return blocks

    def footer(self) -> Sequence[Button]:
        words, shell = self.words, self.shell
        if self._unfinished:
            go_on = partial(shell.go, Continue(self._unfinished))
            return [
                Button("play", words("Start afresh"), partial(ask_to_give_up, shell, self._play)),
                Button("continue", words("Continue"), go_on, "play", "primary"),
            ]
        if self._climb.is_open(self._rung.number):
            return [Button("play", words("Play"), self._play, "play", "primary")]
        first = words("Win rung {number} first", number=self._climb.height + 1)
        return [Button("play", first, partial(shell.say, first), dimmed=True)]

    def _play(self) -> None:
        if not self.shell.settings.tutorial_offered:
            self.shell.change(tutorial_offered=True)
        if self._unfinished:
            self.shell.lobby.give_up(self._unfinished)
        begin_a_try(self.shell, self._rung)


def begin_a_try(shell: Shell, rung: Rung) -> None:
    shell.go(PlayMatch(*shell.lobby.start(match_at(rung, new_number(), shell.settings.setup.own_name))))


class _Rivals(NamedTuple):
    """Side by side, under what the first of them says."""

    rung: Rung

    def place(self, scene: Scene, at: Rect) -> float:
        words, rivals = scene.words, self.rung.rivals
        names, (_, saying) = names_of(words, rivals), rung_text(words, self.rung.number)
        bubble = at._replace(h=scene.text_height(saying, BODY, at.w - 24) + 16)
        name_line, level_line = scene.enlarged(STRONG).line, scene.enlarged(SMALL).line
        bench = at.middle(min(at.w, 110 * len(rivals)), 0)._replace(y=bubble.bottom + 16)
        seats = bench._replace(h=_FACE + 2 + name_line + level_line).columns(len(rivals))
        scene.add(Box(bubble, IVORY, RADIUS), Box(Rect(seats[0].centre[0] - 22, bubble.bottom + 3, 10, 10), IVORY, 5))
        scene.paragraph(bubble.inset(12, 8), saying, BODY, INK, "centre")
        scene.read(bubble, f"{names[0]}: {saying}")
        for seat, place in enumerate(seats):
            face, rest = place.cut_top(_FACE, 2)
            name, below = rest.cut_top(name_line)
            level = level_name(words, rivals[seat].level or "")
            scene.add(Picture(face.middle(_FACE, _FACE), "portrait", portrait_of(rivals, seat)))
            scene.label(name, names[seat], STRONG, IVORY, "centre")
            scene.label(below, level, SMALL, MUTED, "centre")
            scene.read(place, f"{names[seat]}, {level}")
        return seats[0].bottom - at.y
