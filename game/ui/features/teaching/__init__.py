"""A teaching deal's way on to the Ladder."""
