"""The rules of Lesenka: pure, immutable, and built on the standard library alone.

A card is an int and a set of cards is a bit mask. Seats count from 0 here and from 1 wherever people read them.

    reserve   the face-down cards still to be drawn
    row       the face-up discards
    meld      three or four of a rank, or a run of three or more in a suit
    three     a meld of three, lying open
    take      extending an open three to four or more
    play      a meld or a take
    bank      the melds of four or more that a seat has scored
"""
