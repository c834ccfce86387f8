"""Where programs that use a Profile find `MemoryStorage`."""

from game.store.memory import MemoryStorage

__all__ = ["MemoryStorage"]
