"""The rules, with pictures of cards."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules.cards import SPADES, Card, card_of, cards_in
from game.text.cards import card_name
from game.text.rulebook import sections
from game.ui.kit import Block, CardItem, Heading, ListButton, Panel, Paragraph, Rect, Scene
from game.ui.kit.items import Ring
from game.ui.kit.theme import BODY, CARD_SHAPE, GAP, MUTED, SMALL
from game.ui.shell import Shell

_ANY_CARD = card_of(9, SPADES)


class CardStrip(NamedTuple):
    """Cards in the order given: faces if they fit on one line, and otherwise tiles."""

    cards: Sequence[Card]
    caption: str = ""

    def place(self, scene: Scene, at: Rect) -> float:
        faces = len(self.cards) * 50 <= at.w
        w, h = (46, 46 * CARD_SHAPE) if faces else (26, 34)
        per_line = int((at.w + 4) // (w + 4))
        for number, card in enumerate(self.cards):
            line, column = divmod(number, per_line)
            scene.card("face" if faces else "tile", Rect(at.x + column * (w + 4), at.y + line * (h + 4), w, h), card)
        height = -(-len(self.cards) // per_line) * (h + 4) - 4
        names = ", ".join(str(card_name(scene.words, card)) for card in self.cards)
        scene.read(at._replace(h=height), f"{self.caption} ({names})" if self.caption else names, "image")
        if not self.caption:
            return height
        _, beside = at._replace(h=height).cut_left(len(self.cards) * (w + 4), GAP)
        if beside.w > 110 and scene.text_height(self.caption, SMALL, beside.w) <= height:
            scene.label(beside, self.caption, SMALL, MUTED)
            return height
        return height + 4 + scene.paragraph(at.moved(0, height + 4), self.caption, SMALL, MUTED).h


class _Marked(NamedTuple):
    """A mark as the table shows it, and what it means."""

    meaning: str
    ring: Ring = ""
    fresh: bool = False

    def place(self, scene: Scene, at: Rect) -> float:
        slot, text = at.cut_left(48, GAP)
        text = text._replace(h=scene.text_height(self.meaning, BODY, text.w))
        height = max(text.h, 40 * CARD_SHAPE + 4)
        card = slot._replace(h=height).middle(40, 40 * CARD_SHAPE)
        scene.add(CardItem(card, scene.cards.art("small", card, _ANY_CARD, ring=self.ring, fresh=self.fresh)))
        Paragraph(self.meaning).place(scene, text.moved(0, (height - text.h) / 2))
        return height


class RulesPanel(Panel[Shell]):
    width = 640

    def title(self) -> str:
        return self.words("Rules")

    def blocks(self) -> Sequence[Block]:
        blocks: list[Block] = []
        if open_page := self.shell.device.open_rules:
            blocks.append(ListButton("rules-page", self.words("A page to print or send"), open_page, icon="link"))
        for title, paragraphs, examples in sections(self.words):
            blocks += [Heading(title), *map(Paragraph, paragraphs)]
            blocks += [CardStrip(cards_in(cards), caption) for cards, caption in examples]
        return [*blocks, *self._reading_the_table()]

    def _reading_the_table(self) -> list[Block]:
        words = self.words
        return [
            Heading(words("Reading the table")),
            Paragraph(words("The row lies beside the reserve, by suit and in order. Open threes lie on red trays.")),
            _Marked(words("A gold ring: this card can be banked."), "playable"),
            _Marked(words("A green ring: one of three cards that you must lay, or have begun to pick."), "layable"),
            _Marked(words("A blue ring: you have picked it."), "chosen"),
            _Marked(words("A blue dot: your new card, or one of the latest discards."), fresh=True),
            Paragraph(
                words(
                    "The Count button shows the counting aid, where every card has its own place. A faint place means "
                    "that the card is still unseen, an outlined one that you hold it, and a bare one that it is in a "
                    "three or a bank."
                )
            ),
            Paragraph(
                words(
                    "Tap a card and then a button, or drag the card to the row or onto a three. "
                    "Tap the table to skip the others' moves."
                )
            ),
        ]
