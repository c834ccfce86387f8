"""From a record's headers to the deal that they describe."""

import re
from typing import NamedTuple

from ..cards import DECKS, Card, mask_of, spell, spell_all
from ..deals import DEAL_NUMBERS, shuffled
from ..options import DECK_SIZES, HOUSE_RULES, PLAYER_COUNTS, Options
from .error import RecordError
from .record import Record
from .spelling import read_cards, refuse_repeats
from .text import quoted, whole_number

KNOWN = ("deck", "players", "dealer", "rules", "deal", "cards")

_FIRST_WORDS = "|".join(name.split("-")[0] for name in HOUSE_RULES)
_SECOND_INITIALS = "".join(name.split("-")[-1][0] for name in HOUSE_RULES)


class Line(NamedTuple):
    number: int
    text: str


def read_deal(headers: dict[str, list[Line]], first_line: int) -> Record:
    """The record with no moves yet. Only `Cards` may have more than one line."""
    if "cards" not in headers and "deal" not in headers:
        raise RecordError(first_line, "The record needs a “Cards:” or a “Deal:” line.")
    lines = {name: found[0] for name, found in headers.items()}
    cards = _read_deck(headers.get("cards", []))

    deck = 36 if cards and len(cards) < 44 else 52  # the nearer size, so that a lost card is named
    if (line := lines.get("deck")) and (deck := whole_number(line.text) or 0) not in DECK_SIZES:
        raise RecordError(line.number, "The deck has 36 or 52 cards, not “{text}”.", text=quoted(line.text))
    players = 3
    if (line := lines.get("players")) and (players := whole_number(line.text) or 0) not in PLAYER_COUNTS:
        raise RecordError(line.number, "There are 3 or 4 players, not “{text}”.", text=quoted(line.text))
    options = Options(deck, players)
    if line := lines.get("rules"):
        options = options.with_house_rules(read_house_rules(line.text, line.number))
    if line := lines.get("cards"):
        _check_whole(cards, deck, line.number)

    number, dealer = None, players - 1
    if line := lines.get("deal"):
        number = whole_number(line.text) or 0
        if number not in DEAL_NUMBERS:
            raise RecordError(
                line.number, "A deal number is from 1 to 999,999,999, not “{text}”.", text=quoted(line.text)
            )
        numbered, dealer = shuffled(number, options)
        if cards and cards != numbered:
            raise RecordError(
                line.number, "Deal {number} has other cards than the “Cards:” line. Keep one of the two.", number=number
            )
        cards = numbered
    if (line := lines.get("dealer")) and (dealer := (whole_number(line.text) or 0) - 1) not in range(players):
        raise RecordError(
            line.number, "The dealer is a seat from 1 to {last}, not “{text}”.", last=players, text=quoted(line.text)
        )
    return Record(options, cards, dealer, (), number)


def read_house_rules(text: str, line: int) -> list[str]:
    # Editors turn hyphens into dashes, and people type a space or nothing in their place.
    text = re.sub(rf"\b({_FIRST_WORDS})[ _\u2010-\u2015\u2212-]{{0,3}}(?=[{_SECOND_INITIALS}])", r"\1-", text.lower())
    names = [name for name in re.findall("[^ ,;+]+", text) if name != "classic"]
    for name in names:
        if name not in HOUSE_RULES:
            raise RecordError(
                line,
                "“{text}” is not a house rule. Write classic, or any of {rules}.",
                text=quoted(name),
                rules=", ".join(HOUSE_RULES),
            )
    return names


def _read_deck(lines: list[Line]) -> tuple[Card, ...]:
    cards: list[Card] = []
    for number, text in lines:
        more = read_cards(text, number)
        refuse_repeats(more, cards, number)
        cards += more
    return tuple(cards)


def _check_whole(cards: tuple[Card, ...], deck: int, line: int) -> None:
    for card in cards:
        if not DECKS[deck] >> card & 1:
            raise RecordError(line, "{card} is not in a deck of {deck}.", card=spell(card), deck=deck)
    if missing := DECKS[deck] & ~mask_of(cards):
        raise RecordError(line, "“Cards:” lists the whole deck, but lacks {cards}.", cards=quoted(spell_all(missing)))
