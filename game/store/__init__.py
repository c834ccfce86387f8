"""How a player's data is kept. Screens and commands reach it only through `game.play.profile`.

slot      a small named text in the storage, written whole
shelf     the saved matches
history   the finished deals
progress  solved puzzles and the results of daily deals
transfer  the export file
"""
