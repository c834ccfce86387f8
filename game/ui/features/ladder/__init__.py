"""The Ladder: twelve rungs, from the hares to the owls."""
