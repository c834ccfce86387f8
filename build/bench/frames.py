"""The cost of a frame while cards move."""

from itertools import pairwise

from playwright.sync_api import Page

from build.bench import lab

TRIES = 3
PLAIN_BLITS = """probe.beforeFrame = () => {
  probe.beforeFrame = null;
  lesenkaPython.runPython("import pygame; pygame.RLEACCEL = pygame.BLEND_ALPHA_SDL2 = 0");
};"""
SIX_MOVES = "async () => { probe.listen(); probe.frames = []; await probe.play(6); return probe.frames }"
EMPTY_FRAMES = """async () => {
  for (let count = 0; count < 200; count++) await new Promise(requestAnimationFrame);
  return probe.frames.map((frame) => frame.time);
}"""


def main() -> None:
    with lab.open_lab() as bench:
        ours, plain = zip(*((dealing(bench, ""), dealing(bench, PLAIN_BLITS)) for _ in range(TRIES)), strict=True)
        lab.report("Work per frame while dealing, 1280x720, 95th percentile", ours, "ms", "plain alpha blits", plain)

        rivals, work, gaps, empty = zip(*(phone(bench) for _ in range(TRIES)), strict=True)
        what = "Phone at a quarter speed, 95th percentile"
        lab.report(f"{what} of work per frame, opponents moving", rivals, "ms", "an empty page's frame", empty)
        lab.report(f"{what} of work per frame, anyone moving", work, "ms", "an empty page's frame", empty)
        lab.report(f"{what} from frame to frame, opponents moving", gaps, "ms", "an empty page", empty)

        with bench.page("?deal=1&level=master&speed=fast") as page:
            table_is_up = lab.reached(page, "turn")
            page.evaluate("probe.play()")
            blocks = page.evaluate(
                "since => probe.longTasks.filter(t => t.startTime > since).map(t => t.duration)", table_is_up
            )
            print(
                f"Tasks over 50 ms in a deal against masters: {len(blocks)}",
                *(f"{block:.0f} ms" for block in blocks),
                sep=", ",
            )


def dealing(bench: lab.Lab, script: str) -> float:
    with bench.page("?deal=1", script=script) as page:
        lab.reached(page, "turn")
        return lab.percentile(
            page.evaluate("probe.frames.filter(f => f.state == 'busy').slice(1).map(f => f.work)"), 0.95
        )


def phone(bench: lab.Lab) -> list[float]:
    """95th percentiles of work in the opponents' frames and in all, and of their spacing and an empty page's."""
    with bench.page("?deal=1&lang=en", lab.PHONE) as page:
        lab.reached(page, "turn")
        _slow_down(page)
        frames = page.evaluate(SIX_MOVES)
    busy = [frame for frame in frames if frame["next"] == "busy"]
    rivals = [frame for frame in busy if not frame["told"].startswith("You")]
    gaps = [after["time"] - frame["time"] for frame, after in pairwise(frames) if frame in rivals]
    with bench.page("empty.html", lab.PHONE) as page:
        _slow_down(page)
        empty = [after - before for before, after in pairwise(page.evaluate(EMPTY_FRAMES))]
    work = ([frame["work"] for frame in some] for some in (rivals, busy))
    return [lab.percentile(times, 0.95) for times in (*work, gaps, empty)]


def _slow_down(page: Page) -> None:
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
