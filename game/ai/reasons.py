"""Why one move and not another: facts of what can still happen, the most telling first.

A reason is data, and game/text/reasons.py has the sentence for each kind. None rests on a weight or a hidden card.
build/truth checks every kind against the engine.
"""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from game.rules.cards import Cards, points
from game.rules.melds import FOURTHS, holds_meld, is_set
from game.rules.moves import Move
from game.rules.settled import scores_settled
from game.rules.view import View

from . import fours
from .outlook import outlooks, standing
from .parking import is_paired, parked_fours, partners


class Reason(NamedTuple):
    kind: str
    cards: Cards = 0
    number: int = 0
    against: int = 0  # what `number` is compared with
    other: Cards = 0  # the card or the three of the move that this one is compared with, or a parked card's partner
    points_at: Cards = 0  # the cards for the table to show: in the hand, in the row, or unseen
    is_threat: bool = False  # they are what a rival needs, and not what the seat hopes for


def reason(view: View, move: Move, other: Move | None = None) -> Reason:
    """For a legal move, against `other` or else against the obvious other choice."""
    return next(reasons(view, move, other))


def reasons(view: View, move: Move, other: Move | None = None) -> Iterator[Reason]:
    """There is always one."""
    others = [other] if other and other != move else [it for it in by_obviousness(view) if it != move]
    outlook = outlooks(view)[move]
    if scores_settled(view) and others:
        yield Reason("settled")
    if outlook.ending and outlook.ending[0] > outlook.ending[1]:
        yield Reason("wins", 0, *outlook.ending)
    if outlook.ending and outlook.ending[0] == outlook.ending[1] > 0:
        yield Reason("ties", 0, *outlook.ending)
    if outlook.ending == (0, 0) and not (outlook.goes_on or any(view.scores())) and others:
        yield Reason("draws")
    if outlook.banked:
        yield from _for_banking(view, move, others)
    elif others and _is_lost(view):
        yield Reason("too-late")
    elif others and outlook.goes_on:
        yield from _for_going_on(view, move, others)
    if not others:
        yield Reason("only")
    elif _is_bound(view) and _banks_nothing(view):
        yield Reason("duty")
    yield Reason("judgement")


def by_obviousness(view: View) -> list[Move]:
    """The legal moves as they strike a newcomer: points, then a three, then the loneliest low card."""

    def rank(move: Move) -> tuple[int, int]:
        if move.kind in {"meld", "take"}:
            return 0 if move.banked else 1, -points(move.cards | move.three)
        return 2, 12 * _partners(view, move.cards) + points(move.cards)

    return sorted(view.legal(), key=rank)


def _for_banking(view: View, move: Move, others: list[Move]) -> Iterator[Reason]:
    """For a move that banks, at once or later in the turn."""
    seat, outlook = view.mover, outlooks(view)[move]
    second = outlooks(view)[others[0]] if others else None
    if fourth := _fourth_to_keep(view, move):
        yield Reason("in-two", fourth, points_at=fourth)
    if more := outlook.banked - points(move.banked):
        yield Reason("then", 0, more)
    if second and second.is_whole and outlook.banked > second.banked > 0:
        yield Reason("most", 0, outlook.banked, second.banked)
    if not move.banked:
        return
    threes = tuple(three for three in view.threes if three.cards != move.three)
    banks = tuple(bank | move.banked * (owner == seat) for owner, bank in enumerate(view.banks))
    own, best = standing(view._replace(threes=threes, banks=banks).scores(), seat)
    before, highest = standing(view.scores(), seat)
    if second and second.goes_on and not second.banked:
        if move.three and (rival := fours.next_takers(view, move.three)):
            yield Reason("contested", rival, points_at=rival, is_threat=True)
        if before < highest and 1 in view.held[:seat] + view.held[seat + 1 :]:
            yield Reason("in-time")
    if own > best and 0 < highest >= before:
        yield Reason("lead", 0, own, best)
    yield Reason("banks", 0, points(banks[seat]))


def _fourth_to_keep(view: View, move: Move) -> Cards:
    """For a three that could as well be laid as a four: its fourth card, if that can wait for the next draw."""
    if move.kind != "meld" or move.banked or not fours.draws_left(view):
        return 0
    kept, outlook = view.hand & ~move.cards, outlooks(view)
    at_once = max((outlook[other].banked for other in view.legal() if other.banked & move.cards), default=0)
    if holds_meld(kept) or at_once < outlook[move].banked:
        return 0
    fourths = FOURTHS[move.cards] & kept
    return fourths & -fourths


