"""What the table says to the person whose turn it is."""

from collections.abc import Sequence

from game.rules.melds import holds_meld
from game.rules.moves import Move
from game.rules.settled import scores_settled
from game.rules.view import View
from game.text import Words
from game.text.cards import cards_name


def has_duty(view: View) -> bool:
    return holds_meld(view.hand) and not view.options.free_melding


def prompt(words: Words, view: View, names: Sequence[str], is_guided: bool, has_drawn: bool) -> str:
    if not has_drawn:
        told = words("Your turn. Tap the reserve to draw.")
    elif scores_settled(view):
        told = words("Nobody can score any more.")
    elif is_guided and has_duty(view):
        told = words("You hold a meld: lay it down.")
    elif view.played:
        told = words("Play on, or end your turn.")
    elif not is_guided:
        told = words("Your turn. Pick cards to play, or one to discard.")
    elif any(move.banked for move in view.legal()):
        told = words("Your turn. Play the marked cards, or pick a card to discard.")
    else:
        told = words("Your turn. Pick a card to discard.")
    short = [name for seat, name in enumerate(names) if view.held[seat] == 1 and seat != view.seat]
    if len(short) > 1:
        return f"{told} {words('{names} have one card each.', names=words.series(short))}"
    return f"{told} {words('{name} has one card left.', name=short[0])}" if short else told


def missed_take(words: Words, take: Move) -> str:
    three, cards = cards_name(words, take.three), cards_name(words, take.cards)
    return words("You could have taken {three} with {cards}.", three=three, cards=cards)
