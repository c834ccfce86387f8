"""Time and bytes from a link to a playable table."""

import gzip

from build.bench import lab
from game.web import pins, runtime

TRIES = 7
SLOW_LINE = {"offline": False, "latency": 150, "downloadThroughput": 1_600_000 / 8, "uploadThroughput": 750_000 / 8}


def main() -> None:
    with lab.open_lab() as bench:
        print(f"Chromium {bench.browser.version}")

        def cold(path: str, state: str) -> float:
            lab.Counting.sent = 0
            with bench.page(path) as page:
                return lab.reached(page, state)

        # In turns, so that a busy moment of the machine falls on all three alike.
        runs = [("stock/", "printed"), ("", "menu"), ("?deal=1&speed=instant", "turn")]
        stock, menu, table = zip(*([cold(*run) for run in runs] for _ in range(TRIES)), strict=True)
        sent = lab.Counting.sent
        lab.report("Cold start to the menu", menu, "ms", "stock Pyodide to print(1)", stock)
        lab.report("Cold start to the player's turn", table, "ms", "stock Pyodide to print(1)", stock)

        folder = runtime.find()
        stock_files = [*(folder / name for name in pins.PYODIDE), runtime.pygame_archive(folder)]
        gzipped = sum(len(gzip.compress(file.read_bytes())) for file in stock_files)
        baseline = "stock Pyodide and this pygame-ce, gzipped"
        lab.report(
            "Bytes before play, from a host that does not compress", [sent / 1e6], "MB", baseline, [gzipped / 1e6]
        )

        with bench.page("empty.html") as page:
            page.context.new_cdp_session(page).send("Network.emulateNetworkConditions", SLOW_LINE)
            page.goto(bench.url, wait_until="commit")
            playable = lab.reached(page, "menu")
            painted = page.evaluate("performance.getEntriesByName('first-contentful-paint')[0].startTime")
            print(f"At 1.6 Mbit/s: title and rules after {painted:,.0f} ms, the menu after {playable:,.0f} ms")
