"""The game as plain lines of text, made for a screen reader: no colour, no redrawing, pictures only on request."""
