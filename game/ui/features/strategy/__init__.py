"""The lessons of strategy: their list, each one with its figures, and its position to try."""
