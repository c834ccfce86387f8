"""Checks the coach's reasons against the engine. It shares no code with the search that finds them."""
