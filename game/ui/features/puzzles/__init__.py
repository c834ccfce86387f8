"""The puzzles by idea, and the table at which one is solved."""
