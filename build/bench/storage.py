"""Starting and saving a move with 10,000 stored deals, beside the same with 10; and the statistics of 100,000."""

import json
import os
import tempfile
import time
from collections.abc import Callable
from datetime import date, timedelta
from pathlib import Path

from playwright.sync_api import Page

from build.bench import lab
from build.soak import random_record
from game.app import App
from game.host.desktop import DesktopHost
from game.host.desktop_storage import DesktopStorage
from game.play.daily import Result
from game.play.match import Match
from game.play.profile import Profile
from game.play.settings import Settings
from game.play.setup import Setup
from game.rules.record.packed import pack
from game.store.documents import dump
from game.store.history import HistoryEntry, PastDeal, ReviewTotals, write_entry
from game.store.progress import Progress
from game.play.saved.transfer import write_export
from game.ui.kit.intents import Press

FEW, MANY = 10, 10_000
TRIES = 7
CROWDS = (10_000, 100_000)  # deals, at
DEALS_IN_A_FILE = 20

# It runs in the page too, so it is text. A start here is all that the game asks of its saved data before the table.
_TIMINGS = """
import time
from game.play.match import Match
from game.play.profile import Profile
from game.play.setup import Setup

def milliseconds(action, times=1):
    began = time.perf_counter()
    for _ in range(times):
        action()
    return (time.perf_counter() - began) * 1000 / times

def start_and_save(storage):
    start = milliseconds(lambda: Profile(storage()).matches, 20)
    profile, match = Profile(storage()), Match(Setup(), 1)
    for _ in range(30):
        match.play(match.view(match.mover).legal()[0], None)
    save = milliseconds(lambda: profile.save(match), 20)
    profile.abandon(match)
    return start, save
"""
_IN_PAGE = "import json\nfrom game.host.browser_storage import BrowserStorage\n"
_FILL = """async (texts) => {
  const request = indexedDB.open("lesenka");
  await new Promise((done) => (request.onsuccess = done));
  const transaction = request.result.transaction("history", "readwrite");
  for (const text of texts) transaction.objectStore("history").add(text);
  await new Promise((done) => (transaction.oncomplete = done));
  localStorage["lesenka:news"] = Math.random();
}"""
_OPEN_STATISTICS = """async () => {
  probe.frames.length = probe.longTasks.length = 0;
  const began = performance.now();
  document.querySelector("[data-id=statistics]").click();
  await probe.until(() => document.querySelector("[data-id=chart]"));
  const deals = document.getElementById("controls").innerHTML.match(/Deals: (\\d+)/)[1];
  return [Number(deals), performance.now() - began, probe.frames.map((frame) => frame.work)];
}"""


def history_of(deals: int) -> list[HistoryEntry]:
    """Reviewed deals, ten minutes apart. Their numbers differ, as real ones do, though their moves repeat."""
    setup = Setup()
    records = [random_record(number, setup.options) for number in range(1, 101)]
    history: list[HistoryEntry] = []
    for at in range(deals):
        record = records[at % len(records)]
        packed, finished = pack(record._replace(number=record.number if at >= deals - 100 else at + 1000)), 600 * at
        deal = PastDeal(
            f"{at:012x}-1-1", 1_600_000_000 + finished, "free", setup.options, setup.players, (0, 0, 0), False, packed
        )
        history += [deal, ReviewTotals(deal.id, 0.25, 99, 80)]
    return history


