"""Measures what each lesson of strategy is worth, and finds a position for it."""
