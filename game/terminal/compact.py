"""The table and the moves in a few lines of suit signs, for a player who sees the screen."""

from game.rules.cards import SUITS, Cards, card_of, cards_in, rank_of, ranks_of_deck, suit_of
from game.rules.moves import Move
from game.rules.view import View
from game.text import Words
from game.text.cards import index, points_name
from game.text.narration import Names

WIDTH = 79
_SIGNS = "♣♦♥♠"


def table(words: Words, view: View, names: Names) -> list[str]:
    """The seats, the row with a column for each rank, and the hand."""
    seats = [
        (
            f"{'>' if seat == view.mover else ' '} {name}",
            words.n("{n} card", "{n} cards", view.held[seat]),
            points_name(words, view.scores()[seat]),
            " ".join(f"[{_cards(words, three)}]" for owner, three in view.threes if owner == seat),
        )
        for seat, name in enumerate(names)
    ]
    widths = [max(map(len, column)) for column in zip(*seats, strict=True)]
    lines = ["  ".join(map(str.ljust, seat, widths)).rstrip() for seat in seats]
    lines.append(words("Reserve: {count}. Row:", count=view.reserve))
    for suit in SUITS:
        ranks = ranks_of_deck(view.options.deck)
        cells = (index(words, rank) if view.row >> card_of(rank, suit) & 1 else "·" for rank in ranks)
        lines.append(f"  {_SIGNS[suit]}{''.join(cell.rjust(3) for cell in cells)}")
    return ["─" * 42, *lines, words("Hand: {cards}", cards=_cards(words, view.hand))]


def moves(words: Words, view: View) -> list[str]:
    """In columns, numbered as in the plain list."""
    cells = [f"{number}. {_move(words, move)}" for number, move in enumerate(view.legal(), 1)]
    width = max(map(len, cells)) + 3
    per_line = max(1, WIDTH // width)
    lines = (cells[start : start + per_line] for start in range(0, len(cells), per_line))
    return ["".join(cell.ljust(width) for cell in line).rstrip() for line in lines]


def _move(words: Words, move: Move) -> str:
    cards = _cards(words, move.cards)
    if move.kind == "take":
        return words("Take [{three}] with {cards}", three=_cards(words, move.three), cards=cards)
    verbs = {
        "meld": words.within("button", "Lay"),
        "discard": words.within("button", "Discard"),
        "end": words.within("button", "End turn"),
    }
    return f"{verbs[move.kind]} {cards}".rstrip()


def _cards(words: Words, cards: Cards) -> str:
    return " ".join(index(words, rank_of(card)) + _SIGNS[suit_of(card)] for card in cards_in(cards))
