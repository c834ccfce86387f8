"""Opens the window at the size that it last had, and remembers a new one."""

import json
import os
import sys
from contextlib import suppress

import pygame

from game.ports import Storage, StorageError
from game.render.pictures import window_icon

_SLOT = "window"  # apart from the settings, which travel to other screens in an export
_SMALLEST = 320
_BARS = 80  # the height that a title bar and a task bar take
_UNSEEN_DRIVERS = {"offscreen", "dummy", "evdev"}  # SDL falls back on these when it finds no display


class NoDisplayError(Exception):
    """There is no screen to open a window on."""


class DesktopWindow:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._is_fullscreen = False
        try:
            _start_display()
            self._kept = size, self._is_maximized = _last_placement(storage, pygame.display.get_desktop_sizes()[0])
            self.window = pygame.Window(
                "Lesenka", size, resizable=True, allow_high_dpi=True, maximized=self._is_maximized
            )
        except pygame.error as error:
            raise NoDisplayError(str(error)) from error
        self.window.minimum_size = _SMALLEST, _SMALLEST
        self.window.set_icon(window_icon())

    def notice(self, event: pygame.Event) -> None:
        if event.type in {pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED}:
            self._is_maximized = event.type == pygame.WINDOWMAXIMIZED

    def remember(self) -> None:
        """Save the size if it has changed. A maximized window keeps the size that it will return to."""
        placement = self._kept[0] if self._is_maximized else self.window.size, self._is_maximized
        if placement != self._kept and not self._is_fullscreen:
            self._kept = (width, height), maximized = placement
            with suppress(StorageError):
                self._storage.write(_SLOT, json.dumps({"width": width, "height": height, "maximized": maximized}))

    def toggle_fullscreen(self) -> None:
        self.remember()
        self._is_fullscreen = not self._is_fullscreen
        if self._is_fullscreen:
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()


def _start_display() -> None:
    # X counts each request to suspend its screen saver, so `set_allow_screensaver` after this comes too late.
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    if sys.platform == "linux" and "XDG_RUNTIME_DIR" not in os.environ:
        os.environ.setdefault("WAYLAND_DISPLAY", os.devnull)  # or Wayland's library prints an error of its own
    pygame.display.init()
    if pygame.display.get_driver() in _UNSEEN_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
        raise NoDisplayError("there is no display")


def _last_placement(storage: Storage, screen: tuple[int, int]) -> tuple[tuple[int, int], bool]:
    """The window's size, within this screen, and whether it is maximized."""
    try:
        saved = json.loads(storage.read(_SLOT) or "")
        width, height = min(int(saved["width"]), screen[0]), min(int(saved["height"]), screen[1] - _BARS)
    except (StorageError, ValueError, TypeError, KeyError, OverflowError, RecursionError):
        return (min(1280, int(screen[0] * 0.9)), min(760, int(screen[1] * 0.85))), False
    return (max(width, _SMALLEST), max(height, _SMALLEST)), saved.get("maximized") is True
