"""Cards and moves as people type them."""

import re

from ..cards import ACE, JACK, KING, QUEEN, RANK_LETTERS, Card, Cards, card_of, mask_of, spell
from ..moves import END, Move
from .error import RecordError
from .text import quoted

# Russian, then German, then the Cyrillic letters that look like Latin ones.
_RANKS = {letters.lower(): rank for rank, letters in RANK_LETTERS.items()}
_RANKS |= {"в": JACK, "д": QUEEN, "к": KING, "т": ACE, "b": JACK, "d": QUEEN, "а": ACE}
_SUITS = {sign: suit for suit, signs in enumerate(("c♣♧тс", "d♦♢б", "h♥♡❤ч", "s♠♤п")) for sign in signs}


def read_cards(text: str, line: int) -> list[Card]:
    # A suit sign ends its card, whatever the spaces around it: `10 ♥`, `7♥8♥9♥`.
    text = re.sub(" ?([♣♧♦♢♥♡❤♠♤])", r"\1 ", re.sub("[\ufe0e\ufe0f]", "", text))
    return [_read_card(word, line) for word in re.findall("[^ ,;]+", text.rstrip(". "))]


def _read_card(word: str, line: int) -> Card:
    rank, suit = word[:-1].lower(), word[-1].lower()
    if suit in _SUITS and rank in _RANKS:
        return card_of(_RANKS[rank], _SUITS[suit])
    if suit in _SUITS and rank == "t":
        raise RecordError(line, "In “{text}”, a Latin T could be a ten or an ace. Write 10 or A.", text=quoted(word))
    raise RecordError(
        line,
        "“{text}” is not a card. Write a rank (2 to 10, J, Q, K, A) and a suit (c, d, h, s), as in 10d.",
        text=quoted(word),
    )


def read_move(text: str, line: int) -> Move:
    """One move, without its seat."""
    verb, _, rest = text.partition(" ")
    match verb.lower().rstrip(".,;:"):
        case "meld":
            if cards := _card_set(rest, line):
                return Move("meld", cards)
            raise RecordError(line, "A meld names its cards, as in “meld 8d 9d 10d”.")
        case "take":
            parts = [_card_set(part, line) for part in re.split(r"(?i)\bwith\b", rest)]
            if len(parts) == 2 and all(parts):
                return Move("take", parts[1], parts[0])
            raise RecordError(line, "A take names the three and what is added, as in “take 8d 9d 10d with Jd”.")
        case "discard":
            if (cards := _card_set(rest, line)).bit_count() == 1:
                return Move("discard", cards)
            raise RecordError(line, "A discard names one card, as in “discard 7h”.")
        case "end":
            if not rest.strip(".,; "):
                return END
            raise RecordError(line, "Nothing follows “end”. Write one move on each line.")
    raise RecordError(line, "“{text}” is not a move. The moves are meld, take, discard and end.", text=quoted(verb))


def _card_set(text: str, line: int) -> Cards:
    cards = read_cards(text, line)
    refuse_repeats(cards, [], line)
    return mask_of(cards)


def refuse_repeats(cards: list[Card], earlier: list[Card], line: int) -> None:
    seen = mask_of(earlier)
    for card in cards:
        if seen >> card & 1:
            raise RecordError(line, "{card} is written twice.", card=spell(card))
        seen |= 1 << card
