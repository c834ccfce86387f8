"""Cards and sets of cards."""

from collections.abc import Iterable

Card = int  # suit * 13 + rank - 2, so that counting upwards gives deck order
Cards = int  # one bit for each card

CLUBS, DIAMONDS, HEARTS, SPADES = SUITS = range(4)
JACK, QUEEN, KING, ACE = range(11, 15)
RANKS = range(2, ACE + 1)
SUIT_LETTERS = "cdhs"
RANK_LETTERS = dict(zip(RANKS, ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"], strict=True))


def card_of(rank: int, suit: int) -> Card:
    return suit * 13 + rank - 2


def rank_of(card: Card) -> int:
    return card % 13 + 2


def suit_of(card: Card) -> int:
    return card // 13


def mask_of(cards: Iterable[Card]) -> Cards:
    mask = 0
    for card in cards:
        mask |= 1 << card
    return mask


def cards_in(cards: Cards) -> list[Card]:
    """The cards of a set, in deck order."""
    found = []
    while cards:
        lowest = cards & -cards
        found.append(lowest.bit_length() - 1)
        cards ^= lowest
    return found


def ranks_of_deck(size: int) -> range:
    return RANKS[-size // 4 :]


DECKS = {size: mask_of(card_of(rank, suit) for suit in SUITS for rank in ranks_of_deck(size)) for size in (36, 52)}
POINTS = [11 if rank_of(card) == ACE else min(rank_of(card), 10) for card in range(52)]


def points(cards: Cards) -> int:
    return sum(POINTS[card] for card in cards_in(cards))


def spell(card: Card) -> str:
    """A card as records write it: `10d`."""
    return RANK_LETTERS[rank_of(card)] + SUIT_LETTERS[suit_of(card)]


def spell_all(cards: Cards) -> str:
    return " ".join(map(spell, cards_in(cards)))


_SPELLED = {spell(card): card for card in range(52)}


def cards_named(text: str) -> Cards:
    """The inverse of `spell_all`, for cards written in code. What people type goes through the record reader."""
    return mask_of(_SPELLED[word] for word in text.split())
