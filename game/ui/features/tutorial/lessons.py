"""The tutorial's deal, and what is said about it."""

from functools import cache
from typing import NamedTuple

from game.rules.cards import Cards, cards_named
from game.rules.record import read
from game.text import Words

# The learner has seat 1. The lessons name these cards, so the two change together.
DEAL = read("""
    Lesenka 1
    Dealer: 3
    Cards: Qd Kd 7c 7s Ks   Kh 6c 6h 8c Qs   8h 9h Ac 6s Jd
           Jh As Jc   Kc 10s 10h   9d Ah Qc   7d 9s 6d   10d 9c 10c   8d Ad 7h   Qh 8s Js

    1 discard 7s
    2 discard 6c
    3 discard Ac
    1 meld Kc Kd Ks
    1 end
    2 take Kc Kd Ks with Kh
    2 end
    3 meld 8h 9h 10h
    3 end
    1 take 8h 9h 10h with Jh
    1 end
    2 discard 6h
    3 discard Jc
    1 meld 7c 7d 7s
    1 end
    2 discard Ah
    3 discard Jd
    1 meld 9d 10d Jd Qd
""")


class Lesson(NamedTuple):
    after: int  # so many of the deal's moves
    text: str
    marked: Cards = 0
    is_task: bool = False  # the learner makes the deal's next move; otherwise they only read
    correction: str = ""  # for another move that the rules allow


@cache
def lessons(words: Words) -> list[Lesson]:
    def told(after: int, text: str, cards: str = "") -> Lesson:
        return Lesson(after, text, cards_named(cards))

    def task(after: int, text: str, correction: str = "") -> Lesson:
        move = DEAL.moves[after]
        return Lesson(after, text, move.cards | move.three, True, correction)

    return [
        told(0, words("Welcome! Points come from melds: three or more cards of one rank, or a run in one suit.")),
        task(
            0,
            words("Every turn you draw a card. No meld yet, so one must go: pick the 7 of spades, then press Discard."),
            words("That is allowed, but try the 7 of spades. You will see that it is not lost."),
        ),
        told(
            1,
            words("Your 7 is only parked: a meld may use a card from the row. So you keep both the pair and the jack."),
            "7c 7s",
        ),
        task(3, words("You drew a third king: a meld! Melding is a duty, so you may not discard now. Lay the kings.")),
        told(
            4,
            words(
                "After a meld there is no discard. But three cards lie open and score nothing yet. Watch your kings…"
            ),
            "Kc Kd Ks",
        ),
        told(
            6,
            words("Gone! Whoever adds the fourth card takes all four into their bank. Any open three runs that risk."),
        ),
        task(
            9,
            words(
                "Now a rival has laid 8, 9 and 10 of hearts. The jack that you kept fits: add it, and take all four!"
            ),
            words("You could, but you would miss 37 points. Your jack of hearts is the fourth card, so take all four."),
        ),
        task(
            13,
            words(
                "Once a turn, any one card from the row may join your meld. Fetch your parked 7, and lay three sevens."
            ),
            words("That is allowed: the row is never a duty. But try it now, with the 7 of spades."),
        ),
        task(
            17,
            words("A meld of four goes straight to your bank, safe from rivals. Make one with the jack from the row."),
            words("That would score nothing. Play 9, 10, jack and queen together, and 39 points are yours."),
        ),
        told(
            18,
            words("An empty hand ends the deal. Only banks score: aces 11, court cards 10, the rest their number."),
        ),
    ]
