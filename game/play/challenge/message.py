"""Finding a challenge in a message, whatever a chat or a mail program has done to it."""

import re
from itertools import islice

from game.rules.record import SIZE_LIMIT

from .code import CODE_LIMIT, ChallengeError, Reader, code_at, damaged, decode, too_long

_TRIES = 20  # links in one message
# What may get into a link that is wrapped, quoted or marked up. A code has only letters and digits.
_NOISE = r"%(25){0,3}[0-9a-f]{2}|(?<=challenge)=3d(?=1)|&#?\w{2,8};|</?w?br ?/?>|\\[nr]|[^0-9a-z]"


def code_in(text: str) -> str:
    """A code that is sure to `decode`, or a ChallengeError. An answer goes before the challenge that it quotes."""
    if len(text) > SIZE_LIMIT:
        raise too_long()
    letters = re.sub(_NOISE, "", text.lower())
    codes, errors = [], []
    for found in islice(re.finditer("challenge(?=[1-9])", letters), _TRIES):
        try:
            codes.append(code_at(letters[found.end() :]))
        except ChallengeError as error:
            errors.append(error)
    if not codes and re.search(f"challenge.{{{CODE_LIMIT + 1}}}", letters):
        raise too_long()
    if not codes:
        raise errors[0] if errors else damaged()
    code = max(codes, key=lambda code: len(Reader(code).senders()))
    decode(code)
    return code
