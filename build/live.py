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
_FIRST = 'document.querySelector(`button[data-id^="{}"]:not([aria-disabled=true])`)'
_OFFER, _CARD = _FIRST.format("move"), _FIRST.format("card")
_PICK = f"void ({_OFFER} || {_CARD}.click())"  # a discard, unless a move is offered
# Returns the time of the press.
_MOVE = f"""async () => {{
  const pressed = Date.now();
  {_OFFER}.click();
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  return pressed;
}}"""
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
            page.evaluate(_PICK)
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


def delays(phones: Phones) -> dict[str, list[int]]:
    """Milliseconds from each press to the next paint, over one deal."""
    found: dict[str, list[int]] = {"the other devices": [], "the mover's own": []}
    while mover := phones.mover():
        mover.wait_for_timeout(1500)  # for the last move to have been shown everywhere
        mover.evaluate(_PICK)
        mover.wait_for_timeout(400)
        for page in phones.pages:
            page.evaluate(_WATCH)
        pressed = mover.evaluate(_MOVE)
        mover.wait_for_timeout(600)
        for page in phones.pages:
            painted = page.evaluate("painted")
            if painted and painted[0] >= pressed:  # or else it was still moving
                found["the mover's own" if page is mover else "the other devices"].append(painted[0] - pressed)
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
            for where, found in delays(phones).items():
                told = f"median {statistics.median(found):.0f} ms, longest {max(found)} ms, of {len(found)}"
                print(f"{relay.__name__}, {where}: {told}; load average {os.getloadavg()[0]:.1f}", flush=True)
            browser.close()
            server.shutdown()
    return 0


if __name__ == "__main__":
    sys.exit(main())