def _for_going_on(view: View, move: Move, others: list[Move]) -> Iterator[Reason]:
    """For a move that banks nothing, and leaves the deal running."""
    passed = outlooks(view)[others[0]]
    if passed.is_whole and not passed.goes_on and passed.ending and passed.ending[0] < passed.ending[1]:
        yield Reason("behind", 0, *passed.ending)
    if move.kind == "meld":
        yield from _for_laying(view, move, others[0])
        return
    yield from _against_playing(view, move, others[0])
    cards = [other.cards for other in others if other.kind == "discard"]
    if move.cards and cards and not fours.ways(view, move.cards):
        # With its partners in plain sight in the row, a card does not look dead until the rule is named.
        has_partners = fours.ways(view._replace(hand=view.hand | view.row, row=0), move.cards)
        if has_partners and not view.options.row_takes:
            yield Reason("row-bound", move.cards)
        yield Reason("dead", move.cards)
    for card in cards:
        yield from _for_discarding(view, move.cards, card)
    if wanted := fours.outs(fours.after(view, move)):
        yield Reason("outs", wanted, wanted.bit_count(), points_at=wanted)
    if move.cards and fours.is_safe(view, move.cards):
        yield Reason("safe", move.cards)


def _for_laying(view: View, move: Move, other: Move) -> Iterator[Reason]:
    three, risks = move.cards, fours.takers(view, move.cards) & ~move.cards
    own, best = standing(view.scores(), view.mover)
    if view.options.threes_score:
        yield Reason("three-scores", 0, points(three))
    if _is_bound(view) and (worse := _risks(view, other)):
        if risks.bit_count() < worse.bit_count():
            yield Reason("fewer-takers", other=other.cards, points_at=worse, is_threat=True)
        elif points(three) < points(other.cards):
            yield Reason("cheaper-three", other=other.cards)
    if own > best and not _is_bound(view):
        yield Reason("hurry", 0, (view.hand & ~three).bit_count())
    if (from_row := three & view.row) and (threats := fours.threats(view, from_row)) and not _is_bound(view):
        yield Reason("blocks", from_row, points_at=_all(threats) & ~from_row, is_threat=True)
    if not risks:
        yield Reason("untakeable")
    if fours.draws_left(view) and (fourths := FOURTHS[three] & view.unseen()):
        yield Reason("hopes", fourths, points_at=fourths)


def _against_playing(view: View, move: Move, play: Move) -> Iterator[Reason]:
    """For a discard or the end of the turn, where the other choice is a meld or a take."""
    if play.kind in {"discard", "end"}:
        return
    kept, outlook, left = fours.after(view, move), outlooks(view)[play], (view.hand & ~play.cards).bit_count()
    if move.kind == "end" and play.three and fours.draws_left(view) and not play.cards & ~view.hand:
        yield Reason("next-turn", play.three)
    is_calm = fours.draws_left(view) and min(view.held) > 2
    if play.three and is_calm and not play.cards & ~kept.hand and not fours.takers(kept, play.three):
        yield Reason("can-wait", play.three)
    if risks := _risks(view, play):
        if (wanted := risks & fours.outs(kept)) and not play.cards & move.cards:
            yield Reason("draw-first", wanted, other=play.cards, points_at=wanted)
        yield Reason("holds-back", other=play.cards, points_at=risks, is_threat=True)
    if outlook.is_whole and not outlook.banked and not view.options.threes_score:
        if not FOURTHS[play.cards] & (view.hand | fours.takers(view, play.cards)):
            yield Reason("no-fourth", other=play.cards)
    elif outlook.banked and 0 < left < 3 and fours.draws_left(view):
        yield Reason("keeps-hand", 0, left)


def _for_discarding(view: View, card: Cards, other: Cards) -> Iterator[Reason]:
    """Why `card` goes and `other` stays. With draws to come, one's own fours matter more than the rivals'."""
    kept = fours.after(view, Move("discard", card))
    wanted, else_wanted = fours.outs(kept), fours.outs(fours.after(view, Move("discard", other)))
    if wanted.bit_count() > else_wanted.bit_count():
        gained = wanted & ~else_wanted
        yield Reason("waits", gained, gained.bit_count(), other=other, points_at=gained)
    building, guarding = _for_building(view, card, other), _for_guarding(view, card, other)
    yield from chain(building, guarding) if fours.draws_left(view) > 1 else chain(guarding, building)