def export_of(deals: int) -> bytes:
    """With a daily result for every ten deals."""
    daily = {date(2020, 1, 1) + timedelta(day): Result((40, 30, 0), False) for day in range(deals // 10)}
    return write_export(Settings(tutorial_offered=True), Progress(frozenset(), daily), [], history_of(deals))


def _compare(place: str, whats: tuple[str, ...], measure: Callable[[int], list[float]]) -> None:
    # In turns, so that a busy moment of the machine falls on both alike.
    tries = [(measure(MANY), measure(FEW)) for _ in range(TRIES)]
    for at, what in enumerate(whats):
        many, few = ([pair[side][at] for pair in tries] for side in (0, 1))
        lab.report(f"{place}, {what} with {MANY:,} deals", many, "ms", f"with {FEW}", few)


def _desktop(exports: dict[int, bytes], scratch: Path) -> None:
    for deals, export in exports.items():
        profile = Profile(DesktopStorage(scratch / str(deals)))
        profile.import_(export)
        profile.save(Match(Setup(), 2))
    timings: dict[str, Callable[..., list[float]]] = {}
    exec(_TIMINGS, timings)

    def measure(deals: int) -> list[float]:
        return timings["start_and_save"](lambda: DesktopStorage(scratch / str(deals)))

    _compare("Desktop", ("opening the saved data", "saving a move"), measure)


def _python(page: Page, code: str) -> object:
    return page.evaluate("code => lesenkaPython.runPython(code)", _TIMINGS + _IN_PAGE + code)


def _browser(exports: dict[int, bytes]) -> None:
    with lab.open_lab() as bench, bench.page("") as few, bench.page("") as many:
        pages = {FEW: few, MANY: many}
        for deals, page in pages.items():
            lab.reached(page, "menu")
            _python(page, "profile = Profile(BrowserStorage())")
            page.wait_for_function("lesenkaPython.runPython('profile.read_history()')", polling=50)
            took = _python(page, f"milliseconds(lambda: profile.import_({exports[deals]!r}))")
            page.wait_for_function("localStorage['lesenka:news']", polling=50)
            print(f"Browser, importing {deals:,} deals ({len(exports[deals]) / 1e6:.2f} MB): {took:,.0f} ms")

        def measure(deals: int) -> list[float]:
            page = pages[deals]
            page.goto(f"{bench.url}?deal=1&speed=instant", wait_until="commit")
            playable = lab.reached(page, "turn")
            timed = json.loads(str(_python(page, "json.dumps(start_and_save(BrowserStorage))")))
            return [playable, *timed]

        _compare("Browser", ("from the link to the turn", "opening the saved data", "saving a move"), measure)


def _files(deals: int) -> list[str]:
    lines = [dump(write_entry(entry)) for entry in history_of(deals)]
    return ["\n".join(lines[at : at + 2 * DEALS_IN_A_FILE]) for at in range(0, len(lines), 2 * DEALS_IN_A_FILE)]


def _tell(place: str, deals: int, took: float, frames: list[float]) -> None:
    print(
        f"{place}, statistics of {deals:,} deals: {took / 1000:,.1f} s, {took / deals * 1000:,.0f} µs a deal; "
        f"longest of {len(frames):,} frames {max(frames):.0f} ms, {sum(work > 50 for work in frames)} over 50 ms",
        flush=True,
    )


def _desktop_statistics(files: list[str]) -> None:
    """The real window, on SDL's dummy screen. The first opening merges the files, and the second finds them merged."""
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    with tempfile.TemporaryDirectory() as scratch:
        (folder := Path(scratch, "history")).mkdir()
        for at, text in enumerate(files):
            (folder / f"2026-01-01-{at:08x}.jsonl").write_bytes(f"{text}\n".encode())
        for _ in range(2):
            count, app = len(list(folder.iterdir())), App(DesktopHost(storage=DesktopStorage(Path(scratch))))
            app.frame(time.perf_counter())
            app.handle(Press("statistics"))
            frames, is_busy, busiest = [], True, 0.0
            while is_busy:
                used = time.thread_time()
                is_busy = app.frame(began := time.perf_counter())
                frames.append((time.perf_counter() - began) * 1000)
                busiest = max(busiest, time.thread_time() - used)
            _tell(f"Desktop, {count:,} files", app.shell.profile.statistics().fair.deals, sum(frames), frames)
            print(f"  the most CPU in one frame: {busiest * 1000:.0f} ms")


def _browser_statistics(files: list[str]) -> None:
    with lab.open_lab() as bench, bench.page("") as page:
        lab.reached(page, "menu")
        for at in range(0, len(files), 500):
            page.evaluate(_FILL, files[at : at + 500])
        _tell(f"Browser, {len(files):,} entries", *page.evaluate(_OPEN_STATISTICS))


def main() -> None:
    exports = {deals: export_of(deals) for deals in (FEW, MANY)}
    with tempfile.TemporaryDirectory() as scratch:
        _desktop(exports, Path(scratch))
    _browser(exports)
    for deals in CROWDS:
        files = _files(deals)
        _desktop_statistics(files)
        _browser_statistics(files)
