"""Where the unseen cards probably are, judging by what the rivals threw and what they left untaken.

Each clue about a card multiplies the odds that a rival holds it by a factor learned in play. There is one set of
factors for a careless rival and one for a careful one, and a rival gets the blend that its discards suggest.
"""

from collections.abc import Sequence

from game.rules.cards import POINTS, Card, Cards, cards_in
from game.rules.melds import FOURS, FOURTHS
from game.rules.view import View

from .habits import STAGES, stage_after
from .simple import PARTNERS
from .weights import read_weights

# Beliefs[place][card] is the chance that the card is there. Place 0 is the reserve, and 1 the rival on the left.
Beliefs = list[list[float]]

REMEMBERED = 6  # discards of each rival
RELATIONS = ("same-rank", "neighbour", "two-apart", "three-apart", "much-lower", "lower", "equal", "higher")
CLUES = [
    "none",
    "left-untaken",
    *(f"{stage} points={points}" for stage in STAGES for points in range(2, 12)),
    *(f"{stage} unseen-partners={count}" for stage in STAGES for count in range(8)),
    *(f"{stage} fours={clear} with-row={helped}" for stage in STAGES for clear in range(4) for helped in range(3)),
    *(f"discard-{age + 1} {relation}" for age in range(REMEMBERED) for relation in RELATIONS),
]
_BY_POINTS = CLUES.index("early points=2")
_BY_PARTNERS = CLUES.index("early unseen-partners=0")
_BY_FOURS = CLUES.index("early fours=0 with-row=0")
_BY_DISCARD = CLUES.index("discard-1 same-rank")


def believe(view: View, careful: Sequence[float]) -> Beliefs:
    """`careful` is the carefulness of each seat."""
    assert view.seat is not None
    players, unseen = view.options.players, view.unseen()
    extremes = list(zip(read_weights("careless"), read_weights("careful"), strict=True))
    rivals = [(view.seat + place) % players for place in range(1, players)]
    uses = uses_of_cards(view.hand, view.row, unseen)
    beliefs = [[float(unseen >> card & 1) for card in range(52)] for _ in range(players)]
    for odds, rival in zip(beliefs[1:], rivals, strict=True):
        thrown = [
            move.cards.bit_length() - 1 for seat, move in view.history if seat == rival and move.kind == "discard"
        ]
        untaken = left_untaken(view, rival)
        factors = [low + careful[rival] * (high - low) for low, high in extremes]
        for card in cards_in(unseen):
            for clue in clues(card, unseen, uses[card], thrown, untaken):
                odds[card] *= factors[clue]
    balance(beliefs, [view.reserve, *(view.held[rival] for rival in rivals)], cards_in(unseen))
    return beliefs


def left_untaken(view: View, rival: int) -> Cards:
    """The cards with which a rival could have taken a three that is still open, when it last ended a turn."""
    still_open = [three.cards for three in view.threes]
    fourths = untaken = 0
    for seat, move in view.history:
        if move.kind == "meld" and move.cards in still_open:
            fourths |= FOURTHS[move.cards]
        elif seat == rival and move.kind in {"discard", "end"}:
            untaken = fourths
    return untaken


def uses_of_cards(hand: Cards, row: Cards, unseen: Cards) -> list[int]:
    """For each card, its live fours that a rival may have begun: 1 for each with no row card, 8 for each with one."""
    uses = [0] * 52
    for four in FOURS:
        in_row, rest = (four & row).bit_count(), four & unseen
        if in_row < 2 and not four & ~(hand | row | unseen) and rest.bit_count() > 1:
            while rest:
                uses[(rest & -rest).bit_length() - 1] += 8 if in_row else 1
                rest &= rest - 1
    return uses


def clues(card: Card, unseen: Cards, uses: int, thrown: Sequence[Card], untaken: Cards) -> tuple[int, ...]:
    """What bears on whether one rival holds a card, as indexes of CLUES."""
    count = len(thrown)
    stage = stage_after(count)
    return (
        untaken >> card & 1,
        _BY_POINTS + stage * 10 + POINTS[card] - 2 if count else 0,
        _BY_PARTNERS + stage * 8 + (PARTNERS[card] & unseen).bit_count() if count else 0,
        _BY_FOURS + stage * 12 + min(uses % 8, 3) * 3 + min(uses // 8, 2) if count else 0,
        _BY_DISCARD + _RELATION[thrown[count - 1]][card] if count > 0 else 0,
        _BY_DISCARD + 8 + _RELATION[thrown[count - 2]][card] if count > 1 else 0,
        _BY_DISCARD + 16 + _RELATION[thrown[count - 3]][card] if count > 2 else 0,
        _BY_DISCARD + 24 + _RELATION[thrown[count - 4]][card] if count > 3 else 0,
        _BY_DISCARD + 32 + _RELATION[thrown[count - 5]][card] if count > 4 else 0,
        _BY_DISCARD + 40 + _RELATION[thrown[count - 6]][card] if count > 5 else 0,
    )


def _relation(card: Card, thrown: Card) -> int:
    """An index of RELATIONS."""
    apart = abs(card % 13 - thrown % 13)
    if not apart or (apart < 4 and card // 13 == thrown // 13):
        return apart
    more = POINTS[card] - POINTS[thrown]
    return 4 if more < -2 else 5 if more < 0 else 6 if more == 0 else 7


_RELATION = [[_relation(card, thrown) for card in range(52)] for thrown in range(52)]


def balance(beliefs: Beliefs, sizes: Sequence[int], cards: Sequence[Card]) -> None:
    """Turn odds into chances: scale by turns until each place holds its number of cards and each card is in one."""
    for _ in range(4):
        for place, size in enumerate(sizes):
            total = 1e-12
            for card in cards:
                total += beliefs[place][card]
            scale = size / total
            for card in cards:
                beliefs[place][card] *= scale
        for card in cards:
            total = 1e-12
            for place in range(len(sizes)):
                total += beliefs[place][card]
            scale = 1 / total
            for place in range(len(sizes)):
                beliefs[place][card] *= scale
