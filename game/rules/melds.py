"""Which sets of cards are melds, and how to find them in a hand."""

from .cards import ACE, QUEEN, RANKS, SUITS, Cards, card_of, cards_in, mask_of, rank_of

_SUIT = (1 << 13) - 1
_RANK = mask_of(card_of(2, suit) for suit in SUITS)
# A run cannot start above the queen: it would spill into the next suit's bits.
_RUN_STARTS = mask_of(card_of(rank, suit) for suit in SUITS for rank in range(2, QUEEN + 1))

_FOURS_OF_A_RANK = [_RANK << (rank - 2) for rank in RANKS]
SETS = [four ^ left_out for four in _FOURS_OF_A_RANK for left_out in (0, *(1 << card for card in cards_in(four)))]
RUNS = [
    ((1 << length) - 1) << card_of(low, suit) for suit in SUITS for low in RANKS for length in range(3, ACE - low + 2)
]
MELDS = frozenset(SETS + RUNS)
THREES = sorted(meld for meld in MELDS if meld.bit_count() == 3)
FOURS = sorted(meld for meld in MELDS if meld.bit_count() == 4)


def _extensions(three: Cards) -> list[Cards]:
    family = SETS if is_set(three) else RUNS
    return sorted(meld ^ three for meld in family if meld & three == three and meld != three)


def is_set(meld: Cards) -> bool:
    """Whether a meld is of one rank rather than a run."""
    return not meld & (meld >> 1)


# For each three, every set of cards that makes it a longer meld, and the one or two cards that can start that.
EXTENSIONS = {three: _extensions(three) for three in THREES}
FOURTHS = {three: sum(cards for cards in more if cards.bit_count() == 1) for three, more in EXTENSIONS.items()}

_SETS_OF_RANK = [sorted(meld for meld in SETS if meld & four) for four in _FOURS_OF_A_RANK]
_RUNS_FROM = {1 << card: [((1 << n) - 1) << card for n in range(3, ACE - rank_of(card) + 2)] for card in range(52)}


def holds_meld(cards: Cards) -> bool:
    if cards & cards >> 1 & cards >> 2 & _RUN_STARTS:
        return True
    clubs, diamonds, hearts, spades = cards, cards >> 13, cards >> 26, cards >> 39
    return bool((clubs & diamonds & (hearts | spades) | hearts & spades & (clubs | diamonds)) & _SUIT)


def melds_from(hand: Cards, row: Cards = 0) -> list[Cards]:
    """Every meld of hand cards and at most one row card: sets by rank, then runs in deck order."""
    found = []
    pool = hand | row
    outside = ~pool

    clubs, diamonds, hearts, spades = hand, hand >> 13, hand >> 26, hand >> 39
    paired = (clubs & diamonds | hearts & spades | (clubs | diamonds) & (hearts | spades)) & _SUIT
    while paired:
        rank = paired & -paired
        paired ^= rank
        for meld in _SETS_OF_RANK[rank.bit_length() - 1]:
            if not meld & outside and (meld & row).bit_count() < 2:
                found.append(meld)

    second, third = hand >> 1, hand >> 2
    starts = pool & pool >> 1 & pool >> 2 & _RUN_STARTS & (hand & (second | third) | second & third)
    while starts:
        start = starts & -starts
        starts ^= start
        for meld in _RUNS_FROM[start]:
            if meld & outside or (meld & row).bit_count() > 1:
                break
            found.append(meld)
    return found