def _for_building(view: View, card: Cards, other: Cards) -> Iterator[Reason]:
    kept = fours.after(view, Move("discard", card))
    ways, hopes = fours.ways(view, card), fours.own_fours(kept, other)
    is_lonelier = not is_paired(view, other) or _partners(view, other) <= _partners(view, card)
    if is_lonelier and (parked := parked_fours(view, card)):
        nearest = max(parked, key=lambda four: ((four & kept.hand).bit_count(), is_set(four)))
        held = nearest & partners(view, card)
        yield Reason("parks", card, other=held & -held, points_at=nearest & ~card)
    begun = [four for four in hopes if four & kept.hand != other]
    breaks_no_better = points(other) > points(card) or not any(is_set(way) and way & kept.hand for way in ways)
    for four in filter(is_set, begun):
        if breaks_no_better and (four & kept.hand).bit_count() == (four & view.unseen()).bit_count() == 2:
            yield Reason("pair", four & kept.hand, other=other, points_at=four & ~kept.hand)
    if not _all(ways) & kept.hand:
        if begun:
            yield Reason("lonely", card, other=other, points_at=_all(begun) & ~other)
        if not _all(ways) & view.row and (helped := [four for four in hopes if four & view.row]):
            richest = max(helped, key=points)
            yield Reason("row-partner", richest & view.row, other=other, points_at=richest & ~other)
    if len(ways) < len(hopes):
        yield Reason("fewer-fours", card, other=other, points_at=_all(hopes) & ~other)
    # A single point is never the real reason, and nor are points once the draws are over.
    if hopes and fours.draws_left(view) and points(card) + 1 < points(other):
        yield Reason("cheaper", card, other=other)


def _for_guarding(view: View, card: Cards, other: Cards) -> Iterator[Reason]:
    threats = fours.threats(view, other)
    needed = _all(threats) & ~other
    if threats and fours.is_safe(view, card):
        yield Reason("safer", card, other=other, points_at=needed, is_threat=True)
    if not view.options.row_takes and len(fours.rival_ways(view, card)) < len(threats):
        yield Reason("feeds-less", card, other=other, points_at=needed, is_threat=True)


def faults(view: View, played: Move, better: Move) -> Iterator[Reason]:
    """Where one legal move falls short of another. There may be none to name, and none gives the better move away."""
    own, other = outlooks(view)[played], outlooks(view)[better]
    if own.is_whole and not own.goes_on and own.ending and own.ending[0] < own.ending[1]:
        yield Reason("loses", 0, *own.ending)
    if own.is_whole and other.banked > own.banked:
        yield Reason("banks-less", 0, own.banked, other.banked) if own.banked else Reason("misses", 0, other.banked)
    if (risks := _risks(view, played)).bit_count() > _risks(view, better).bit_count():
        yield Reason("exposes", risks, points_at=risks, is_threat=True)
    had_safe_card = played.kind == better.kind == "discard" and fours.is_safe(view, better.cards)
    if had_safe_card and (threats := fours.threats(view, played.cards)):
        yield Reason("feeds", played.cards, points_at=_all(threats) & ~played.cards, is_threat=True)


def _risks(view: View, move: Move) -> Cards:
    """The unseen cards that take a three which this move leaves open."""
    outlook = outlooks(view)[move]
    is_left_open = move.kind == "meld" and outlook.goes_on and not outlook.banked
    return fours.next_takers(view, move.cards) if is_left_open else 0


def _partners(view: View, card: Cards) -> int:
    return partners(view, card).bit_count()


def _is_lost(view: View) -> bool:
    """Behind in what must be the seat's last turn, with nothing to bank."""
    own, best = standing(view.scores(), view.mover)
    is_plain = not (view.options.threes_score or view.options.row_takes)
    return own < best and is_plain and not fours.can_move_again(view) and _banks_nothing(view)


def _banks_nothing(view: View) -> bool:
    return all(outlook.is_whole and not outlook.banked for outlook in outlooks(view).values())


def _is_bound(view: View) -> bool:
    return holds_meld(view.hand) and not view.options.free_melding


def _all(melds: Iterable[Cards]) -> Cards:
    cards = 0
    for meld in melds:
        cards |= meld
    return cards
