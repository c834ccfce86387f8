"""Random taps, drags, keys and resizes through the real app. LESENKA_MONKEY=100000 sets how many in all."""

import os
from itertools import count
from random import Random

import pytest

from game.host.desktop_input import KEY_NAMES
from game.text import languages
from game.ui.kit import intents
from game.ui.kit.viewport import Viewport
from tests.driver import Driver
from tests.rules.tables import RECORDS

ACTIONS = 1000  # in one sitting
SITTINGS = int(os.environ.get("LESENKA_MONKEY", 3000)) // ACTIONS
KEYS = [*KEY_NAMES.values(), "backtab", *"1234567890cdefhlmprstu"]
SIZES = [(320, 568), (568, 320), (390, 760), (844, 390), (1000, 640), (640, 900), (200, 150), (900, 40), (1, 1)]
TEXTS = ["", " ", "<b>{name}</b>", "\x1b[2J\n", "Ш" * 99, "\u0301", "😀\ud83d", "{}", RECORDS[1].read_text("utf-8")]


def act(driver, random):
    page, safe = driver.host.page, driver.host.screen.safe
    x, y = random.uniform(-5, safe.w + 5), random.uniform(-5, safe.h + 5)
    pressable = [control for control in page.controls if control.focusable]
    # Left to chance, it would seldom get to the end of a deal.
    moves = [control for control in pressable if control.id.startswith(("move-", "card-"))]
    control = random.choice(moves if moves and page.state == "turn" and random.random() < 0.8 else pressable)
    kinds = {"press": 42, "tap": 10, "drag": 12, "key": 22, "resize": 2, "scroll": 3, "back": 1, "text": 1, "aim": 3}
    kind = random.choices(list(kinds), list(kinds.values()))[0]
    send = driver.app.handle
    if control.takes_text:
        send(intents.Edit(control.id, random.choice(TEXTS)))
    elif kind == "press":
        send(intents.Press(control.id, random.random() < 0.5))
    elif kind == "drag" and control.drags:
        send(intents.Drag(control.id, x, y, random.choice(["move", "drop", "drop", "cancel"])))
    elif kind in {"tap", "drag"}:
        send(intents.Tap(x, y))
    elif kind == "key":
        send(intents.Key(random.choice(KEYS)))
    elif kind == "resize":
        driver.host.screen = Viewport(*random.choice(SIZES), random.choice([0.5, 1, 1, 1.25]))
        driver.app.resize()
    elif kind == "scroll":
        send(intents.Scroll(random.uniform(-100, 2000)))
    elif kind == "back":
        send(intents.Back())
    elif kind == "text":
        data = [*driver.host.files.values(), *(text.encode(errors="replace") for text in TEXTS)]
        send(intents.Opened(random.choice(data)))
    else:
        send(random.choice([intents.Hover(control.id), intents.Focus(control.id, True)]))


def check_not_stuck(driver):
    """It comes to rest, never in the middle of a turn of the computer's, and Back leads out."""
    for _ in range(10):
        driver.settle()
        assert driver.state != "busy"
        if not driver.host.page.can_go_back:
            assert "play" in driver.controls
            return
        driver.app.handle(intents.Back())
    pytest.fail(f"Back does not lead out of {driver.host.page.title!r}")


@pytest.mark.parametrize("seed", range(SITTINGS))
def test_nothing_breaks_and_no_screen_is_stuck(seed, monkeypatch):
    random, screens = Random(seed), set()
    # New deals and the length of a slice of thought must follow the seed too, or no failure would come again.
    monkeypatch.setattr("os.urandom", Random(seed).randbytes)
    monkeypatch.setattr("game.ui.kit.slices.perf_counter", count(0, 0.001).__next__)
    query = f"deal={seed + 1}&deck=36&speed={random.choice(['instant', 'instant', 'fast'])}"
    driver = Driver(query, size=random.choice(SIZES), language=random.choice(list(languages())))
    for _ in range(ACTIONS):
        act(driver, random)
        for _ in range(random.choice([0, 1, 1, 2, 4])):
            if not driver.frame(random.choice([0.1, 0.1, 0.1, 0.016, 0, -0.005, 60])):
                break
        screens.add(type(driver.shell.top))
    check_not_stuck(driver)
    assert len(screens) > 3
