"""The WebAssembly heap over a hundred deals."""

from playwright.sync_api import Page
from tqdm import trange

from build.bench import lab

DEALS = 100
# Frames follow one another without waiting for the screen.
HURRY = """{
  const { port1, port2 } = new MessageChannel(), waiting = [];
  let time = 0;
  port1.onmessage = () => waiting.shift()((time += 16));
  probe.nextFrame = (callback) => (waiting.push(callback), port2.postMessage(0));
}"""
NEXT_DEAL = """async () => {
  await probe.play();
  await probe.until(() => document.querySelector("[data-id=again]"));
  document.querySelector("[data-id=again]").click();
  await probe.until(() => document.body.dataset.state === "turn");
  probe.frames = [];
}"""


def main() -> None:
    with lab.open_lab() as bench:
        with bench.page("stock/") as page:
            lab.reached(page, "printed")
            stock = heap(page)
        with bench.page("?deal=1&speed=instant", script=HURRY) as page:
            lab.reached(page, "turn")
            after = {}
            for deal in trange(1, DEALS + 1, unit="deal", leave=False, disable=None):
                page.evaluate(NEXT_DEAL)
                if deal in (10, DEALS):
                    after[deal] = heap(page), objects(page)
        for deal, (size, count) in after.items():
            lab.report(
                f"After deal {deal} ({count:,} Python objects)", [size], "MB", "stock Pyodide, no pygame", [stock]
            )


def heap(page: Page) -> float:
    return float(page.evaluate("lesenkaPython._module.HEAP8.length")) / 1e6


def objects(page: Page) -> int:
    """The heap grows in large steps, which could hide a small leak."""
    return int(
        page.evaluate(
            "lesenkaPython.runPython('import gc; gc.collect(); len(gc.get_objects()) + gc.get_freeze_count()')"
        )
    )
