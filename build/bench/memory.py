"""The WebAssembly heap over two hundred deals."""

from playwright.sync_api import Page

from build.bench import lab

# Frames follow one another without waiting for the screen.
HURRY = """{
  const { port1, port2 } = new MessageChannel(), waiting = [];
  let time = 0;
  port1.onmessage = () => waiting.shift()((time += 16));
  probe.nextFrame = (callback) => (waiting.push(callback), port2.postMessage(0));
}"""
# A slow machine would drop to fewer pixels, and so measure less than a quick phone needs.
KEEP_PIXELS = """addEventListener("DOMContentLoaded", () => (lesenkaCanvas.frameTook = () => {}));"""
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
        for name, screen, stops in (("1280x720", lab.LAPTOP, (10, 100, 200)), ("Phone", lab.PHONE, (10,))):
            with bench.page("?deal=1&speed=instant", screen, HURRY + KEEP_PIXELS) as page:
                lab.reached(page, "turn")
                for deal in range(1, stops[-1] + 1):
                    page.evaluate(NEXT_DEAL)
                    if deal in stops:
                        what = f"{name}, after deal {deal} ({reached(page):.1f} MB reached, {objects(page):,} objects)"
                        what += f", at {page.evaluate('canvas.width / innerWidth'):g}x"
                        lab.report(what, [heap(page)], "MB", "stock Pyodide, no pygame", [stock])


def heap(page: Page) -> float:
    return float(page.evaluate("lesenkaPython._module.HEAP8.length")) / 1e6


def reached(page: Page) -> float:
    """The heap grows in large steps, which could hide a small leak. This is how far into it the allocator has gone."""
    return float(page.evaluate("lesenkaPython._module._sbrk(0)")) / 1e6


def objects(page: Page) -> int:
    count = "import gc; gc.collect(); len(gc.get_objects()) + gc.get_freeze_count()"
    return int(page.evaluate("count => lesenkaPython.runPython(count)", count))
