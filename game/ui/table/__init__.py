"""The card table: where things lie, how they move, and how a person plays them."""
