"""The Ladder: its rungs, a try at one, and the stars that are kept."""
