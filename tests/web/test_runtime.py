"""The routes to the runtime. A loopback server with small stand-in files plays the official release."""

import gzip
import ssl
import sys
import threading

import pytest
import trustme

from game.cli import main
from game.web import BuildError, library, official, pins, runtime, source
from game.web.server import Handler, Server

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


class Encoding(Handler):
    """Redirects once, and then sends the file gzipped and labelled so."""

    def send_file(self, data):
        arrived = self.path.endswith("?stored")
        self.send_response(200 if arrived else 302)
        self.send_header(*("Content-Encoding", "gzip") if arrived else ("Location", f"{self.path}?stored"))
        self.end_headers()
        self.wfile.write(gzip.compress(data))


class Proxy(Handler):
    @property
    def name(self):
        return self.path.rpartition("/")[2] if self.path.startswith("http://") else ""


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


def test_a_mirror_may_redirect_and_encode(publish):
    publish(RELEASE, Encoding)
    assert (runtime.find() / "pyodide.js").read_bytes() == RELEASE["pyodide.js"]


def test_a_mirror_may_be_a_folder(monkeypatch, tmp_path):
    (mirror := tmp_path / "моё зеркало").mkdir()
    for name, data in RELEASE.items():
        (mirror / name).write_bytes(data)
    monkeypatch.setenv("LESENKA_PYODIDE_URL", mirror.as_uri())
    assert (runtime.find() / "pyodide.js").read_bytes() == RELEASE["pyodide.js"]


def test_the_users_proxy_is_used(serve, monkeypatch):
    monkeypatch.setenv("http_proxy", serve(RELEASE, Proxy).url)
    monkeypatch.setenv("no_proxy", "elsewhere.example")
    assert (runtime.find() / "pyodide.js").read_bytes() == RELEASE["pyodide.js"]  # the mirror itself has nothing


def test_certificates_are_checked_against_the_systems(monkeypatch, tmp_path):
    authority, context = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    with Server(RELEASE) as server:
        server.socket = context.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        monkeypatch.setenv("LESENKA_PYODIDE_URL", server.url.replace("http:", "https:"))
        try:
            with pytest.raises(BuildError, match=r"(?i)can't download https://.*certificate"):
                runtime.find()
            if sys.platform == "linux":  # elsewhere a test can't add to the system's certificates
                authority.cert_pem.write_to_path(tmp_path / "roots.pem")
                monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "roots.pem"))
                assert (runtime.find() / "pyodide.js").read_bytes() == RELEASE["pyodide.js"]
        finally:
            server.shutdown()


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
    monkeypatch.setattr(source, "lacks", lambda: "")
    monkeypatch.setattr(source, "build", lambda folder: (folder / source.ARCHIVE).touch())
    folder = runtime.find()
    assert runtime.pygame_archive(folder).name == source.ARCHIVE
    (line,) = capsys.readouterr().err.splitlines()
    assert "Compiling the runtime instead" in line and "404" in line
    publish()
    assert runtime.find() == folder


def test_where_source_cannot_work_a_failed_download_is_the_whole_message(monkeypatch, tmp_path, capsys):
    monkeypatch.delenv("LESENKA_RUNTIME")
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(BuildError, match=r"404.*LESENKA_PYODIDE_URL") as refusal:
        runtime.find()
    assert "apt" not in str(refusal.value) + capsys.readouterr().err


def test_apt_without_a_debian_mirror_is_not_enough_for_source(monkeypatch):
    monkeypatch.setattr(source.shutil, "which", lambda name: name)
    monkeypatch.setattr(source.tools, "run", lambda *_, **__: "http://mirror.example/ubuntu/\n")
    assert source.lacks() == "apt-get with a Debian mirror"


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
