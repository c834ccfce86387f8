"""A record as one word of about 100 letters and digits, for links and saved data. Its headers are left out.

    1-52301-2026-dQ1ghi03-0a1b2c3d     version, table, deal, moves, checksum

The table is the deck, the players, the house rules as bits of a hex number, and the dealer's seat. The deal is its
number or its cards. A card is one letter, and alone it is a discard; `1…0` is a meld, `2…0` a take, and `3` is `end`.
"""

import re
from binascii import crc32
from functools import cache, lru_cache
from typing import NamedTuple

from ..cards import DECKS, Cards, cards_in, mask_of, points
from ..deals import shuffled
from ..moves import END, Move
from ..options import HAND_SIZE, HOUSE_RULES, Options
from ..state import opening
from .error import RecordError
from .record import VERSION, Record

PACKED_LIMIT = 2000  # no deal comes near it

_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
_POINTS = {letter: points(1 << card) for card, letter in enumerate(_LETTERS)}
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


class Course(NamedTuple):
    """How a deal has gone."""

    moves: tuple[str, ...]  # each in its packed form
    movers: tuple[int, ...]
    scores: tuple[int, ...]
    over: bool


class Packed(NamedTuple):
    """The word in its parts. Only `record` plays the moves, so all else is quick enough for thousands of deals."""

    text: str
    options: Options
    dealer: int
    deal: str  # its number, or else its cards
    moves: str

    @classmethod
    def read(cls, text: str) -> "Packed":
        """Checks the form and the checksum. Raises RecordError."""
        found = re.fullmatch(_WHOLE, text) if len(text) <= PACKED_LIMIT else None
        if found and seal(text[:-9]) == text:
            return cls(text, _options(found[1], found[2], found[3]), int(found[4]) - 1, found[5], found[6])
        if (newer := re.match("([0-9]{1,3})-", text)) and (version := int(newer[1])) > VERSION:
            raise RecordError(0, "This record is of version {version}. It needs a newer Lesenka.", version=version)
        raise _damaged()

    @classmethod
    def of(cls, record: Record) -> "Packed":
        return cls.read(pack(record))

    @property
    def number(self) -> int | None:
        return int(self.deal) if self.deal.isdigit() else None

    @property
    def checksum(self) -> str:
        return self.text[-8:]

    @property
    def course(self) -> Course:
        """Counted from the text, on trust that the moves are legal. Raises RecordError if they outlast the deal."""
        return _course(self.options, self.dealer, self.moves)

    def record(self) -> Record:
        """A record whose every move is legal, or a RecordError."""
        _, options, dealer, deal, packed_moves = self
        cards = shuffled(self.number, options)[0] if self.number else tuple(map(_LETTERS.index, deal))
        words = re.findall(_MOVE, packed_moves)
        if (
            sorted(cards) != cards_in(DECKS[options.deck])
            or dealer >= options.players
            or "".join(words) != packed_moves
        ):
            raise _damaged()
        moves = tuple(map(_unpack_move, words))
        state = opening(options, cards, dealer)
        for move in moves:
            if move not in state.legal():
                raise _damaged()
            state = state.apply(move)
        return Record(options, cards, dealer, moves, self.number)


def unpack(packed: str) -> Record:
    """Raises RecordError."""
    return Packed.read(packed).record()


@lru_cache(maxsize=256)
def _course(options: Options, dealer: int, packed_moves: str) -> Course:
    players, moves, movers = options.players, re.findall(_MOVE, packed_moves), []
    seat, reserve = (dealer + 1) % players, options.deck - players * HAND_SIZE - 1
    held, scores, row, threes, over = [HAND_SIZE] * players, [0] * players, set(), {}, False
    held[seat] += 1
    for move in moves:
        if over:
            raise _damaged()
        movers.append(seat)
        if len(move) == 1:  # a discard, or the end of a turn
            if move != "3":
                row.add(move)
                held[seat] -= 1
            over = not held[seat] or (options.quick_end and not reserve)
            seat = (seat + 1) % players
            if reserve:
                reserve -= 1
                held[seat] += 1
            continue
        cards = move[1:-1]
        held[seat] -= len(set(cards[3:] if move[0] == "2" else cards) - row)
        over = not held[seat]
        if len(cards) == 3:
            threes[cards] = seat
        else:
            threes.pop(cards[:3], None)
            scores[seat] += sum(map(_POINTS.__getitem__, cards))
    for cards, owner in threes.items() if options.threes_score else ():
        scores[owner] += sum(map(_POINTS.__getitem__, cards))
    return Course(tuple(moves), tuple(movers), tuple(scores), over)


def _damaged() -> RecordError:
    return RecordError(0, "This replay is cut short or damaged.")


@cache
def _options(deck: str, players: str, rules: str) -> Options:
    names = [name for bit, name in enumerate(HOUSE_RULES) if int(rules, 16) >> bit & 1]
    return Options(int(deck), int(players)).with_house_rules(names)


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
