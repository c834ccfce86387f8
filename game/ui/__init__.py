"""Screens as data: what to paint, what can be pressed, and what moves. No pygame here.

Lengths are points: CSS pixels, times a zoom on large screens (see `viewport`).
"""
