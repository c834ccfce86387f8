"""Playing a game, whatever shows it.

match     one deal or several at the same table. It owns the true State, and gives out only Views
referee   the turn loop of a deal
seat      who chooses a place's moves: a person, a computer or a script
mode      what a kind of game does besides being played
profile   all that a player owns, and the one way into `game.store`
"""
