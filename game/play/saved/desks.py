"""How people have left the cards in front of them. It is no part of a match, so it never makes two copies differ."""

from typing import NamedTuple

from game.rules.cards import Card, Cards
from game.store.documents import Document, checked, field
from game.store.slots import Book

_RECENT = 20
_CARDS = range(52)


class Desk(NamedTuple):
    orders: tuple[tuple[Card, ...], ...] = ()  # for each seat; empty where the hand is sorted
    turned: Cards = 0  # the cards that have been drawn by hand


Desks = dict[str, Desk]  # by `deal_id`, oldest first


def with_desk(desks: Desks, deal_id: str, desk: Desk) -> Desks:
    return dict([*(item for item in desks.items() if item[0] != deal_id), (deal_id, desk)][-_RECENT:])


def _read_desk(document: object) -> Desk:
    orders = (checked(order, list, "orders") for order in field(document, "orders", list))
    cards = tuple(tuple(checked(card, int, "orders", _CARDS) for card in order) for order in orders)
    return Desk(cards, field(document, "turned", int, range(1 << len(_CARDS))))


def _read(document: Document) -> Desks:
    return {deal_id: _read_desk(desk) for deal_id, desk in field(document, "deals", dict).items()}


DESKS = Book[Desks]("desks", {}, _read, lambda desks: {"deals": {key: it._asdict() for key, it in desks.items()}})
