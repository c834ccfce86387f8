"""Playing a game, whatever shows it.

match     one deal or several at the same table. It owns the true State, and gives out only Views
snapshot  a match as a plain value, which is what is saved
referee   the turn loop of a deal
seat      who chooses a place's moves: a person, a computer or a script
mode      what a kind of game does besides being played
lobby     the one way to start a game
finish    the one way to end a deal. It gives a report, which screens only show
profile   all that a player owns, and the one way into `saved`
"""
