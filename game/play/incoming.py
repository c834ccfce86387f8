"""Telling apart what a person opens or pastes: a record, a link or an export."""

import re

from game.rules.record import SIZE_LIMIT, RecordError, read
from game.rules.record.text import decode

from .links import Request, parse


def is_export(data: bytes) -> bool:
    """Whether it is meant as one, damaged or not: it has a key of JSON, in whatever quotes a chat has given it."""
    head = decode(data[:SIZE_LIMIT])
    is_record = re.search(r"(?im)^\W{0,9}(lesenka|лесенка)\W{0,9}1\W{0,9}$", head)
    return not is_record and bool(re.search(r"\{[^\w{]{1,99}\w{1,20}[^\w\s]\s?:", head))


def request_in(data: bytes) -> Request:
    """A record to replay, or the deal or replay of a link that stands somewhere in the text. Raises RecordError."""
    try:
        return Request(replay=read(data))
    except RecordError as error:
        # What fails below its first line is a record, even with a link in its title.
        if len(data) > SIZE_LIMIT or error.line > 1:
            raise
        link = next((word for word in decode(data).split() if "replay=" in word or "deal=" in word), "")
        page, _, fragment = link.partition("#")
        request = parse(page.partition("?")[2], fragment)
        if request.replay or request.deal:
            return request
        if "replay=" in link:
            raise RecordError(0, "This replay is cut short or damaged.") from error
        if link:
            raise RecordError(0, "This link names no valid deal.") from error
        raise
