"""Choosing the felt, the cards and a face, each from pictures of the real thing."""

from collections.abc import Sequence
from functools import partial

from game.play.ladder.climb import CLIMB
from game.play.ladder.rungs import RUNGS
from game.rules.cards import cards_in, cards_named
from game.text.ladder import prize_name
from game.ui.choices import four_colour_switch, setter
from game.ui.kit import Beside, Block, Box, CardItem, Column, Gallery, Heading, ListButton, Panel, Rect, Scene, Switch
from game.ui.kit.looks import BACKS, FELTS
from game.ui.kit.theme import CARD_SHAPE, GAP, RADIUS
from game.ui.players import face_choice
from game.ui.routes import ShowLadder
from game.ui.shell import Shell

_SAMPLE = cards_in(cards_named("7c Qd 10h Ks"))


class LooksPanel(Panel[Shell]):
    width = 800

    def title(self) -> str:
        return self.words("Make it yours")

    def blocks(self) -> Sequence[Block]:
        words, shell, settings = self.words, self.shell, self.shell.settings
        felts = {
            "green": words.within("felt", "Green"),
            "night": words.within("felt", "Night"),
            "wine": words.within("felt", "Wine"),
        }
        backs = {"khokhloma": words("Khokhloma"), "gzhel": words("Gzhel"), "embroidery": words("Embroidery")}
        height = shell.profile.read(CLIMB).height
        backs |= {it.prize: prize_name(words, it.prize) for it in RUNGS[:height] if it.prize in BACKS}
        felt, back, face = words("Felt"), words("Card back"), words("Your face")
        large = words("Large indices and simple pictures.")
        table: list[Block] = [
            Heading(felt),
            Gallery("felt", felt, felts, shell.felt, setter(shell, "felt"), _draw_felt, 66),
            Heading(face),
            face_choice(shell, 0),
        ]
        if height < len(RUNGS):
            more, climb = words("Climbing earns more faces and backs."), partial(shell.go, ShowLadder())
            table.append(ListButton("ladder", words("The Ladder"), climb, more, "ladder"))
        cards: list[Block] = [
            Heading(back),
            Gallery("back", back, backs, shell.cards.back, setter(shell, "back"), _draw_back, 100),
            Heading(words("Card faces")),
            _Sample(),
            Switch("large-print", words("Large print"), settings.large_print, setter(shell, "large_print"), large),
            four_colour_switch(shell),
        ]
        return [Beside([Column(table), Column(cards)], least=330)]


def _draw_felt(scene: Scene, rect: Rect, name: str) -> None:
    scene.add(Box(rect, FELTS[name].lit, RADIUS - 4, FELTS[name].shaded, 2))
    card = rect.middle(28, 28 * CARD_SHAPE)
    scene.card("back", card.moved(-10, 0), angle=-8)
    scene.card("small", card.moved(10, 0), _SAMPLE[1], 8)


def _draw_back(scene: Scene, rect: Rect, name: str) -> None:
    card = rect.middle(58, 58 * CARD_SHAPE)
    scene.add(CardItem(card, scene.cards._replace(back=name).art("back", card)))


class _Sample:
    """A card of each suit, as a hand would show it."""

    def place(self, scene: Scene, at: Rect) -> float:
        line = at._replace(h=0).middle(min(at.w, 340), 0)
        slots = line.columns(len(_SAMPLE), GAP)
        height = slots[0].w * CARD_SHAPE
        for card, slot in zip(_SAMPLE, slots, strict=True):
            scene.card("face", slot._replace(h=height), card)
        return height
