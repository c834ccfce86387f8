"""Tunes the computer players by self-play. Run `python -m build.tune`."""
