"""Where programs that use a Profile find `TransferError`."""

from game.store.transfer import TransferError

__all__ = ["TransferError"]
