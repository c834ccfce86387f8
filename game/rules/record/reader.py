"""Reading a record as people really type and save it."""

import re

from ..moves import Move
from ..refusals import OUT_OF_TURN, refusal
from ..state import State
from .error import RecordError
from .headers import KNOWN, Line, read_deal
from .record import VERSION, Header, Record
from .spelling import read_move
from .text import decode, lines_of, plain, quoted

SIZE_LIMIT = 64 * 1024

_VERSION = r"(?i)(?:lesenka|лесенка):? ?([0-9]{1,9})"
_HEADER = r"(?i)(?!(?:meld|take|discard|end)\b)([^\W\d_][\w -]{0,39}?) ?: ?(.*)"
_MOVE = r"(?:([0-9]{1,9}) ?[.):,]? ?)?([^\W\d_]{3}.*)"  # no card has three letters in a row


def read(data: bytes | str) -> Record:
    """A record whose every move is legal, or a RecordError."""
    if len(data) > SIZE_LIMIT or (isinstance(data, str) and len(data.encode(errors="replace")) > SIZE_LIMIT):
        raise RecordError(0, "A record is at most 64 KiB, and this is longer.")
    lines = _meaningful_lines(data if isinstance(data, str) else decode(data))
    start = _find_start(lines)
    known, others, move_lines = _sort_lines(lines, start)
    record = read_deal(known, start.number)

    state = record.positions()[0]
    moves = []
    for line in move_lines:
        moves.append(_legal_move(state, line))
        state = state.apply(moves[-1])
    return record._replace(moves=tuple(moves), headers=tuple(others))


def _meaningful_lines(text: str) -> list[Line]:
    """Without comments, blank lines, and the quote marks and code fences of a chat."""
    bare = (line.partition("#")[0].lstrip("> ").strip("` ") for line in lines_of(text))
    return [Line(number, line) for number, line in enumerate(bare, 1) if line]


def _find_start(lines: list[Line]) -> Line:
    versions = [(int(found[1]), line) for line in lines if (found := re.fullmatch(_VERSION, line.text))]
    # Ours is looked for first, since a title such as "Lesenka 2026" may stand above it.
    ours = [line for version, line in versions if version == VERSION]
    if len(ours) > 1:
        raise RecordError(ours[1].number, "A second record starts here. Give one record at a time.")
    if ours:
        return ours[0]
    for version, line in versions:
        if version > VERSION:
            raise RecordError(
                line.number, "This record is of version {version}. It needs a newer Lesenka.", version=version
            )
    raise RecordError(1, "This is not a record of a deal: it has no line “Lesenka 1”.")


def _sort_lines(lines: list[Line], start: Line) -> tuple[dict[str, list[Line]], list[Header], list[Line]]:
    """The headers that affect play, the other headers, and the moves."""
    known: dict[str, list[Line]] = {}
    others: list[Header] = []
    moves: list[Line] = []
    in_cards = False
    for line in lines:
        header = re.fullmatch(_HEADER, line.text)
        if header and (name := header[1].lower()) in KNOWN:
            if name in known:
                raise RecordError(line.number, "“{name}:” is given twice.", name=name.title())
            known[name] = [Line(line.number, header[2])]
            in_cards = name == "cards"
        elif in_cards and not header and not re.fullmatch(_MOVE, line.text):
            known["cards"].append(line)
        else:
            in_cards = False
            if line.number <= start.number:
                continue  # a title
            if header:
                others.append((header[1], plain(header[2]).rstrip("` ")))
            else:
                moves.append(line)
    if moves and (first := moves[0].text.partition(" ")[0].lower()) in KNOWN:
        raise RecordError(moves[0].number, "A header needs a colon: “{name}:”.", name=first.title())
    return known, others, moves


def _legal_move(state: State, line: Line) -> Move:
    found = re.fullmatch(_MOVE, line.text)
    if not found:
        raise RecordError(line.number, "“{text}” is neither a header nor a move.", text=quoted(line.text))
    move = read_move(found[2], line.number)
    if found[1] and int(found[1]) != state.mover + 1 and not state.over:
        raise RecordError(
            line.number,
            "Seat {mover} is to move, not seat {seat}. {refusal}",
            refusal=OUT_OF_TURN,
            mover=state.mover + 1,
            seat=int(found[1]),
        )
    if why := refusal(state.view(state.mover), move):
        raise RecordError(line.number, "“{move}” is not allowed. {refusal}", move=str(move), refusal=why)
    return move
