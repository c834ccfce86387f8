"""The size of the deck and of the table, which the start screen and the set-up both offer."""

from game.rules.options import DECK_SIZES, PLAYER_COUNTS
from game.ui.kit import Choice
from game.ui.shell import Shell


def size_choices(shell: Shell) -> tuple[Choice[int], Choice[int]]:
    words, setup = shell.words, shell.settings.setup

    def choose_deck(size: int) -> None:
        shell.change(setup=setup._replace(options=setup.options._replace(deck=size)))

    def choose_players(count: int) -> None:
        larger = shell.larger_table
        if count != len(setup.players):
            shell.larger_table = setup if count < len(setup.players) else None
            shell.change(
                setup=setup.restored(larger) if larger and len(larger.players) == count else setup.resized(count)
            )

    decks, counts = ({number: str(number) for number in numbers} for numbers in (DECK_SIZES, PLAYER_COUNTS))
    return (
        Choice("deck", words("Cards in the deck"), decks, setup.options.deck, choose_deck),
        Choice("players", words("Players"), counts, setup.options.players, choose_players),
    )
