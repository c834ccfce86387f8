"""What a device tells the table, as text. The reader checks its form and its limits, and the log checks the rules."""

import json
from typing import Any, NamedTuple

from game.ai.levels import LEVELS
from game.rules.options import DECK_SIZES, HOUSE_RULES, PLAYER_COUNTS, Options
from game.store.documents import Damaged, Matching, checked

from ..setup import MATCHES, TARGETS, Player, Setup, clean_name
from .log import MOST_DEALS, Guest, Log

VERSION = 1  # raise it when a message, the cards of a seed or the order of legal moves changes
SIZE_LIMIT = 32_000  # characters; the longest log fits
REACTIONS = 6
TICKETS = Matching("[0-9a-f]{20}")
_FACES = Matching("[a-z0-9-]{1,20}")
_NUMBERS = range(2**52)
_SEATS = range(max(PLAYER_COUNTS))
_CHOICES, _MOST_CHOICES = range(-1000, 1000), 150


class OtherRelease(ValueError):
    """The sender's game speaks another version."""


class Message(NamedTuple):
    """It tells all, so only a device's latest matters."""

    guest: Guest
    log: Log
    serial: int = 0  # it grows with every message
    visit: int = 0  # which of the device's connections sent it
    arrival: int = 0  # their place among those who have come, from 1. It is 0 once they have gone
    is_looking: bool = True
    stand_ins: tuple[int, ...] = ()  # the seats that they let a computer play
    reaction: int = 0  # it grows with every reaction, and its remainder says which


class Will(NamedTuple):
    """What the relay says for a device whose connection has ended."""

    id: str
    visit: int


def write(said: Message | Will) -> str:
    fields = said._asdict()
    if isinstance(said, Message):
        terms = said.log.terms
        table = [*terms.options[:2], terms.options.house_rules, terms.players[0].level, terms.match, terms.target]
        fields["log"] = [table, *said.log[1:]]
    return json.dumps([VERSION, *fields.values()], ensure_ascii=False, separators=(",", ":"))


def read(text: str) -> Message | Will:
    """Raises Damaged or OtherRelease."""
    try:
        found = json.loads(text) if len(text) <= SIZE_LIMIT else None
    except (ValueError, RecursionError) as error:
        raise Damaged("JSON") from error
    match found:
        case [int(version), *_] if version != VERSION:
            raise OtherRelease
        case [1, id, visit]:
            return Will(checked(id, str, "id", TICKETS), _number(visit))
        case [1, guest, log, serial, visit, arrival, bool(is_looking), stand_ins, reaction]:
            seats = tuple(_number(seat, _SEATS) for seat in _list(stand_ins, len(_SEATS)))
            numbers = _number(serial), _number(visit), _number(arrival)
            return Message(_guest(guest), _log(log), *numbers, is_looking, seats, _number(reaction))
    raise Damaged("message")


def _guest(found: object) -> Guest:
    match found:
        case [id, str(name), face]:
            return Guest(checked(id, str, "id", TICKETS), clean_name(name), checked(face, str, "face", _FACES))
    raise Damaged("guest")


def _log(found: object) -> Log:
    match found:
        case [table, guests, seed, deals, tickets]:
            terms = _terms(table)
            log = Log(
                terms,
                tuple(map(_guest, _list(guests, len(terms.players)))),
                _number(seed),
                tuple(map(_choices, _list(deals, MOST_DEALS))),
                tuple(checked(it, str, "ticket", TICKETS) for it in _list(tickets, len(_SEATS))),
            )
            people = len({guest.id for guest in log.guests})
            if people == len(log.guests) and (people == len(log.tickets) > 1 if log.deals else people == 1):
                return log
    raise Damaged("log")


def _terms(found: object) -> Setup:
    match found:
        case [deck, players, rules, level, length, target]:
            names = [checked(it, str, "rules", HOUSE_RULES) for it in _list(rules, len(HOUSE_RULES))]
            options = Options(_number(deck, DECK_SIZES), _number(players, PLAYER_COUNTS)).with_house_rules(names)
            seats = (Player(level=checked(level, str, "level", LEVELS)),) * options.players
            return Setup(options, seats, checked(length, str, "match", MATCHES), _number(target, TARGETS))
    raise Damaged("terms")


def _choices(found: object) -> tuple[int, ...]:
    choices = _list(found, _MOST_CHOICES)
    if not all(type(it) is int and it in _CHOICES for it in choices):
        raise Damaged("choices")
    return tuple(choices)


def _list(found: object, most: int) -> list[Any]:
    if not isinstance(found, list) or len(found) > most:
        raise Damaged("list")
    return found


def _number(found: object, among: range | tuple[int, ...] = _NUMBERS) -> int:
    return checked(found, int, "number", among)
