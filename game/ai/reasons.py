"""What speaks for a move and what against it: facts of the position, the most telling first.

A reason is data, and game/text/reasons.py has the sentence for each kind. None rests on a weight or a hidden card.
"""

from collections.abc import Iterator
from typing import NamedTuple

from game.rules.cards import POINTS, Cards, cards_in, points
from game.rules.melds import FOURTHS, holds_meld, is_set
from game.rules.moves import Move
from game.rules.settled import scores_settled
from game.rules.view import View

from .fours import after, draws_again, is_safe, outs, rival_ways, takers, ways
from .turns import Turn, turns

_NAMED = 2  # more cards than this are counted, since their names would not fit on a phone


class Reason(NamedTuple):
    kind: str
    cards: Cards = 0
    number: int = 0
    against: int = 0  # what `number` is compared with


def reason(view: View, move: Move) -> Reason:
    return next(reasons(view, move))


def reasons(view: View, move: Move) -> Iterator[Reason]:
    """For a legal move. There is always one."""
    if scores_settled(view):
        yield Reason("settled")
    every = list(turns(view))
    own = _starting(every, move)
    if (ending := _best_ending(own)) and ending[0] > ending[1]:
        yield Reason("wins", 0, *ending)
    if ending and ending[0] == ending[1] > 0:
        yield Reason("ties", 0, *ending)
    if move.kind in {"meld", "take"} and (more := _most_banked(own) - points(move.banked)):
        yield Reason("then", 0, more)
    if move.banked:
        yield from _for_banking(view, move)
    elif move.kind == "meld":
        yield from _for_laying(view, move, every)
    else:
        if not ending and (passed := _best_ending(every)) and passed[0] < passed[1]:
            yield Reason("behind", 0, *passed)
        yield from _for_keeping(view, move)
    if len(view.legal()) == 1:
        yield Reason("only")
    yield Reason("judgement")


def _for_banking(view: View, move: Move) -> Iterator[Reason]:
    seat, scores = view.mover, view.scores()
    threes = tuple(three for three in view.threes if three.cards != move.three)
    banks = tuple(bank | move.banked * (owner == seat) for owner, bank in enumerate(view.banks))
    own, best = _standing(view._replace(threes=threes, banks=banks))
    if move.three and (rival := takers(view, move.three) & view.unseen()):
        yield Reason("contested", rival)
    if own > best and any(scores) and scores[seat] <= _standing(view)[1]:
        yield Reason("lead", 0, own, best)
    yield Reason("banks", 0, points(banks[seat]))


def _for_laying(view: View, move: Move, every: list[Turn]) -> Iterator[Reason]:
    risks, from_row = takers(view, move.cards), move.cards & view.row
    bound = holds_meld(view.hand) and not view.options.free_melding
    own, best = _standing(view)
    left = (view.hand & ~move.cards).bit_count()
    if view.options.threes_score:
        yield Reason("three-scores", 0, points(move.cards))
    if not risks:
        yield Reason("untakeable")
    if bound and risks.bit_count() == 1:
        yield Reason("one-taker", risks)
    if bound and not _most_banked(every):
        yield Reason("duty")
    if own > best and left:
        yield Reason("hurry", 0, left)
    if from_row and rival_ways(view, from_row):
        yield Reason("blocks", from_row)
    if left and draws_again(view) and (fourths := FOURTHS[move.cards] & view.unseen()):
        yield Reason("hopes", fourths)


def _for_keeping(view: View, move: Move) -> Iterator[Reason]:
    """For a discard, or for ending the turn."""
    card, kept = move.cards, after(view, move)
    others = [1 << other for other in cards_in(kept.hand)]
    for _, three in view.threes:
        if FOURTHS[three] & kept.hand and not takers(kept, three):
            yield Reason("can-wait", three)
    if card and not ways(view, card):
        yield Reason("dead", card)
    if draws_again(view) and (wanted := outs(kept)):
        count = wanted.bit_count()
        yield Reason("waits", wanted) if count <= _NAMED else Reason("outs", 0, count)
    if card and is_safe(view, card) and not all(is_safe(view, other) for other in others):
        yield Reason("safe", card)
    pairs = _pairs(kept) if draws_again(view) else []
    yield from (Reason("pair", pair) for pair in pairs if points(pair) >= 20)
    if card and others:
        if not any(four & kept.hand for four in ways(view, card)):
            yield Reason("lonely", card)
        if all(len(ways(view, card)) < len(ways(view, other)) for other in others):
            yield Reason("fewest", card)
        fed = len(rival_ways(view, card))
        if not view.options.row_takes and all(fed < len(rival_ways(view, other)) for other in others):
            yield Reason("least-use", card)
    yield from (Reason("pair", pair) for pair in pairs if points(pair) < 20)
    if card and others and all(points(card) <= points(other) for other in others):
        yield Reason("cheapest", card)
    if card and any(four & kept.hand and not four & view.row for four in ways(view, card)):
        yield Reason("parks", card)
    if begun := sum((four & kept.hand).bit_count() > 1 for four in ways(kept, 0)):
        yield Reason("begun", 0, begun)


def faults(view: View, played: Move, better: Move) -> Iterator[Reason]:
    """Where one legal move falls short of another. There may be none to name, and none gives the better move away."""
    every = list(turns(view))
    own, other = _starting(every, played), _starting(every, better)
    if all(turn.after.over for turn in own) and (ending := _best_ending(own)) and ending[0] < ending[1]:
        yield Reason("loses", 0, *ending)
    if (most := _most_banked(other)) > (got := _most_banked(own)):
        yield Reason("banks-less", 0, got, most) if got else Reason("misses", 0, most)
    if (risks := _risks(view, played)).bit_count() > _risks(view, better).bit_count() and not got:
        yield Reason("exposes", risks)
    kept, wanted = outs(after(view, played)), outs(after(view, better))
    if draws_again(view) and kept.bit_count() < wanted.bit_count():
        yield Reason("breaks", 1 << cards_in(wanted & ~kept)[-1])
    if played.kind != "discard":
        return
    fed = len(rival_ways(view, better.cards)) if better.kind == "discard" else 0
    if len(rival_ways(view, played.cards)) > fed:
        yield Reason("feeds", played.cards)
    if better.kind == "discard" and len(ways(view, played.cards)) > len(ways(view, better.cards)):
        yield Reason("useful", played.cards, len(ways(view, played.cards)))


def _risks(view: View, move: Move) -> Cards:
    return takers(view, move.cards) & view.unseen() if move.kind == "meld" and not move.banked else 0


def _pairs(view: View) -> list[Cards]:
    """Two of a rank in the hand with the other two unseen, the richest first."""
    unseen = view.unseen()
    sets = [four for four in ways(view, 0) if is_set(four) and (four & unseen).bit_count() == 2]
    pairs = [four & view.hand for four in sets if (four & view.hand).bit_count() == 2]
    return sorted(pairs, key=lambda pair: -POINTS[pair.bit_length() - 1])


def _starting(every: list[Turn], move: Move) -> list[Turn]:
    return [turn for turn in every if turn.moves[0] == move]


def _most_banked(some: list[Turn]) -> int:
    return max(turn.points_banked for turn in some)


def _best_ending(some: list[Turn]) -> tuple[int, int] | None:
    endings = [_standing(turn.after) for turn in some if turn.after.over]
    return max(endings, key=lambda scores: scores[0] - scores[1], default=None)


def _standing(view: View) -> tuple[int, int]:
    """The seat's score, and the best of its rivals'."""
    assert view.seat is not None
    scores = list(view.scores())
    return scores.pop(view.seat), max(scores)
