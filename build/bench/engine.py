"""The speed of the rules engine and of the master, natively and in Pyodide, beside RLCard's gin rummy."""

import io
import json
import threading
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from random import Random
from statistics import median
from typing import Any

from playwright.sync_api import sync_playwright

from build import chromium
from build.bench import lab, workload
from game.web import PROJECT, pins, runtime
from game.web.server import Server

SECONDS = 1.0
TRIES = 5
MASTER_DEALS = 12
SOURCES = ("game/__init__.py", "game/rules/**/*.py", "game/ai/*.py", "assets/ai/*", "build/bench/workload.py")
START = """async () => {
  window.python = await loadPyodide();
  python.unpackArchive(await (await fetch("source.zip")).arrayBuffer(), "zip");
  python.runPython("import json; from build.bench.workload import *");
}"""


def main() -> None:
    if find_spec("rlcard"):
        pairs = [[workload.rate(work, SECONDS) for work in (workload.random_deal, gin_rummy)] for _ in range(TRIES)]
        ours, theirs = zip(*pairs, strict=True)
        lab.report("Random decisions", ours, "a second", "RLCard's gin rummy", theirs)
    else:
        print('RLCard is not installed, so there is no baseline. To add it: pip install ".[bench]"')
    with pyodide() as evaluate:
        tries = [(evaluate(f"engine_rates({SECONDS})"), workload.engine_rates(SECONDS)) for _ in range(3)]
        for name in tries[0][1]:
            there, here = ([rates[name] for rates in side] for side in zip(*tries, strict=True))
            lab.report(f"In Pyodide, {name}", there, "a second", "natively", here)
        for where, times in (
            ("in Pyodide", evaluate(f"master_times({MASTER_DEALS})")),
            ("natively", workload.master_times(MASTER_DEALS)),
        ):
            for name, values in times.items():
                spread = f"99th percentile {lab.percentile(values, 0.99):.1f}, longest {max(values):.1f}"
                print(f"One {name} of the master's, {where}: median {median(values):.1f} ms, {spread}")


def gin_rummy(number: int) -> int:
    """As `random_deal`, on RLCard's game object with no environment around it."""
    from rlcard.games.gin_rummy.game import GinRummyGame

    game, random, decisions = GinRummyGame(), Random(number).random, 0
    game.init_game()
    while not game.is_over():
        legal = game.judge.get_legal_actions()
        game.step(legal[int(random() * len(legal))])
        decisions += 1
    return decisions


@contextmanager
def pyodide() -> Iterator[Callable[[str], Any]]:
    """A function that evaluates an expression over build.bench.workload, in Pyodide in Chromium."""
    folder, source = runtime.find(), io.BytesIO()
    with zipfile.ZipFile(source, "w") as archive:
        for path in (path for pattern in SOURCES for path in PROJECT.glob(pattern)):
            archive.write(path, path.relative_to(PROJECT))
    files = {name: (folder / name).read_bytes() for name in pins.PYODIDE}
    files |= {"source.zip": source.getvalue(), "index.html": b'<!doctype html><script src="pyodide.js"></script>'}
    with Server(files) as server, sync_playwright() as playwright, chromium.launch(playwright) as browser:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            page = browser.new_page()
            page.goto(server.url)
            page.evaluate(START)
            yield lambda code: json.loads(page.evaluate("code => python.runPython(code)", f"json.dumps({code})"))
        finally:
            server.shutdown()
