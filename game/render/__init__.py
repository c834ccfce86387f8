"""Paints a scene with pygame, and keeps the cards, pictures and glyphs that it has drawn."""
