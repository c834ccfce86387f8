"""Proof that a person has made so many moves, which anybody can pass on and nobody else can make.

Each ticket is the hash of the next. Ticket 0 is the person's id, and their move number n shows ticket n.
"""

from functools import lru_cache
from hashlib import sha256

COUNT = 8192  # more than one person's moves in the longest log


@lru_cache(maxsize=4)
def tickets_of(key: str) -> list[str]:
    found = [key := earlier(key, 1) for _ in range(COUNT)]
    return found[::-1]


def earlier(ticket: str, by: int) -> str:
    """The ticket that was shown so many moves before."""
    for _ in range(by):
        ticket = sha256(ticket.encode()).hexdigest()[:20]
    return ticket
