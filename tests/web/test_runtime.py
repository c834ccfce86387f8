"""The routes to the runtime. A loopback server with small stand-in files plays the official release."""

import threading

import pytest

from game.cli import main
from game.web import BuildError, library, official, pins, runtime, source
from game.web.server import Handler

RELEASE = {name: name.encode() * 50 for name in pins.PYODIDE}
RELEASE[pins.WHEEL] = library.write_zip({"pygame/base.cpython-313-wasm32-emscripten.so": b"\0asm"})


class Cutting(Handler):
    def send_file(self, data):
        self.send_response(200)
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data[:10])


class Stalling(Handler):
    def send_file(self, data):
        threading.Event().wait(1)


@pytest.fixture(autouse=True)
def publish(monkeypatch, serve, empty_cache):
    def start(files=RELEASE, handler=Handler):
        server = serve(files, handler)
        monkeypatch.setenv("LESENKA_PYODIDE_URL", server.url)
        return server

    monkeypatch.setattr(pins, "OFFICIAL", {name: pins.digest(data) for name, data in RELEASE.items()})
    monkeypatch.setattr(pins, "PYODIDE", {name: pins.OFFICIAL[name] for name in pins.PYODIDE})
    monkeypatch.setenv("LESENKA_RUNTIME", "official")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    start({})  # so that no test can reach the real release
    return start


def test_the_release_is_downloaded_once_and_then_comes_from_the_cache(publish):
    server = publish()
    folder = runtime.find()
    assert {name: (folder / name).read_bytes() for name in RELEASE} == RELEASE
    assert library.pygame_module(folder) == b"\0asm"
    server.files.clear()
    assert runtime.find() == folder


def test_a_damaged_cache_is_downloaded_again(publish):
    publish()
    (runtime.find() / "pyodide.js").write_bytes(b"rot")
    assert (runtime.find() / "pyodide.js").read_bytes() == RELEASE["pyodide.js"]


@pytest.mark.parametrize(
    ("files", "handler", "cause"),
    [
        (RELEASE | {"pyodide.asm.wasm": b"<html>Log in</html>"}, Handler, r"pyodide\.asm\.wasm from .* is corrupt"),
        ({name: RELEASE[name] for name in pins.PYODIDE}, Handler, r"pygame_ce-.*\.whl: HTTP Error 404"),
        (RELEASE, Cutting, r"pyodide\.js: the connection closed after 10 of 500 bytes"),
    ],
)
def test_a_bad_download_is_named_and_leaves_no_cache(publish, empty_cache, files, handler, cause):
    publish(files, handler)
    with pytest.raises(BuildError, match=cause):
        runtime.find()
    assert not list((empty_cache / "runtime").iterdir())


def test_a_silent_server_is_given_up(publish, monkeypatch):
    monkeypatch.setattr(official, "PATIENCE", 0.05)
    publish(RELEASE, Stalling)
    with pytest.raises(BuildError, match=r"pyodide\.js: .*timed out"):
        runtime.find()


def test_with_no_setting_a_failed_download_falls_through_to_source(publish, monkeypatch, capsys):
    monkeypatch.delenv("LESENKA_RUNTIME")
    monkeypatch.setattr(source, "build", lambda folder: (folder / source.ARCHIVE).touch())
    folder = runtime.find()
    assert runtime.pygame_archive(folder).name == source.ARCHIVE
    (line,) = capsys.readouterr().err.splitlines()
    assert "Compiling the runtime instead" in line and "404" in line
    publish()
    assert runtime.find() == folder


def test_the_source_route_names_the_tools_that_it_lacks(monkeypatch, tmp_path):
    monkeypatch.setenv("LESENKA_RUNTIME", "source")
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(BuildError, match=r"needs apt-get .* and micromamba"):
        runtime.find()


def test_a_folder_is_checked_against_the_pins(monkeypatch, tmp_path):
    for name, data in RELEASE.items():
        (tmp_path / name).write_bytes(data)
    monkeypatch.setenv("LESENKA_RUNTIME", str(tmp_path))
    assert runtime.find() == tmp_path
    (tmp_path / pins.WHEEL).rename(tmp_path / source.ARCHIVE)
    assert runtime.find() == tmp_path
    (tmp_path / "pyodide.js").write_bytes(b"another version")
    with pytest.raises(BuildError, match=r"pyodide\.js from .* is corrupt"):
        runtime.find()


@pytest.mark.parametrize("command", [["build"], ["web", "--no-open", "--port", "0"]])
def test_the_commands_report_a_mistyped_route_in_one_line(monkeypatch, capsys, command):
    monkeypatch.setenv("LESENKA_RUNTIME", "sorce")
    assert main(command) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert "must be official, source or a folder" in line
