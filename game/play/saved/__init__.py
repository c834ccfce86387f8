"""How a player's data is kept. Screens and commands reach it only through `game.play.profile`.

forms     settings and matches as documents
entries   the lines of the history: finished deals, their stamps, and looks at cards
history   looking those up, and what they say together
shelf     the unfinished matches
games     how a game goes from the shelf into the history
keepsake  what a mode keeps besides its games
transfer  the export file
merge     adding one to what is here
legacy    the slots of format 1, which are read as an export is
"""
