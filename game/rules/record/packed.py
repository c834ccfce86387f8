"""A record as one word of about 100 letters and digits, for links and saved data. Its headers are left out.

    1-52301-2026-dQ1ghi03-0a1b2c3d     version, table, deal, moves, checksum

The table is the deck, the players, the house rules as bits of a hex number, and the dealer's seat. The deal is its
number or its cards. A card is one letter, and alone it is a discard; `1…0` is a meld, `2…0` a take, and `3` is `end`.
"""

import re
from binascii import crc32

from ..cards import DECKS, Cards, cards_in, mask_of
from ..deals import shuffled
from ..moves import END, Move
from ..options import HOUSE_RULES, Options
from ..state import opening
from .error import RecordError
from .record import VERSION, Record

PACKED_LIMIT = 2000  # no deal comes near it

_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
_MOVE = "[A-Za-z]|1[A-Za-z]{3,13}0|2[A-Za-z]{4,13}0|3"
_RULES = f"[0-9a-f]{{1,{(len(HOUSE_RULES) + 3) // 4}}}"  # a digit for every four house rules
_WHOLE = f"{VERSION}-(36|52)([34])({_RULES})([1-4])-([1-9][0-9]{{0,8}}|[A-Za-z]{{36,52}})-([A-Za-z0-3]*)-[0-9a-f]{{8}}"


def pack(record: Record) -> str:
    options = record.options
    rules = sum(1 << HOUSE_RULES.index(name) for name in options.house_rules)
    deal = record.number or "".join(_LETTERS[card] for card in record.cards)
    moves = "".join(map(_pack_move, record.moves))
    return seal(f"{VERSION}-{options.deck}{options.players}{rules:x}{record.dealer + 1}-{deal}-{moves}")


def seal(body: str) -> str:
    """A link that lost its end would otherwise read as a shorter deal."""
    return f"{body}-{crc32(body.encode()):08x}"


def table_of(packed: str) -> Options:
    """Checks the form and the checksum but plays no move, so it is quick enough for thousands of deals."""
    return _options(_parts(packed))


def unpack(packed: str) -> Record:
    """A record whose every move is legal, or a RecordError."""
    parts = _parts(packed)
    options, dealer = _options(parts), int(parts[4]) - 1
    number = int(parts[5]) if parts[5].isdigit() else None
    cards = shuffled(number, options)[0] if number else tuple(map(_LETTERS.index, parts[5]))
    words = re.findall(_MOVE, parts[6])
    if sorted(cards) != cards_in(DECKS[options.deck]) or dealer >= options.players or "".join(words) != parts[6]:
        raise _damaged()
    moves = tuple(map(_unpack_move, words))
    state = opening(options, cards, dealer)
    for move in moves:
        if move not in state.legal():
            raise _damaged()
        state = state.apply(move)
    return Record(options, cards, dealer, moves, number)


def _parts(packed: str) -> re.Match[str]:
    found = re.fullmatch(_WHOLE, packed) if len(packed) <= PACKED_LIMIT else None
    if found and seal(packed[:-9]) == packed:
        return found
    if (version := re.match("([0-9]{1,3})-", packed)) and int(version[1]) > VERSION:
        raise RecordError(0, "This record is of version {version}. It needs a newer Lesenka.", version=int(version[1]))
    raise _damaged()


def _damaged() -> RecordError:
    return RecordError(0, "This replay is cut short or damaged.")


def _options(parts: re.Match[str]) -> Options:
    rules = int(parts[3], 16)
    names = [name for bit, name in enumerate(HOUSE_RULES) if rules >> bit & 1]
    return Options(int(parts[1]), int(parts[2])).with_house_rules(names)


def _pack_move(move: Move) -> str:
    letters = "".join(_LETTERS[card] for card in cards_in(move.three) + cards_in(move.cards))
    return {"discard": letters, "meld": f"1{letters}0", "take": f"2{letters}0", "end": "3"}[move.kind]


def _unpack_move(word: str) -> Move:
    if word[0] == "1":
        return Move("meld", _cards(word[1:-1]))
    if word[0] == "2":
        return Move("take", _cards(word[4:-1]), _cards(word[1:4]))
    return END if word == "3" else Move("discard", _cards(word))


def _cards(letters: str) -> Cards:
    return mask_of(map(_LETTERS.index, letters))
