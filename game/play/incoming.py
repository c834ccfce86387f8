"""Telling apart what a person opens or pastes: a record, a link, a challenge or an export."""

import re

from game.rules.record import SIZE_LIMIT, RecordError, read
from game.rules.record.text import decode, lines_of

from .links import LINK_LIMIT, Request, mentions_challenge, parse

_MOST_LINES = 100  # that mail may break a link into


def is_export(data: bytes) -> bool:
    """Whether it is meant as one, damaged or not: it has a key of JSON, in whatever quotes a chat has given it."""
    head = decode(data[:SIZE_LIMIT])
    is_record = re.search(r"(?im)^\W{0,9}(lesenka|лесенка)\W{0,9}1\W{0,9}$", head)
    return not is_record and bool(re.search(r"\{[^\w{]{1,99}\w{1,20}[^\w\s]\s?:", head))


def request_in(data: bytes) -> Request:
    """A record to replay, or the deal, replay or challenge of a link somewhere in the text. Raises RecordError."""
    try:
        return Request(replay=read(data))
    except RecordError as error:
        if mentions_challenge(text := decode(data[: 4 * SIZE_LIMIT + 8])):
            return Request(challenge=text)
        # What fails below its first line is a record, even with a link in its title.
        if len(data) > SIZE_LIMIT or error.line > 1:
            raise
        link = _link_in(decode(data))
        request = _parse(link)
        if request.replay or request.deal:
            return request
        if "replay=" in link.lower():
            raise RecordError(0, "This replay is cut short or damaged.") from error
        if link:
            raise RecordError(0, "This link names no valid deal.") from error
        raise


def _link_in(text: str) -> str:
    """The first link to a deal or a replay, out of its markup, and joined up if mail has broken it into lines."""
    text = "\n".join(line.lstrip("> ") for line in lines_of(text))
    words = re.finditer(r'[^\s<>|"\[\]]+', text)
    found = next((word for word in words if re.search("(?i)replay=|deal=", word[0])), None)
    if not found:
        return ""
    link, at = found[0], found.end()
    for _ in range(_MOST_LINES):
        more = re.compile(r'\n([^\s<>|"\[\]]+)').match(text, at)
        if not more or "://" in more[1] or len(link) > LINK_LIMIT:
            break
        if not (link[-1] in "&=%" or re.search("[&=%]", more[1]) or _parse(link).bad):  # it was not cut
            break
        link, at = link + more[1], more.end()
    return link


def _parse(link: str) -> Request:
    page, _, fragment = link.partition("#")
    return parse(page.partition("?")[2], fragment)
