"""What must hold of any screen at rest, whatever its size, language and size of text."""

from itertools import combinations

from game.play.memory import MemoryStorage
from game.play.profile import Profile
from game.ui.kit.focus import on_screen
from game.ui.kit.items import Text
from game.ui.kit.looks import TEXT_SCALES
from game.ui.kit.theme import TOUCH

SLACK = 0.6  # points; less than a pixel


def with_settings(**settings):
    Profile(storage := MemoryStorage()).change(**settings)
    return storage


def overlap(one, other, slack=SLACK):
    across = min(one.right, other.right) - max(one.x, other.x)
    down = min(one.bottom, other.bottom) - max(one.y, other.y)
    return across > slack and down > slack


def within(inner, outer):
    outer = outer.inset(-SLACK)
    return outer.x <= inner.x and outer.y <= inner.y and inner.right <= outer.right and inner.bottom <= outer.bottom


def faults(driver):
    """At every size of text. The screen is left as it was."""
    shell, found = driver.shell, []
    own, scroll = shell.text_scale, shell.top.scroll
    for name, scale in sorted(TEXT_SCALES.items(), key=lambda size: size[1] == own):
        shell.text_scale, shell.top.scroll = scale, scroll
        shell.refresh()
        shell.redraw()
        faults = [*control_faults(shell.page(), driver.host.screen), *text_faults(driver)]
        found += [f"{name} text: {fault}" for fault in faults]
    return found


def control_faults(page, viewport):
    if len({control.id for control in page.controls}) < len(page.controls):
        yield f"an id is used twice: {sorted(control.id for control in page.controls)}"
    pressable = [control for control in page.controls if control.focusable]
    for control in pressable:
        room = page.scroller.rect._replace(h=page.scroller.height) if control.scrolls else viewport.safe
        if min(control.rect.w, control.rect.h) * page.zoom < TOUCH - SLACK:
            yield f"{control.id} is too small for a finger: {control.rect}"
        if not within(control.rect, room):
            yield f"{control.id} leaves the screen: {control.rect}"
        if not control.label.strip():
            yield f"{control.id} has no name"
    for one, other in combinations(pressable, 2):
        if one.scrolls == other.scrolls and overlap(on_screen(one, 0), on_screen(other, 0)):
            yield f"{one.id} overlaps {other.id}"


def text_faults(driver):
    layers = driver.shell.scenes[-1].layers(0)
    for clip in {layer.clip for layer in layers}:
        texts = [item for layer in layers if layer.clip == clip for item in layer.items if isinstance(item, Text)]
        room = clip._replace(h=1e6) if clip else driver.host.screen.safe
        for text in texts:
            if text.text.endswith("…") and not any(text.text in control.label for control in driver.controls.values()):
                yield f"{text.text!r} is cut short"
            if not within(ink(text), room):
                yield f"{text.text!r} leaves the screen"
        for one, other in combinations(texts, 2):
            if overlap(ink(one), ink(other)):
                yield f"{one.text!r} runs into {other.text!r}"


def ink(text):
    """A line's rectangle without its leading."""
    return text.rect.middle(text.rect.w, text.font.size * 0.7)


def items(driver, kind):
    """Those of the top screen, in the order of painting."""
    return [item for layer in driver.shell.scenes[-1].layers(0) for item in layer.items if isinstance(item, kind)]
