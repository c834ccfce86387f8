"""Time from the command to a playable table in a window."""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack

from build import system
from build.bench import lab
from game.web import PROJECT

TRIES = 9
# pygame imports these where it finds them. A player's install has neither, and they would pad both sides.
AS_INSTALLED = "import sys; sys.modules['numpy'] = sys.modules['pkg_resources'] = None\n"
BLANK_WINDOW = """
import pygame
pygame.display.init()
window = pygame.Window("Blank", (1280, 760), resizable=True)
window.get_surface().fill("black")
window.flip()
print("up", flush=True)
"""
GAME = """
from game.cli import main
from game.host.desktop import DesktopHost

def present(host, page, present=DesktopHost.present):
    present(host, page)
    if page.state == "turn":
        print("up", flush=True)
        sys.exit()

DesktopHost.present = present
main(["--deal", "1", "--speed", "instant"])
"""


def main() -> None:
    with ExitStack() as stack:
        environment = os.environ | {"PYGAME_HIDE_SUPPORT_PROMPT": "1", "SDL_AUDIODRIVER": "dummy"}
        bytecode = stack.enter_context(tempfile.TemporaryDirectory())
        environment |= {"PYTHONPYCACHEPREFIX": bytecode, "PYTHONDONTWRITEBYTECODE": ""}
        if sys.platform == "linux" and not environment.keys() & {"DISPLAY", "WAYLAND_DISPLAY"}:
            system.need({"Xvfb": "xvfb"})
            environment["DISPLAY"] = stack.enter_context(system.virtual_screen())
        # The first pair writes the bytecode, as an install does, and is left out.
        _, *tries = ([start(script, environment) for script in (GAME, BLANK_WINDOW)] for _ in range(TRIES + 1))
    ours, blank = zip(*tries, strict=True)
    lab.report("From the command to the player's turn", ours, "ms", "import pygame and a blank window", blank)


def start(script: str, environment: dict[str, str]) -> float:
    with tempfile.TemporaryDirectory() as saves:
        command, began = [sys.executable, "-c", AS_INSTALLED + script], time.perf_counter()
        environment = environment | {"LESENKA_DATA": saves}
        with subprocess.Popen(command, cwd=PROJECT, env=environment, stdout=subprocess.PIPE) as program:
            if not (program.stdout and program.stdout.readline()):
                raise RuntimeError("the window did not open")
            return 1000 * (time.perf_counter() - began)
