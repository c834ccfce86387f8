"""What the browser does while the game waits for the player."""

from playwright.sync_api import Page

from build.bench import lab

SECONDS = 4
TRIES = 3
AT_REST = "performance.now() - probe.frames.at(-1).time > 1000"


def main() -> None:
    with lab.open_lab() as bench:
        with bench.page("?deal=1&speed=instant") as page:
            turn = lab.reached(page, "turn")
            page.wait_for_function(AT_REST, polling=500)
            print(f"At rest {page.evaluate('probe.frames.at(-1).time') - turn:,.0f} ms into the player's turn")
            page.evaluate("probe.redraws = 0; probe.frames = []")
            ours = [load(bench, page) for _ in range(TRIES)]
            frames, redraws = page.evaluate("[probe.frames.length, probe.redraws]")
        with bench.page("empty.html") as page:
            page.wait_for_timeout(SECONDS * 1000)  # for the game's tab to finish closing
            empty = [load(bench, page) for _ in range(TRIES)]
        print(f"In the next {SECONDS * TRIES} s: {frames} frames, {redraws} redraws")
        lab.report("All of the browser's processes", ours, "% of a core", "an empty page", empty)


def load(bench: lab.Lab, page: Page) -> float:
    session = bench.browser.new_browser_cdp_session()

    def used() -> dict[int, float]:
        return {each["id"]: each["cpuTime"] for each in session.send("SystemInfo.getProcessInfo")["processInfo"]}

    before = used()
    page.wait_for_timeout(SECONDS * 1000)
    return 100 * sum(seconds - before.get(process, 0) for process, seconds in used().items()) / SECONDS
