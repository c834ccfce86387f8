"""The default route to the runtime, and the page's proof that a runtime can draw."""

import gzip

import pytest
from playwright.sync_api import expect

from game.web import BuildError, fonts, library, pins, proof, runtime, site
from game.web.server import Handler

# What the official wheel has beside the module and the package's top-level files.
BESIDES = [
    "pygame/_sdl2/__init__.py",
    "pygame/_sdl2/video.pyi",
    "pygame/base.pyi",
    "pygame/examples/aliens.py",
    "pygame/freesansbold.ttf",
    "pygame/tests/base_test.py",
    f"pygame_ce-{pins.PYGAME_VERSION}.dist-info/RECORD",
]


class Mirror(Handler):
    """Passes on the files as Pyodide's origin stores them: gzipped, and labelled so."""

    def send_file(self, data):
        super().send_file(gzip.compress(data, 1))

    def end_headers(self):
        self.send_header("Content-Encoding", "gzip")
        super().end_headers()


def test_a_deal_plays_on_a_real_module_that_came_by_the_default_route(
    serve, monkeypatch, tmp_path, new_page, play_deal
):
    folder = runtime.find()
    wheel = dict.fromkeys(BESIDES, b"") | library.read_zip(runtime.pygame_archive(folder))
    release = {name: (folder / name).read_bytes() for name in pins.PYODIDE} | {pins.WHEEL: library.write_zip(wheel)}
    monkeypatch.setitem(pins.OFFICIAL, pins.WHEEL, pins.digest(release[pins.WHEEL]))
    monkeypatch.delenv("LESENKA_RUNTIME", raising=False)
    monkeypatch.setenv("LESENKA_CACHE", str(tmp_path))
    monkeypatch.setenv("LESENKA_PYODIDE_URL", serve(release, Mirror).url)
    monkeypatch.setenv("no_proxy", "127.0.0.1")

    files = site.build().site
    assert runtime.route(runtime.find()) == "official"
    assert b"mpg123" in files["licences.txt"]
    page = new_page()
    page.goto(f"{serve(files).url}?deal=7&deck=36&speed=instant")
    assert play_deal(page) > 3


# A name misspelt inside the module leaves it loadable, and takes away one thing that the game needs.
FAULTS = {
    "no module": ("pygame-ce", b"\0asm", b"html"),
    "no function": ("pygame-ce", b"load_sized_svg", b"load_sized_xxx"),
    "wrong picture": ("SDL_image (SVG)", b"viewBox\0", b"xxxxxxx\0"),
    "no font": ("SDL_ttf (text)", b"", b""),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_runtime_that_cannot_draw_is_named_by_the_build_and_by_the_page(fault, monkeypatch, serve, new_page):
    part, right, wrong = FAULTS[fault]
    folder = runtime.find()
    module = library.pygame_module(folder).replace(right, wrong)
    monkeypatch.setattr(library, "pygame_module", lambda _: module)
    if fault == "no font":
        monkeypatch.setattr(fonts, "cut", lambda: {"assets/fonts/sans.ttf": b"no font"})
    with pytest.raises(BuildError) as refusal:
        site.build()
    assert f"{part}:" in str(refusal.value) and runtime.way_out(folder) in str(refusal.value)

    monkeypatch.setattr(proof, "check", lambda *_: None)  # as on a machine without Node.js
    page = new_page()
    page.goto(serve(site.build().site).url)
    expect(page.get_by_role("alert")).to_contain_text(f"does not work: {part}.")
    expect(page.get_by_role("alert")).to_contain_text(runtime.way_out(folder))
    page.errors.clear()
