"""Everything that owns a game: the true State of a deal in progress, and all that a player keeps.

match     one deal or several at the same table. It gives out Views and never the State
profile   all that a player owns; screens reach the parts below through it
shelf     the unfinished matches
history   the finished deals
progress  solved puzzles and the results of daily deals
slot      a small named text in the storage, written whole
"""
