"""The replay of a recorded deal."""
