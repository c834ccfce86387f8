"""Challenging a friend: the two games, their code in a link, how they compare, and the tally of a pair."""
