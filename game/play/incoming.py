"""Telling apart what a person opens or pastes: a record, a link or an export."""

import re

from game.rules.record import SIZE_LIMIT, RecordError, read
from game.rules.record.text import decode

from .links import Request, parse

_LINK = r"(?:\?([^#\s]*))?(?:#(\S*))?"


def is_export(data: bytes) -> bool:
    """Whether it is meant as one, damaged or not: it has a key of JSON, in whatever quotes a chat has given it."""
    head = decode(data[:SIZE_LIMIT])
    is_record = re.search(r"(?im)^\W*(lesenka|лесенка)\W*1\W*$", head)
    return not is_record and bool(re.search(r"\{\W+\w+[^\w\s]+\s*:", head))


def request_in(data: bytes) -> Request:
    """A record to replay, or the deal or replay of a link that stands somewhere in the text. Raises RecordError."""
    try:
        return Request(replay=read(data))
    except RecordError as error:
        # A record that names a line is a record, even with a link in its title.
        if len(data) > SIZE_LIMIT or error.line > 1:
            raise
        for query, fragment in filter(any, re.findall(_LINK, decode(data))):
            request = parse(query, fragment)
            if "replay" in request.bad:
                raise RecordError(0, "This replay is cut short or damaged.") from error
            if request.replay or request.deal:
                return request
        raise
