"""What a live table's host chooses."""

from collections.abc import Sequence

from game.ai.levels import LEVELS
from game.play.setup import Setup
from game.play.together.sitting import Sitting
from game.rules.options import DECK_SIZES, PLAYER_COUNTS
from game.text import Words
from game.text.names import house_rule_name, level_name
from game.ui.choices import match_names, rule_choices
from game.ui.kit import Beside, Block, Button, Choice, Gallery, Panel
from game.ui.players import draw_portrait
from game.ui.shell import Shell


def terms_text(words: Words, setup: Setup) -> str:
    rules = [house_rule_name(words, rule) for rule in setup.options.house_rules]
    length = words("To {target}", target=setup.target) if setup.match == "target" else match_names(words)[setup.match]
    return " · ".join([words.n("{n} card", "{n} cards", setup.options.deck), length, *rules])


class TermsPanel(Panel[Shell]):
    def __init__(self, shell: Shell, sitting: Sitting) -> None:
        super().__init__(shell)
        self._sitting = sitting

    def title(self) -> str:
        return self.words("The table")

    def blocks(self) -> Sequence[Block]:
        words, (terms, guests, *_), propose = self.words, self._sitting.draft, self._sitting.propose

        def choose_deck(size: int) -> None:
            propose(terms._replace(options=terms.options._replace(deck=size)))

        decks, counts = {it: str(it) for it in DECK_SIZES}, {it: str(it) for it in PLAYER_COUNTS if it >= len(guests)}
        deck = Choice("deck", words("Cards in the deck"), decks, terms.options.deck, choose_deck)
        count = Choice("players", words("Players"), counts, len(terms.players), lambda it: propose(terms.resized(it)))
        levels, level = {it: level_name(words, it) for it in LEVELS}, terms.players[-1].level or ""
        label = words("Level of all rivals")
        rivals = Gallery("rivals", label, levels, level, lambda it: propose(terms.with_level(it)), draw_portrait, 62)
        return [Beside([deck, count]), rivals, *rule_choices(words, terms, propose)]

    def footer(self) -> Sequence[Button]:
        return [Button("done", self.words("Done"), self.back, "check", "primary")]
