import http.client

import pytest

from game.cli import main, web

SITE = {"index.html": b"<p>page", "game-0.bin": b"\x1f\x8b"}


def ask(server, path, method="GET", **headers):
    connection = http.client.HTTPConnection(*server.server_address)
    connection.request(method, path, headers=headers)
    reply = connection.getresponse()
    return reply.status, reply.getheader("Content-Type"), reply.read()


def test_it_listens_on_loopback_and_serves_the_site(serve):
    server = serve(SITE)
    assert server.socket.getsockname()[0] == "127.0.0.1"
    assert ask(server, "/?deal=7") == (200, "text/html; charset=utf-8", b"<p>page")
    assert ask(server, "/game-0.bin") == (200, "application/octet-stream", b"\x1f\x8b")
    assert ask(server, "/", "HEAD") == (200, "text/html; charset=utf-8", b"")


@pytest.mark.parametrize("path", ["/private.txt", "/../private.txt", "/%2e%2e/private.txt", "/..\\private.txt", "/x/"])
def test_it_serves_nothing_else(serve, tmp_path, monkeypatch, path):
    (tmp_path / "x").mkdir()
    for folder in (tmp_path, tmp_path / "x"):
        (folder / "private.txt").write_text("private", "utf-8")
    monkeypatch.chdir(tmp_path / "x")
    assert ask(serve(SITE), path)[0] == 404


def test_it_answers_only_to_its_own_name(serve):
    server = serve(SITE)
    assert ask(server, "/", Host="localhost:8352")[0] == 200
    assert ask(server, "/", Host="localhost.example")[0] == 403


def test_a_busy_port_is_named(serve, capsys):
    port = serve(SITE).server_address[1]
    assert main(["web", "--port", str(port)]) == 1
    assert f"can't serve on port {port}" in capsys.readouterr().err


def test_with_no_port_given_a_busy_one_is_passed_over(serve, monkeypatch):
    busy = serve(SITE).server_address[1]
    monkeypatch.setattr(web, "USUAL_PORTS", [busy])
    with web._listen({}, None) as server:
        assert server.server_address[1] != busy


@pytest.mark.parametrize("opens", [True, False])
def test_with_no_browser_it_says_to_open_the_address(monkeypatch, capsys, opens):
    monkeypatch.setenv("DISPLAY", ":0")
    monkeypatch.setattr(web.webbrowser, "open", lambda url: opens)
    web._open("http://127.0.0.1:1/")
    assert ("open that address yourself" in capsys.readouterr().out) != opens


@pytest.mark.parametrize("port", ["65536", "-1", "eighty", "²"])
def test_a_bad_port_is_bad_usage(port):
    with pytest.raises(SystemExit, match="2"):
        main(["web", "--port", port])
