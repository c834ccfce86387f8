"""The cost of a frame while cards move."""

from itertools import pairwise
from statistics import median
from typing import Any

from playwright.sync_api import Page

from build.bench import lab

TRIES = 3
Frames = list[dict[str, Any]]
PLAY_SIX_MOVES = """async () => {
  probe.frames = [];
  document.querySelector("[data-id=play]").click();
  await probe.play(6);
  await probe.until(() => document.body.dataset.state !== "busy");
  return [probe.frames, probe.presses];
}"""
SAME_DEAL = "lesenkaPython.runPython('import os; os.urandom = bytes')"
EMPTY_FRAMES = """async () => {
  for (let count = 0; count < 200; count++) await new Promise(requestAnimationFrame);
  return probe.frames.map((frame) => frame.time);
}"""
LONG_TASKS = """() => {
  const since = performance.getEntriesByName("lesenka-ready")[0].startTime;
  return probe.longTasks.filter((task) => task.startTime > since).map((task) => task.duration);
}"""


def main() -> None:
    with lab.open_lab() as bench:
        work, painting, gaps, empty, answers, lengths = zip(*(phone(bench) for _ in range(TRIES)), strict=True)
        what = "Phone at a quarter speed, 95th percentile"
        lab.report(f"{what} of work per frame while anyone deals or moves", work, "ms", "an empty page's frame", empty)
        lab.report(f"{what} of work in those that paint", painting, "ms", "an empty page's frame", empty)
        lab.report(f"{what} from frame to frame", gaps, "ms", "an empty page", empty)
        # Work that is spread over frames must not turn into waiting.
        frames, presses = six_moves(bench, is_slowed=False)
        what = "Phone at a quarter speed"
        lab.report(
            f"{what}, from a move's button to its first picture", answers, "ms", "full speed", [answer(frames, presses)]
        )
        lab.report(f"{what}, the dealing and six moves", lengths, "s", "full speed", [length(frames)])

        # A hint that comes before the coach has finished makes it think on in one go.
        for look in [0] * TRIES + [500] * TRIES:
            tasks = [f"{task:.0f} ms" for task in long_tasks(bench, look)]
            print(f"Tasks over 50 ms in a deal against masters, hints after {look} ms: {len(tasks)}", *tasks, sep=", ")


def long_tasks(bench: lab.Lab, look: int) -> list[float]:
    with bench.page("?deal=1&level=master&speed=fast") as page:
        lab.reached(page, "turn")
        page.evaluate("look => probe.play(Infinity, look)", look)
        page.wait_for_timeout(2000)  # the result is counted
        return list(page.evaluate(LONG_TASKS))


def phone(bench: lab.Lab) -> list[float]:
    """95th percentiles of work in moving frames and in those that paint, of their spacing and of an empty page's.

    After them come the time that a move takes to show, and that of the whole run.
    """
    frames, presses = six_moves(bench, is_slowed=True)
    moving = [frame for frame in frames if frame["next"] == "busy"]
    gaps = [after["time"] - frame["time"] for frame, after in pairwise(frames) if frame["next"] == "busy"]
    with bench.page("empty.html", lab.PHONE) as page:
        _slow_down(page)
        empty = [after - before for before, after in pairwise(page.evaluate(EMPTY_FRAMES))]
    work = [frame["work"] for frame in moving], [frame["work"] for frame in moving if frame["painted"]]
    return [*(lab.percentile(times, 0.95) for times in (*work, gaps, empty)), answer(frames, presses), length(frames)]


def six_moves(bench: lab.Lab, is_slowed: bool) -> tuple[Frames, list[float]]:
    """Every frame, and when each move's button was pressed."""
    with bench.page("?lang=en&deck=52&level=amateur", lab.PHONE) as page:
        lab.reached(page, "menu")
        page.evaluate(SAME_DEAL)
        if is_slowed:
            _slow_down(page)
        frames, presses = page.evaluate(PLAY_SIX_MOVES)
    return frames, presses


def answer(frames: Frames, presses: list[float]) -> float:
    ends = [frame["start"] + frame["work"] for frame in frames if frame["painted"]]
    return float(median(next(end for end in ends if end > pressed) - pressed for pressed in presses))


def length(frames: Frames) -> float:
    return float(frames[-1]["time"] - frames[0]["time"]) / 1000


def _slow_down(page: Page) -> None:
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
