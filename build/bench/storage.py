"""A player of ten years, with 36,500 deals and 2,000 answers from 50 friends, beside one with 100 of each."""

import json
import os
import tempfile
import time
from datetime import date, timedelta
from pathlib import Path

from playwright.sync_api import Page

from build.bench import lab, past
from build.soak import random_record
from game.host.desktop import DesktopHost
from game.host.desktop_storage import DesktopStorage
from game.play import daily
from game.play.challenge.book import FRIENDS
from game.play.challenge.code import encode
from game.play.challenge.games import Challenge, Game, Sender
from game.play.memory import MemoryStorage
from game.play.profile import Profile
from game.play.saved.entries import PastDeal, Stamp
from game.play.setup import Setup
from game.play.snapshot import Snapshot
from game.rules.record.packed import Packed

FEW, MANY = 100, 36_500
ANSWERS = {FEW: 2, MANY: 40}  # from each friend
FRIEND_COUNT = 50
TRIES = 7
_DAY = 24 * 60 * 60

# An entry for each line, as years of play leave them.
_FILL = """async ([lines, slots]) => {
  const request = indexedDB.open("lesenka");
  await new Promise((done) => (request.onsuccess = done));
  const transaction = request.result.transaction("history", "readwrite");
  for (const line of lines) transaction.objectStore("history").add(line);
  await new Promise((done) => (transaction.oncomplete = done));
  for (const [slot, text] of Object.entries(slots)) localStorage[`lesenka:slot:${slot}`] = text;
}"""


def player_of(deals: int, answers: int) -> MemoryStorage:
    """Ten reviewed deals a day up to yesterday, one the daily deal. Their numbers differ; their moves repeat."""
    profile, setup, now = Profile(storage := MemoryStorage()), Setup(), int(time.time())
    records = [random_record(number, setup.options) for number in range(1, 101)]
    for at in range(deals):
        days_ago, is_daily = (deals - at - 1) // 10 + 1, at % 10 == 0
        number = daily.number_of(date.today() - timedelta(days_ago)) if is_daily else 100_000_000 + at
        deal = Packed.of(records[at % len(records)]._replace(number=number))
        game = Snapshot(f"{at:012x}", *(("daily", daily.SETUP) if is_daily else ("free", setup)), deal)
        stamp = Stamp(game.deal_id, deal.checksum, 0.25, 12, 60 + at % 40)
        profile.history.add([PastDeal(game.deal_id, now - days_ago * _DAY + at % 10 * 600, game), stamp])
    book = FRIENDS.empty._replace(marks={"0" * 8: 0})
    for record in records[:answers]:
        for friend in range(1, FRIEND_COUNT + 1):
            own, theirs = (
                Game(it, (record,), False) for it in (Sender("0" * 8), Sender(f"{friend:08x}", f"F{friend}"))
            )
            book = book.with_letter(challenge := Challenge(setup, 0, own, theirs), encode(challenge), now)
    profile.write(FRIENDS, lambda _: book)
    profile.change(tutorial_offered=True)
    return storage


def _report(place: str, whats: tuple[str, ...], tries: list[dict[int, list[float]]]) -> None:
    for at, what in enumerate(whats):
        many, few = ([both[deals][at] for both in tries] for deals in (MANY, FEW))
        lab.report(f"{place}, {what} with {MANY:,} deals", many, "ms", f"with {FEW}", few)


def _desktop(players: dict[int, MemoryStorage], scratch: Path) -> None:
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    for deals, player in players.items():
        data, began = Profile(player).export(), time.perf_counter()
        (profile := Profile(DesktopStorage(scratch / str(deals)))).import_(data)
        imported = time.perf_counter()
        assert profile.statistics().fair.deals == deals
        took = f"{imported - began:.1f} s, and {time.perf_counter() - imported:.1f} s to add them up"
        print(f"Desktop, importing {deals:,} deals ({len(data) / 1e6:.2f} MB): {took}", flush=True)
    host = DesktopHost(storage=MemoryStorage())

    def measure(deals: int, number: int) -> list[float]:
        return past.waits(host, lambda: DesktopStorage(scratch / str(deals)), number)

    # In turns, so that a busy moment of the machine falls on both alike. The first try only loads the code.
    tries = [{deals: measure(deals, number) for deals in players} for number in range(1, TRIES + 2)]
    _report("Desktop", past.WAITS, tries[1:])


def _python(page: Page, code: str) -> str:
    start = (
        f"{Path(past.__file__).read_text('utf-8')}\nimport json\nfrom game.host.browser_storage import BrowserStorage\n"
    )
    return str(page.evaluate("code => lesenkaPython.runPython(code)", start + code))


def _browser(players: dict[int, MemoryStorage]) -> None:
    with lab.open_lab() as bench, bench.page("") as few, bench.page("") as many:
        pages = {FEW: few, MANY: many}
        for deals, page in pages.items():
            lab.reached(page, "menu")
            page.evaluate(_FILL, [players[deals].lines.all, players[deals].texts])
            page.reload(wait_until="commit")
            lab.reached(page, "menu")
            began = time.perf_counter()
            page.wait_for_function("localStorage['lesenka:slot:career']", polling=200, timeout=600_000)
            print(
                f"Browser, adding up {deals:,} deals once, in idle frames: {time.perf_counter() - began:.1f} s",
                flush=True,
            )

        def measure(page: Page, number: int) -> list[float]:
            page.goto(f"{bench.url}?deal=777&speed=instant", wait_until="commit")
            playable = lab.reached(page, "turn")
            code = f"waits(host, BrowserStorage, {number + 100})\njson.dumps(waits(host, BrowserStorage, {number}))"
            return [playable, *json.loads(_python(page, code))]

        tries = [{deals: measure(page, number) for deals, page in pages.items()} for number in range(1, TRIES + 1)]
        _report("Browser", ("from the link to the turn", *past.WAITS), tries)


def main() -> None:
    players = {deals: player_of(deals, answers) for deals, answers in ANSWERS.items()}
    with tempfile.TemporaryDirectory() as scratch:
        _desktop(players, Path(scratch))
    _browser(players)
