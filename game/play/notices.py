"""Where programs that use a Profile find `Notice`."""

from game.store.notices import Notice

__all__ = ["Notice"]
