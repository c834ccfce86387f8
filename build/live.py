"""Plays at a live table in three browsers, and measures how soon a move starts to show on the other two."""

import os
import statistics
import sys
import threading
import time
from collections.abc import Callable, Sequence

from playwright.sync_api import Locator, Page, sync_playwright

from build import chromium, relays
from game.web import site
from game.web.bytecode import Files
from game.web.server import Server

BUILT_IN = "ws://127.0.0.1:1"  # `Phones.site` puts the port in
_PATIENCE = 120  # seconds
# A move that is offered, or else a discard. Returns the time of the press.
_MOVE = """async () => {
  const first = (prefix) => document.querySelector(`button[data-id^="${prefix}"]:not([aria-disabled=true])`);
  const frame = () => new Promise(requestAnimationFrame);
  if (!first("move")) first("card").click();
  await frame().then(frame);
  const pressed = Date.now();
  first("move").click();
  await frame().then(frame);
  return pressed;
}"""
# Notes when the canvas is next painted. It rests while a friend is to move.
_WATCH = """() => {
  const canvas = CanvasRenderingContext2D.prototype, put = (window.put ??= canvas.putImageData);
  window.painted = [];
  canvas.putImageData = function (...patch) { painted.push(Date.now()); put.apply(this, patch); };
}"""


def control(page: Page, id: str) -> Locator:
    return page.locator(f'[data-id="{id}"]')


class Phones:
    """The first is the host's."""

    def __init__(self, pages: Sequence[Page]) -> None:
        self.pages = pages

    @staticmethod
    def site(files: Files, port: int) -> Files:
        return files | {"index.html": files["index.html"].replace(BUILT_IN.encode(), b"ws://127.0.0.1:%d" % port)}

    def open(self, url: str, query: str = "?speed=instant") -> None:
        self._query = query
        self.pages[0].goto(url + query)
        self._press(self.pages[0], "friends")

    def gather(self, names: Sequence[str], length: str, look: Callable[[Page], object]) -> None:
        host, *guests = self.pages
        self._press(host, "together")
        link = control(host, "invite-link").input_value().replace("#", f"{self._query}#")
        for page in guests:
            page.goto(link, wait_until="commit")
        control(host, "name").fill(names[0])
        self._press(host, "terms", "deck-36", f"match-{length}", "done")
        for page, name in zip(guests, names[1:], strict=True):
            control(page, "name").fill(name)
            look(page)
            self._press(page, "join")
            host.get_by_text(name, exact=True).first.wait_for(state="attached")
        look(host)

    def start(self) -> None:
        self._press(self.pages[0], "start-table")

    def hand(self, page: Page) -> list[str]:
        return list(page.locator('button[data-id^="card"]').evaluate_all("all => all.map(it => it.dataset.id)"))

    def mover(self) -> Page | None:
        """Waits for somebody's turn. None once everybody has the result."""
        states: list[str] = []

        def rests() -> bool:
            states[:] = [page.evaluate("document.body.dataset.state") for page in self.pages]
            assert "error" not in states, self.pages[states.index("error")].input_value("#cover-report")
            return "turn" in states or set(states) == {"over"}

        self.wait(rests)
        return self.pages[states.index("turn")] if "turn" in states else None

    def play(self, moves: int = 200) -> None:
        for _ in range(moves):
            if not (page := self.mover()):
                return
            page.evaluate(_MOVE)

    def wait(self, is_done: Callable[[], bool]) -> None:
        until = time.monotonic() + _PATIENCE
        while not is_done():
            assert time.monotonic() < until, "the table is stuck"
            self.pages[0].wait_for_timeout(40)

    def _press(self, page: Page, *ids: str) -> None:
        """As a script, whose press is never too early."""
        for id in ids:
            control(page, id).dispatch_event("click", timeout=_PATIENCE * 1000)


def delays(phones: Phones) -> list[int]:
    """Milliseconds from each press to the first paint on each other device, over one deal."""
    found = []
    while mover := phones.mover():
        others = [page for page in phones.pages if page is not mover]
        mover.wait_for_timeout(1500)  # for the last move to have been shown everywhere
        for page in others:
            page.evaluate(_WATCH)
        pressed = mover.evaluate(_MOVE)
        mover.wait_for_timeout(500)
        for page in others:
            painted = page.evaluate("painted")
            if painted and painted[0] >= pressed:  # or else it was still moving
                found.append(painted[0] - pressed)
    return found


def main() -> int:
    files = site.build(relay=BUILT_IN).site
    for relay in (relays.amqtt, relays.mosquitto):
        with relay(port := relays.free_port()), Server(Phones.site(files, port)) as server, sync_playwright() as tools:
            threading.Thread(target=server.serve_forever, daemon=True).start()
            browser = chromium.launch(tools)
            phones = Phones([browser.new_page(viewport={"width": 390, "height": 760}) for _ in range(3)])
            phones.open(server.url, "")
            phones.gather(["Anna", "Boris", "Vera"], "single", lambda page: None)
            phones.start()
            found = sorted(delays(phones))
            told = f"median {statistics.median(found):.0f} ms, longest {found[-1]} ms, of {len(found)}"
            print(f"{relay.__name__}: {told}; load average {os.getloadavg()[0]:.1f}", flush=True)
            browser.close()
            server.shutdown()
    return 0


if __name__ == "__main__":
    sys.exit(main())
