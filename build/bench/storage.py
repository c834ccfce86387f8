"""Starting and saving a move with 10,000 stored deals, beside the same with 10."""

import json
import tempfile
import time
from collections.abc import Callable
from datetime import date, timedelta
from pathlib import Path

from playwright.sync_api import Page

from build.bench import lab
from build.soak import random_record
from game.host.desktop_storage import DesktopStorage
from game.play.daily import Result
from game.play.match import Match
from game.play.profile import Profile
from game.play.settings import Settings
from game.play.setup import Setup
from game.rules.record.packed import pack
from game.store.history import HistoryEntry, PastDeal, ReviewTotals
from game.store.progress import Progress
from game.store.transfer import write_export

FEW, MANY = 10, 10_000
TRIES = 7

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
_SLICES = """async () => {
  const slice = lesenkaPython.runPython("profile = Profile(BrowserStorage()); profile.read_statistics");
  const began = performance.now();
  let longest = 0;
  for (let done = false; !done; await new Promise((next) => scheduler.postTask(next, { priority: "background" }))) {
    const start = performance.now();
    done = slice();
    longest = Math.max(longest, performance.now() - start);
  }
  return [performance.now() - began, longest, lesenkaPython.runPython("profile.statistics().fair.deals")];
}"""


def export_of(deals: int) -> bytes:
    """Reviewed deals at ten a day, one of them the daily deal."""
    setup = Setup()
    records = [random_record(number, setup.options) for number in range(1, 101)]
    kinds = [(record.positions()[-1].scores(), pack(record)) for record in records]
    history: list[HistoryEntry] = []
    for at in range(deals):
        scores, packed = kinds[at % len(kinds)]
        deal = PastDeal(
            f"{at:012x}-1-1", 1_700_000_000 + at, "free", setup.options, setup.players, scores, False, packed
        )
        history += [deal, ReviewTotals(deal.id, 0.25, 14)]
    daily = {date(2024, 1, 1) + timedelta(day): Result((40, 30, 0), False) for day in range(deals // 10)}
    return write_export(Settings(tutorial_offered=True), Progress(frozenset(), daily), [], history)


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
    began = time.perf_counter()
    counted = Profile(DesktopStorage(scratch / str(MANY))).statistics().fair.deals
    print(f"Desktop, reading and summing {counted:,} deals: {(time.perf_counter() - began) * 1000:,.0f} ms")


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
        read, longest, counted = many.evaluate(_SLICES)
        print(f"Browser, reading and summing {counted:,} deals: {read:,.0f} ms, in slices of at most {longest:.0f} ms")


def main() -> None:
    exports = {deals: export_of(deals) for deals in (FEW, MANY)}
    with tempfile.TemporaryDirectory() as scratch:
        _desktop(exports, Path(scratch))
    _browser(exports)
