"""The two ways of stopping the game."""

import json
import os
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path
from random import Random

from playwright.sync_api import Frame, Page
from tqdm import trange

from game import ASSETS
from game.host.browser_storage import BrowserStorage
from game.host.desktop_storage import DesktopStorage

from .judge import Judge

_PLAYING = 0.8  # the longest that a life plays, in seconds
_EARLY = 0.1  # the share of stops that fall while the game starts
_UNSEEN = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
# sessionStorage outlives a reload.
_INSTALL = """(source) => {
  if (!location.search.includes("watched")) return;
  const tell = (line) => sessionStorage.setItem("told", (sessionStorage.getItem("told") ?? "") + line + "\\n");
  Object.defineProperty(window, "lesenkaPython", {
    set(python) {
      const { start } = lesenkaHost;
      lesenkaHost.start = (frame, send, opened, resize, ...rest) => {
        const watch = python.runPython(source + "\\nwatch", { globals: python.toPy({}) });
        start.call(lesenkaHost, watch(resize.__self__, frame, tell), send, opened, resize, ...rest);
        window.watched = true;
      };
    },
  });
}"""
_TAKE = "() => { const told = sessionStorage.getItem('told') ?? ''; sessionStorage.removeItem('told'); return told; }"


def kill_window(times: int, folder: Path, seed: int = 1) -> Counter[str]:
    """SIGKILL, or TerminateProcess on Windows: the game gets no chance to tidy up."""
    judge, dice, start_up = Judge(), Random(seed), 0.0
    command = [sys.executable, "-c", "from build.kills.witness import open_window; open_window()"]
    environment = os.environ | _UNSEEN | {"LESENKA_DATA": str(folder)}
    told = folder.with_name(f"{folder.name}-told")
    for life in trange(times + 1, unit="kill", disable=None):  # one life more, to see the last kill's outcome
        began = time.monotonic()
        with (
            told.open("wb") as out,
            subprocess.Popen(command, cwd=ASSETS.parent, env=environment, stdout=out, stderr=subprocess.PIPE) as game,
        ):
            try:
                if 0 < life < times and dice.random() < _EARLY:
                    time.sleep(dice.uniform(0.5, 1) * start_up)
                else:
                    while _awaited(life) not in told.read_text("utf-8") and game.poll() is None:
                        assert time.monotonic() < began + 120, "the game does not start"
                        time.sleep(0.01)
                    start_up = time.monotonic() - began
                    time.sleep(dice.uniform(0, _PLAYING))
                assert game.poll() is None, "the game stopped by itself"
            finally:
                game.kill()
                # On Windows a virtual environment's python.exe is a launcher. The pipe ends once the game has gone too.
                sys.stderr.write(game.communicate()[1].decode(errors="replace"))
        judge.hear(told.read_text("utf-8").split("\n")[:-1])
    return judge.close(DesktopStorage(folder))


def reload_page(times: int, page: Page, url: str, seed: int = 1) -> Counter[str]:
    judge, dice, start_up = Judge(), Random(seed), 0.0
    page.add_init_script(f"({_INSTALL})({json.dumps(Path(__file__).with_name('witness.py').read_text('utf-8'))})")
    page.goto(f"{url}?watched", wait_until="commit")
    for life in trange(times + 1, unit="reload", disable=None):
        began = time.monotonic()
        if 0 < life < times and dice.random() < _EARLY:
            time.sleep(dice.uniform(0.5, 1) * start_up)
        else:
            page.wait_for_function("window.watched || document.body?.dataset.state === 'error'", polling=50)
            start_up = time.monotonic() - began
            assert page.evaluate("document.body.dataset.state") != "error", page.input_value("#cover-report")
            if not life:
                page.wait_for_function("it => sessionStorage.told?.includes(it)", arg=_awaited(life), polling=50)
            judge.hear(page.evaluate(_TAKE).splitlines())
            time.sleep(dice.uniform(0, 2 * _PLAYING))
        if life < times:
            page.reload(wait_until="commit")

    bare = f"<link rel=icon href=data:,><script>{(ASSETS / 'web' / 'storage.js').read_text('utf-8')}</script>"
    page.route("**/bare", lambda route: route.fulfill(body=bare, content_type="text/html"))
    page.goto(f"{url}bare")
    judge.hear(page.evaluate(_TAKE).splitlines())
    return judge.close(storage_of(page))


def _awaited(life: int) -> str:
    """The first life lasts until a move is made, so that however slow the machine is, there is something to lose."""
    return '"shown"' if life else '"made"'


class Script:
    """A page's storage.js, called from this process."""

    isQuiet = False

    def __init__(self, frame: Page | Frame) -> None:
        self._frame = frame
        frame.evaluate("lesenkaStorage.open()")

    def call(self, *texts: str) -> str:
        return str(self._frame.evaluate("texts => lesenkaStorage.call(...texts)", list(texts)))


def storage_of(frame: Page | Frame) -> BrowserStorage:
    return BrowserStorage(Script(frame))
