"""The rules, with pictures of cards."""

from collections.abc import Sequence

from game.rules.cards import cards_in
from game.text.rulebook import sections
from game.ui.kit.blocks import Block, CardStrip, Heading, Paragraph
from game.ui.kit.panel import Panel


class RulesPanel(Panel):
    width = 640

    def title(self) -> str:
        return self.words("Rules")

    def blocks(self) -> Sequence[Block]:
        blocks: list[Block] = []
        for title, paragraphs, examples in sections(self.words):
            blocks += [Heading(title), *map(Paragraph, paragraphs)]
            blocks += [CardStrip(cards_in(cards), caption) for cards, caption in examples]
        words = self.words
        return [
            *blocks,
            Heading(words("Reading the table")),
            Paragraph(
                words(
                    "A gold outline marks cards that you can play. "
                    "A blue dot marks your new card and the latest discards."
                )
            ),
            Paragraph(
                words(
                    "Every card has its own place in the row. A faint place means that the card is still unseen, an "
                    "outlined one that you hold it, and a bare one that it is in a three or a bank."
                )
            ),
            Paragraph(
                words(
                    "Tap a card and then a button, or drag the card to the row or onto a three. "
                    "Tap the table to skip the others' moves."
                )
            ),
        ]
