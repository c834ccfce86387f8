"""The game as plain lines of text, made for a screen reader: no colour, no redrawing, no pictures."""
