"""A game that counts: starting it, playing it, its menu and its result."""
