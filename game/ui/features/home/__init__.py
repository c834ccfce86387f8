"""The start screen, and setting the table."""
