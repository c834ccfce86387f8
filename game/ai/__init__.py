"""Computer players: from a View to a move. Nothing here ever gets a hidden card.

    turn      a seat's moves from its draw to its discard or `end`, judged as a whole
    four      four cards that make a meld. It is live while somebody can still bank it
    belief    how likely each unseen card is to be in each rival's hand
    world     one guess at where all the unseen cards are
    chance    a seat's chance of winning, with a tie of k seats counting 1/k

A move must be the same on every platform, so choices rest on `Random.random()` and plain arithmetic alone:
no `exp` or `**`, whose last digit depends on the C library, and no `sum` of floats, which Python 3.12 changed.
"""
