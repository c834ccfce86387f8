"""How a player's data is kept. Screens and commands reach it only through `game.play.profile`.

slot      a small named text in the storage, written whole
shelf     the saved matches
results   the last finished matches
seen      the cards that have been looked at
history   the finished deals
progress  solved puzzles and the results of daily deals
games     how a game moves through all of those
transfer  the export file
merge     adding one to what is here
"""
