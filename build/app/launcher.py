"""What the app runs: the window alone, since the other commands need a terminal."""

import io
import multiprocessing
import sys

import game.cli.window  # named here for PyInstaller, which does not follow the command's import by name

multiprocessing.freeze_support()  # a bot at the table runs in another process of this same program

# On Windows the app has no standard error, so a refusal, as of a file dropped on its icon, needs a box of its own.
unseen = io.StringIO()
sys.stderr = sys.stderr or unseen
status = game.cli.main(commands={})
if status and unseen.getvalue() and sys.platform == "win32":
    import pygame

    pygame.display.message_box("Lesenka", unseen.getvalue().strip(), message_type="error")
sys.exit(status)
