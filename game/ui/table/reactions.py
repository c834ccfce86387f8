"""What a seat did last, and how it feels about things. All of it follows from the public moves, so it leaks nothing."""

from binascii import crc32
from collections import deque
from itertools import dropwhile, takewhile
from typing import ClassVar, NamedTuple

from game.rules.cards import Cards, points
from game.rules.events import Step
from game.rules.scoring import winners
from game.rules.view import View
from game.text.remarks import Occasion

_QUIET_MOVES = 8  # between two remarks
_REMEMBERED = 6  # the latest remarks are not made again. Two rivals have twelve between them


class LastTurn(NamedTuple):
    kind: str  # the most notable of its moves: "take", "bank", "three" or "discard"
    cards: Cards
    points: int


def last_turn(view: View, seat: int) -> LastTurn | None:
    own = takewhile(lambda made: made[0] == seat, dropwhile(lambda made: made[0] != seat, reversed(view.history)))
    moves = [move for _, move in own if move.cards]
    if not moves:
        return None
    best = max(moves, key=lambda move: (move.kind == "take", points(move.banked)))
    counted = [it.three for it in moves if view.options.threes_score and _layer_of(view, it.three) == seat]
    won = points(sum(move.banked for move in moves) & ~sum(counted))
    return LastTurn(best.kind if best.kind != "meld" else "bank" if best.banked else "three", best.cards, won)


def mood(view: View, seat: int, is_thinking: bool) -> str:
    """It lasts until the seat's next turn."""
    if view.over:
        return "happy" if any(view.scores()) and seat in winners(view.scores()) else "calm"
    if is_thinking:
        return "thinking"
    since = takewhile(lambda made: made[0] != seat, reversed(view.history))
    if any(_layer_of(view, move.three) == seat for _, move in since):
        return "upset"
    turn = last_turn(view, seat)
    return "happy" if turn and turn.points else "calm"


def _layer_of(view: View, three: Cards) -> int | None:
    return next((seat for seat, move in view.history if move.cards == three), None) if three else None


class Remark(NamedTuple):
    seat: int
    occasion: Occasion
    number: int  # which of the rival's two lines for it


class Remarks:
    """Chooses when a rival speaks: seldom, and never a line that was heard a short while ago."""

    heard: ClassVar[deque[object]] = deque(maxlen=_REMEMBERED)  # it outlasts a deal, as the rivals do

    def __init__(self) -> None:
        self._last_move = -_QUIET_MOVES

    def on(self, step: Step, faces: dict[int, str]) -> Remark | None:
        """`faces` are those of the computer players, by seat."""
        event, history = step.event, step.view.history
        dice = crc32(repr(history[-3:]).encode())
        speakers: dict[str, list[tuple[int, Occasion]]] = {
            "take": [(event.owner, "is robbed"), (event.seat, "banks")] if event.owner != event.seat else [],
            "bank": [(event.seat, "banks")],
            "three": [] if dice % 3 else [(event.seat, "lays")],
        }
        if abs(len(history) - self._last_move) < _QUIET_MOVES:
            return None
        for seat, occasion in speakers.get(event.kind, []):
            for number in (dice // 3 % 2, 1 - dice // 3 % 2):
                if seat in faces and (line := (faces[seat], occasion, number)) not in self.heard:
                    self.heard.append(line)
                    self._last_move = len(history)
                    return Remark(seat, occasion, number)
        return None
